"""What our Markdown does otherwise than CommonMark, and the bounds on what a text can make of itself."""

import cProfile
import pstats
import re

import pytest

from content.markup.code import code_block
from content.markup.renderer import Renderer, as_line
from lessons import pages
from lessons.models import Lesson
from lessons.pages import compose, runs_of, stored_pages
from tests.lessons.factories import make_lesson
from tests.lessons.test_markup import CATALOGUE, html_of, page_of


@pytest.mark.parametrize(
    ("text", "html"),
    [
        pytest.param("##見出し", '<h2 id="見出し">見出し</h2>', id="a heading without a space"),
        pytest.param("a:\n  # b\n- c", "<p>a:\n# b\n- c</p>", id="a pasted manifest"),
        pytest.param("1) a", "<p>1) a</p>", id="a number with a bracket"),
        pytest.param("-", "<p>-</p>", id="a lone dash"),
        pytest.param("- a\n    - b", "<ul><li>a\n<ul><li>b</li></ul></li></ul>", id="a nested list"),
        pytest.param("a\nb\n---", "<p>a\nb</p><hr>", id="a rule under a paragraph"),
        pytest.param("\\$HOME \\* \\\nb", "<p>\\$HOME * \\\nb</p>", id="backslashes"),
        pytest.param("<host:port>", "<p>&lt;host:port&gt;</p>", id="a placeholder"),
        pytest.param("> a\nb\n> c", "<blockquote><p>a\nb</p><p>c</p></blockquote>", id="a quotation"),
        pytest.param("+ a\n- b", "<ul><li>a</li><li>b</li></ul>", id="mixed bullets"),
        pytest.param("a_b_c _d_", "<p>a_b_c <em>d</em></p>", id="underscores"),
    ],
)
def test_texts_about_shells_and_in_japanese_read_as_meant(text, html):
    assert html_of(text) == html


CODE = '<pre class="highlight" tabindex="0"><code>x</code></pre>'


@pytest.mark.parametrize(
    ("text", "html"),
    [
        pytest.param("- a\n    3. b", '<ul><li>a<ol start="3"><li>b</li></ol></li></ul>', id="any number"),
        pytest.param(
            "- a\n\n        x", "<ul><li><p>a</p><pre><code>x</code></pre></li></ul>", id="indented code"
        ),
        pytest.param(
            "1. a\n```text\nx\n```\nb\n1. c", f"<ol><li>a{CODE}b</li><li>c</li></ol>", id="a fence in a list"
        ),
        pytest.param("- a\n\n```text\nx\n```", f"<ul><li>a</li></ul>{CODE}", id="a fence after a list"),
        pytest.param(
            'a [*b*](/c (1).pdf "d") e',
            '<p>a <a href="/c (1).pdf" title="d"><em>b</em></a> e</p>',
            id="an address with spaces",
        ),
        pytest.param("![a](/b c.png)", '<p><img alt="a" src="/b c.png"></p>', id="an image's"),
        pytest.param("[a][1]\n[1]: /b", '<p><a href="/b">a</a></p>', id="a definition under its text"),
    ],
)
def test_texts_written_for_the_first_release_read_as_they_did(text, html):
    assert re.sub(r'\n| rel="[^"]*"', "", Renderer({}).block(text)) == html


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("marks", [("", "    ", "- "), ("", "> ", "> "), ("> ", "    ", "1. ")])
def test_no_text_is_too_deep_to_show(marks, gap):
    start, step, mark = marks
    text = gap.join(f"{start}{step * depth}{mark}word{depth}" for depth in range(30))

    assert re.findall(r"word(\d+)", Renderer({}).block(f"{text}\n\nword30")) == [str(n) for n in range(31)]


@pytest.mark.parametrize(
    ("syntax", "code"),
    [("terraform", 'variable "a" {}'), ("hcl", "a = 1"), ("{.c}", "int a;"), ("c++", "int a;")],
)
def test_a_fence_is_highlighted(syntax, code):
    assert "<span" in Renderer({}).block(f"```{syntax}\n{code}\n```")


