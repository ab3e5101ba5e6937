import pytest

CURRICULUM = """
exam: {questions: 60, minutes: 90, pass_mark: 75}
domains:
  fundamentals:
    weight: 100
    title: {en: Fundamentals, ja: 基礎}
    summary: {en: The basics., ja: 基本です。}
    competencies:
      scheduling: {en: Scheduling, ja: スケジューリング}
"""
ENGLISH = """---
competency: scheduling
order: 1
title: Pods
summary: About Pods.
links: ["[Pods](https://kubernetes.io/)"]
---

A [[pod]] holds containers.

::example greet
"""
JAPANESE = "---\ntitle: Pod\nsummary: Podの話です。\n---\n[[pod]]です。\n\n::example greet\n"
CARDS = """
lesson: pods
labels:
  size: {en: Size, ja: 大きさ}
cards:
  pod:
    name: Pod
    summary: {en: The smallest unit., ja: 最小の単位です。}
    facts:
      size: {en: Small, ja: 小さい}
"""
QUESTION = """
{topic}:
  source: https://kubernetes.io/
  ask: {{en: "Who {topic}?", ja: "{topic}は誰?"}}
  options:
    - {{right: yes, why: {{en: It is., ja: そうです。}}}}
    - {{wrong: no, why: {{en: It is not., ja: 違います。}}}}
    - {{wrong: 1.30, why: {{en: It is not., ja: 違います。}}}}
    - {{wrong: "null", why: {{en: It is not., ja: 違います。}}}}
"""
TOPICS = ["binds", "pulls", "stores", "routes", "probes", "scales"]


class BundleFiles:
    """A one-lesson course on disk, in place of the bundled one."""

    def __init__(self, root):
        self.root = root
        self.write("curriculum.yaml", CURRICULUM)
        self.write("lessons/pods/en.md", ENGLISH)
        self.write("lessons/pods/ja.md", JAPANESE)
        self.write("lessons/pods/examples.yaml", "greet:\n  run: echo hello\n  shows: hello\n")
        self.write("cards/pods.yaml", CARDS)
        self.write_questions(TOPICS)

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def write_questions(self, topics):
        self.write("questions/pods.yaml", "".join(QUESTION.format(topic=topic) for topic in topics))

    def change(self, name, old, new):
        text = (self.root / name).read_text(encoding="utf-8")
        assert old in text
        self.write(name, text.replace(old, new, 1))


@pytest.fixture
def files(tmp_path, settings):
    settings.COURSE_DIR = tmp_path
    return BundleFiles(tmp_path)
