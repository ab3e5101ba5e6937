"""What an instructor may leave out, and the bundled course may not."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from content.problems import Problem
from quizzes.models import Question

JAPANESE = re.compile(r"[ぁ-ヺ\u3400-\u9fff]")
CODE = re.compile(r"```.*?```|`[^`]*`", re.DOTALL)
# Names such as "Argo CD" or "kube-proxy" serve both languages. Three plain words in a row do not.
ENGLISH_PROSE = re.compile(r"(?<!\S)[A-Za-z][a-z]* [a-z]+ [a-z]+(?![\w-])")


def translation_problems(fields: Mapping[str, Any]) -> Iterator[Problem]:
    """Each text that is in one language only, in these fields or in their rows of options or facts."""
    for name, value in fields.items():
        if isinstance(value, list):
            for row in value:
                yield from translation_problems(row)
        elif name.endswith("_en") and name != "links_en":
            english, japanese = value, fields[name.replace("_en", "_ja")]
            is_english = not JAPANESE.search(japanese) and ENGLISH_PROSE.search(CODE.sub("", japanese))
            if bool(english) != bool(japanese) or is_english:
                start = (english or japanese).partition("\n")[0][:40]
                yield Problem(f"“{start}” is not in both languages. If it is code, put it in backticks.")


def question_problems(question: Question) -> Iterator[Problem]:
    if not question.source:
        yield Problem("Name an official source.")
    if question.type.is_exam_style and len(question.options) < 4:
        yield Problem("Give four options or more.")
    explained = question.type.options_to_explain(question.options)
    if not all(option["why_en"] or option["why_ja"] for option in explained):
        yield Problem("Give each option a “why”.")