def test_a_pipe_in_code_does_not_end_a_cell():
    html = html_of("| a | b |\n| - | -: |\n| `ls | wc` | x \\| y |\n| ` |")

    assert re.findall(r"<td(.*?)>(.*?)</td>", html) == [
        ("", "<code>ls | wc</code>"),
        (' align="right"', "x | y"),
        ("", "`"),
        (' align="right"', ""),
    ]


@pytest.mark.parametrize("fragment", ["[a](", "## a\n", "> a\n"])
def test_work_grows_in_proportion_to_the_text(fragment):
    def calls(repeats):
        with cProfile.Profile() as profile:
            Renderer({}).block(fragment * repeats)
        return pstats.Stats(profile).total_calls

    assert calls(800) < 5 * calls(200)


def test_many_equal_headings_get_short_distinct_anchors():
    anchors = [anchor for anchor, _title in page_of("## a\n## a-5\n" * 200)["headings"]]

    assert len(set(anchors)) == 400
    assert max(map(len, anchors)) < 30


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("[a]: https://" + "x" * 2000 + "\n\n" + "[a] " * 500, id="a long address, used often"),
        pytest.param("a|" * 300 + "\n" + "-|" * 300 + "\n" + "a\n" * 300, id="a wide table of short rows"),
    ],
)
def test_html_grows_in_proportion_to_its_text(text):
    assert len(Renderer({}).block(text)) < 30 * len(text)


def test_only_short_code_in_a_common_language_is_highlighted():
    assert "<span" in code_block("a: b", "YML")
    assert "<span" not in code_block("a: " + "b" * 500, "yaml")
    assert "<span" not in code_block("a" + "\n" * 100 + "b", "c")
    assert "<span" not in code_block("a = <<b\n" * 100, "terraform")
    assert "<span" not in code_block("+[-]", "brainfuck")


@pytest.mark.parametrize(
    ("fields", "limit"),
    [
        (
            {"body_en": "::example e0", "examples": "".join(f"e{n}: {{run: ls}}\n" for n in range(51))},
            "at most 50 examples",
        ),
        ({"body_en": "::compare pod node\n" * 100}, "at most 10000 characters"),
    ],
)
def test_a_lesson_past_a_limit_is_told_the_limit(monkeypatch, fields, limit):
    monkeypatch.setattr(pages, "MAX_PAGE_LENGTH", 10_000)

    (problem,) = compose(Lesson(**fields), CATALOGUE).problems

    assert limit in problem.message


@pytest.mark.parametrize(
    ("shown", "is_right"),
    [
        ("new first second", True),
        ("first new second", True),
        ("second first new", False),
        ("first new", False),
    ],
)
def test_a_fresh_example_may_be_shown_anywhere(shown, is_right):
    examples = "first: {run: touch a}\nsecond: {run: cat a}\nnew: {run: ls, fresh: true}"
    body = "\n".join(f"::example {name}" for name in shown.split())

    assert (not compose(Lesson(body_en=body, examples=examples), CATALOGUE).problems) == is_right


def test_examples_share_one_allowance_of_work(monkeypatch):
    monkeypatch.setattr("lessons.examples.running.SCRIPT_STEPS", 1)
    examples = "".join(
        f"{name}: {{run: kubectl run a --image=nginx; sleep 9, fresh: true}}\n" for name in "ab"
    )

    (problem,) = compose(Lesson(examples=examples), CATALOGUE).problems

    assert (problem.line, "too much work" in problem.message) == (2, True)


@pytest.mark.parametrize("limit", ["lessons.pages.MAX_EXAMPLES", "lessons.examples.running.SCRIPT_STEPS"])
def test_a_stored_lesson_past_a_limit_is_shown_whole(db, monkeypatch, limit):
    monkeypatch.setattr(limit, 1)
    runs_of.cache_clear()
    examples = "".join(f"{name}: {{run: kubectl run {name} --image=nginx; sleep 9}}\n" for name in "ab")
    lesson = make_lesson(body_en="::example a\n::example b", examples=examples)

    assert compose(lesson, CATALOGUE).problems
    assert re.findall(r"pod/(.) created", str(stored_pages(lesson))) == ["a", "b"]


def test_a_line_has_no_marks():
    assert as_line("Is **`<none>`**\n\n- a [link](https://a.example)?") == "Is <none> a link?"
