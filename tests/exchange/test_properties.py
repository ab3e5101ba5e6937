"""Seeded property tests: text displays as typed, exports come back, and no input crashes a parser."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from exchange.formats import FORMATS, aiken, gift, read_questions
from exchange.records import Choice, Record, true_or_false
from exchange.texts import displayed, fenced, from_plain, from_typed
from tests.exchange.support import RENDERER


def seeded(examples):
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, phases=[Phase.generate]
    )


def joined(pieces, **sizes):
    return st.lists(st.sampled_from(pieces), **sizes).map("".join)


PIECES = [
    *"\\`*_[](){}<>#+-.!|&~=:%$,;\"' 1n",
    "Pod",
    "é",
    "<b>",
    "&lt;",
    "//",
    "<a@b.c>",
    "1. ",
    "---",
    "~~~",
]
lines = joined(PIECES, min_size=1, max_size=6).map(lambda text: " ".join(text.split())).filter(bool)


@seeded(200)
@given(st.lists(lines, min_size=1, max_size=3))
def test_plain_text_displays_as_it_was_typed(typed):
    assert displayed(from_plain("\n".join(typed)), RENDERER) == " ".join(typed)


@st.composite
def records(draw, file_format):
    kind = draw(st.sampled_from(file_format.kinds))
    texts = lines.map(from_plain)
    whys = texts | st.just("") if file_format.holds_lines else st.just("")
    prompt = from_plain("どれ " + draw(lines))
    if file_format.holds_lines and draw(st.booleans()):
        prompt += "\n\n" + fenced(f"a: {draw(lines)}\n\n  b: {{}}", "yaml")
    if kind == "true-false":
        return Record(kind, prompt, true_or_false(draw(st.booleans()), draw(whys), draw(whys)), draw(whys))
    options = lines.map(from_typed).filter(bool) if kind == "short" else texts
    choices = [Choice(text) for text in draw(st.lists(options, min_size=3, max_size=4, unique=True))]
    for choice in choices:
        choice.match, choice.why = (draw(texts), "") if kind == "match" else ("", draw(whys))
        choice.is_right = kind in ("multiple", "short") and draw(st.booleans())
    draw(st.sampled_from(choices)).is_right = kind not in ("order", "match")
    return Record(kind, prompt, choices, draw(whys))


@pytest.mark.parametrize("file_format", FORMATS.values(), ids=FORMATS)
@seeded(25)
@given(data=st.data())
def test_an_exported_question_comes_back_the_same(file_format, data):
    record = data.draw(records(file_format))

    assert read_questions(file_format.write([record])) == [record]


GIFT_PIECES = [
    *"{}=~#%\\:\n ",
    "::",
    "####",
    "->",
    "%50%",
    "%.%",
    "T",
    "a",
    "[html]",
    "[markdown]",
    "<p>",
    "*",
]
AIKEN_PIECES = ["\n", "\nA. ", "\nB) ", "\nANSWER: ", "\nFeedback:", "multichoice", *"AB, ß"]


@pytest.mark.parametrize(
    ("parser", "pieces"), [(gift, GIFT_PIECES), (aiken, AIKEN_PIECES)], ids=["GIFT", "Aiken"]
)
@seeded(150)
@given(data=st.data())
def test_any_text_is_read_or_reported_and_spoils_no_earlier_question(parser, pieces, data):
    sound = "Which?{=a ~b}\n\n" if parser is gift else "Which?\nA. a\nB. b\nANSWER: A\n\n"
    noise = data.draw(joined(pieces, max_size=20))
    wrapped = data.draw(st.sampled_from([f"Q{noise}", f"Q{{{noise}}}"]))

    first, *rest = parser.read(sound + wrapped)

    assert first == Record("single", "Which?", [Choice("a", True), Choice("b")])
    assert rest
