"""What our Markdown does otherwise than CommonMark, and the bounds on what a text can make of itself."""

import re

import pytest

from lessons import pages
from lessons.markup.code import code_block
from lessons.markup.renderer import Renderer, as_line
from lessons.models import Lesson
from lessons.pages import compose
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


def test_a_pipe_in_code_does_not_end_a_cell():
    html = html_of("| a | b |\n| - | -: |\n| `ls | wc` | x \\| y |\n| ` |")

    assert re.findall(r"<td(.*?)>(.*?)</td>", html) == [
        ("", "<code>ls | wc</code>"),
        (' align="right"', "x | y"),
        ("", "`"),
        (' align="right"', ""),
    ]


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
    assert "<span" not in code_block("(a)", "scheme")


@pytest.mark.parametrize(
    ("fields", "limit"),
    [
        ({"body_en": ":::flow A\n" + "a && " * 200 + "a\n:::"}, "at most 200 boxes"),
        ({"examples": "".join(f"e{n}: {{run: ls}}\n" for n in range(51))}, "at most 50 examples"),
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


def test_a_line_has_no_marks():
    assert as_line("Is **`<none>`**\n\n- a [link](https://a.example)?") == "Is <none> a link?"
