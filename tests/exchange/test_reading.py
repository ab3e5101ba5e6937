"""What each format's questions become, and why the others are skipped."""

import base64
import unicodedata

import pytest

from exchange.formats import read_questions
from exchange.outcomes import FileError
from exchange.records import Choice, Record
from sheets import MAX_BYTES, write_csv, write_xlsx
from tests.content.test_images import picture
from tests.exchange.support import RENDERER, read, workbook

AIKEN = "Which?\nA. etcd\nB) Helm\nANSWER: B\n"
WHICH = "single: Which? | etcd | +Helm"


def xml(kind, body, text="Which?"):
    stem = f'<questiontext format="html"><text><![CDATA[{text}]]></text></questiontext>'
    return f'<quiz>\n<question type="{kind}">{stem}{body}</question></quiz>'


def answers(**percents):
    return "".join(
        f'<answer fraction="{each}"><text>{text}</text></answer>' for text, each in percents.items()
    )


READABLE = {
    "GIFT": ("::Name::Which?{~etcd =Helm#Yes.}", WHICH),
    "GIFT with bare carriage returns": ("$CATEGORY: a\r\rWhich?{\r~etcd\r=Helm\r}", WHICH),
    "GIFT weights": ("Which?{~%50%a ~%50%b ~%-100%c}", "multiple: Which? | +a | +b | c"),
    "GIFT half marks are wrong": ("Which?{~%50%etcd =Helm}", WHICH),
    "GIFT missing word": ("A {=Pod =po} runs.", "short: A _____ runs. | +Pod | +po"),
    "GIFT truth": ("So.{FALSE}", "true-false: So. | true | +false"),
    "GIFT decoy": ("Pair.{=a -> 1 =b -> 2 = -> 3}", "match: Pair. | a=1 | b=2 | =3"),
    "GIFT escapes": (r"\{\}?{=\= ~\~ ~\\}", "single: {}? | += | ~ | \\"),
    "GIFT bare signs": (
        "-o {.spec}?{\n=-l app=web\n\n~x = 3\n}",
        "single: -o {.spec}? | +-l app=web | x = 3",
    ),
    "GIFT placeholder": ("Is <pod-name> *so*?{T}", "true-false: Is <pod-name> *so*? | +true | false"),
    "GIFT literal asterisk": (r"All?{=\*}", "short: All? | +*"),
    "Aiken": (AIKEN, WHICH),
    "Aiken double-spaced": (AIKEN.replace("\n", "\r\n\r\n").replace("ANSWER", "Answer"), WHICH),
    "Aiken full-width": ("Which?\nＡ．etcd\nＢ．Helm\n正解：Ｂ", WHICH),
    "XML": (xml("multichoice", answers(etcd=0, Helm=100)), WHICH),
    "XML several": (
        xml("multichoice", "<single>false</single>" + answers(a=100, b=0)),
        "multiple: Which? | +a | b",
    ),
    "XML ordering": (xml("ordering", answers(c=3, a=1, b=2)), "order: Which? | a | b | c"),
    "CSV in any order": ("Title\n\nANSWER;option_1;Option 2; question \n2;etcd;Helm;Which?", WHICH),
    "CSV in Japanese": ("問題文,選択肢１,選択肢２,正解\nWhich?,etcd,Helm,Helm".encode("cp932"), WHICH),
    "CSV with decimals": ("Question,A,B,Answer\nWhich?,etcd,Helm,2.00", WHICH),
    "CSV truth": ("Question,Answer\nSo.,TRUE", "true-false: So. | +true | false"),
    "CSV short": ("Type,Question,Answer\nshort,Glob?,*.yaml", "short: Glob? | +*.yaml"),
}


@pytest.mark.parametrize(("source", "expected"), READABLE.values(), ids=READABLE)
def test_a_question_keeps_its_text_and_its_key(source, expected):
    assert read(source) == [expected]


UNREADABLE = {
    "essay": ("// Note\nTell.{}", "line 2: There is no “essay” type"),
    "numerical": ("Pi?{#3.14:0.01}", "line 1: There is no “numerical” type"),
    "cloze": ("A {=a} and {=b}.", "line 1: It has several sets of answers"),
    "open brace": ("Which?{=a ~b", "line 1: Its braces do not pair up"),
    "wildcard": ("Which?{=ku*let}", "line 1: The answer “ku*let” has a wildcard"),
    "case": (
        xml("shortanswer", "<usecase>1</usecase>" + answers(a=100)),
        "line 2: Its answers are case-sensitive",
    ),
    "partial credit": (
        xml("multichoice", "<single>1</single>" + answers(a=50, b=0)),
        "line 2: No answer earns",
    ),
    "no such letter": (AIKEN.replace(": B", ": C"), "line 1: The answer “C” does not name"),
    "letter left out": (AIKEN.replace("B)", "C)"), "line 1: Its options are not lettered"),
    "place or text": ("Question,A,B,Answer\nHow many?,2,1,1", "line 2: The answer “1” could be"),
    "stray comma": ("Question,A,B,Answer\nWell, which?,x,y,A", "line 2: It has more cells"),
}


@pytest.mark.parametrize(("source", "expected"), UNREADABLE.values(), ids=UNREADABLE)
def test_a_question_that_cannot_be_held_is_skipped_with_its_line_and_the_reason(source, expected):
    (result,) = read(source)

    assert result.startswith(expected)


@pytest.mark.parametrize(
    "source",
    [
        pytest.param("Pick one.{=a =b ~c}", id="either of two is right"),
        pytest.param("Which?{=*kubelet*}", id="wildcards around an answer"),
        pytest.param('[html]<img src\\="@@PLUGINFILE@@/gone.png">So?{T}', id="a missing image"),
        pytest.param("[html]<audio></audio>So?{T}", id="sound"),
    ],
)
def test_a_question_that_would_work_differently_is_held_as_a_draft_with_a_note(source):
    (record,) = read_questions(source.encode())

    assert record.is_draft
    assert len(record.notes) == 1


def test_kahoots_sheet_is_read_from_its_eighth_row():
    headings = ["Question - max 120 characters", *(f"Answer {number} - max 75" for number in (1, 2, 3, 4))]
    headings += ["Time limit (sec) – 5, 10, 20", "Correct answer(s) - choose at least one"]
    rows = [[None, "Quiz template"], *[[]] * 6, [None, *headings]]
    rows += [
        [1, "Odd?", 1, 2, 3, None, 20, "1,3"],
        [2, "Two?", 2, 1, None, None, 20, 1],
        [3, *[None] * 5, 20],
    ]

    assert read(write_xlsx(rows)) == ["multiple: Odd? | +1 | 2 | +3", "single: Two? | +2 | 1"]


def test_questions_are_read_from_each_sheet_that_has_headings():
    headings = ["Question", "A", "B", "Answer"]
    cover, first = [["Week 1"], ["Question", "Write it here"]], [headings, ["Which?", "etcd", "Helm", "B"]]

    assert read(workbook(cover, first, [headings, ["So.", "", "", "true"]])) == [
        WHICH,
        "true-false: So. | +true | false",
    ]
    with pytest.raises(FileError, match="No row has the headings"):
        read(workbook(cover, cover))


PROMPT, RIGHT, WRONG = "Où est ポッド ≠ 1?", "déjà vu", "デプロイ"
WRITERS = {
    "GIFT": lambda prompt, right, wrong: f"{prompt}{{={right} ~{wrong}}}".encode(),
    "GIFT in Markdown": lambda prompt, right, wrong: f"[markdown]{prompt}{{={right} ~{wrong}}}".encode(),
    "Aiken": lambda prompt, right, wrong: f"{prompt}\nA. {right}\nB. {wrong}\nANSWER: A".encode(),
    "XML": lambda prompt, right, wrong: xml(
        "multichoice", answers(**{right: 100, wrong: 0}), prompt
    ).encode(),
    "CSV": lambda *texts: f"Question,A,B,Answer\n{','.join(texts)},{RIGHT}".encode(),
    "XLSX": lambda *texts: workbook([["\xa0Question", "Option\xa0A", "B\xa0", "Answer"], [*texts, RIGHT]]),
}


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
def test_decomposed_letters_and_no_break_spaces_are_read_as_in_a_clean_file(write):
    pasted = [
        unicodedata.normalize("NFD", f" {text} ").replace(" ", "\xa0") for text in (PROMPT, RIGHT, WRONG)
    ]

    (record,) = read_questions(write(*pasted))

    assert record == Record(prompt=PROMPT, choices=[Choice(RIGHT, is_right=True), Choice(WRONG)])


@pytest.mark.parametrize("code", ["`a\xa0b`", "```yaml\na:\xa0b\n```", "~~~\na\xa0b\n~~~", "    a\xa0b"])
def test_a_no_break_space_in_code_is_kept(code):
    rows = [["Question", "Answer", "Format"], [f"Is\xa0it?\n\n{code}", "true", "markdown"]]

    assert read_questions(write_csv(rows))[0].prompt == f"Is it?\n\n{code}"


def test_an_image_is_found_under_a_decomposed_name():
    file = f'<file name="e\u0301.png">{base64.b64encode(picture()).decode()}</file></questiontext>'
    source = xml("truefalse", answers(true=100, false=0), '<img src="@@PLUGINFILE@@/e%CC%81.png">')

    (record,) = read_questions(source.replace("</questiontext>", file).encode())

    assert (len(record.images), record.notes) == (1, [])


def test_html_becomes_markdown_without_its_scripts_and_with_its_images():
    image = f'<img alt="Pod" src="data:image/png;base64,{base64.b64encode(picture()).decode()}">'
    html = '<p onclick="x()"><b>Is</b> 2*3*4 <a href="javascript:x()">&lt;none&gt;</a></p>'
    html += f"<script>x()</script>{image}"

    (record,) = read_questions(xml("truefalse", answers(true=100, false=0), html).encode())

    (stored,) = record.images.values()
    assert RENDERER.block(record.prompt) == (
        f"<p><strong>Is</strong> 2*3*4 &lt;none&gt;</p>\n"
        f'<p><img alt="Pod" src="{stored.get_absolute_url()}"></p>'
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"Dear all", "This is not GIFT", id="no format"),
        pytest.param(b"\n<quiz>\n<question></quiz>", "broken at line 3", id="broken XML"),
        pytest.param(b'<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', "entities", id="entities"),
        pytest.param(b"Question,A,Option 1\n", "More than one column", id="a repeated column"),
        pytest.param(bytes(MAX_BYTES + 1), "larger than 10 MB", id="too large"),
        pytest.param(b"?{}\n\n" * 3, "more than 2 questions", id="too many"),
    ],
)
def test_an_unreadable_file_is_refused_with_the_cause(monkeypatch, data, cause):
    monkeypatch.setattr("exchange.limits.MAX_QUESTIONS", 2)

    with pytest.raises(FileError, match=cause):
        read_questions(data)
