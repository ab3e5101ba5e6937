"""A file at a stated limit is read. One past it is refused, with the limit, before the work is done."""

import base64

import PIL.ImageFile
import pytest

from content.problems import ContentError
from content.yaml_limits import MAX_ALIASES, MAX_DEPTH
from content.yaml_nodes import Node
from exchange import limits
from exchange.formats import read_questions
from exchange.outcomes import FileError
from exchange.packs.archive import unzip_pack, zip_files
from exchange.packs.reading import read_pack
from exchange.records import Record
from sheets import MAX_BYTES
from sheets.zips import MAX_FILES
from tests.content.test_images import picture
from tests.exchange.support import read
from tests.exchange.test_reading import AIKEN, WHICH, answers, xml

REPEATED = {
    "GIFT": lambda count: "So.{T}\n\n" * count,
    "Aiken": lambda count: AIKEN * count,
    "CSV": lambda count: "Title\nQuestion,Answer\n" + "So.,true\n" * count,
    "XML": lambda count: f"<quiz><question type='category'/>{'<question/>' * count}</quiz>",
}


@pytest.mark.parametrize("write", REPEATED.values(), ids=REPEATED)
def test_questions_are_counted_before_any_is_converted(write, monkeypatch):
    monkeypatch.setattr(limits, "MAX_QUESTIONS", 3)
    assert len(read(write(3))) == 3

    monkeypatch.delattr(Record, "__init__")
    with pytest.raises(FileError, match="more than 3 questions"):
        read(write(4))


@pytest.mark.slow
def test_a_file_of_the_largest_size_is_read():
    assert read(AIKEN.ljust(MAX_BYTES)) == [WHICH]


def test_lines_are_limited():
    assert read(AIKEN + "\n" * (limits.MAX_LINES - 4)) == [WHICH]
    with pytest.raises(FileError, match="more than 300000 lines"):
        read(AIKEN + "\n" * (limits.MAX_LINES - 3))


VAST = {
    "GIFT options": ("Which?{=a " + "~b " * 5000 + "}", "at most 20 options"),
    "GIFT braces": ("Which?{=a}" + "{}" * 50_000, "100000 characters"),
    "Aiken": ("x" * 100_000 + AIKEN, "100000 characters"),
    "CSV": (f"Question,Answer\n{'x' * 100_000},true", "100000 characters"),
    "XML options": (xml("multichoice", "<answer/>" * 5000), "at most 20 options"),
    "HTML that multiplies": (
        xml("truefalse", "", "<table>" + "<tr><td colspan=999>" * 50),
        "100000 characters",
    ),
    "HTML": (xml("truefalse", "", "<b>" * 2001), "2000 HTML tags"),
}


@pytest.mark.parametrize(("source", "limit"), VAST.values(), ids=VAST)
def test_a_vast_question_is_skipped_with_the_limit(source, limit):
    (remark,) = read(source)

    assert limit in remark


def test_an_image_is_taken_without_making_its_pixels(monkeypatch):
    image = f'<img src="data:image/png;base64,{base64.b64encode(picture()).decode()}">'
    monkeypatch.delattr(PIL.ImageFile.ImageFile, "load")
    monkeypatch.delattr(PIL.Image.Image, "load")

    (record,) = read_questions(xml("truefalse", answers(true=100, false=0), image).encode())

    assert len(record.images) == 1


@pytest.mark.parametrize(
    ("source", "limit"),
    [
        pytest.param("- " * 100_000, "50 deep", id="nesting"),
        pytest.param("- &a x\n" + "- *a\n" * 101, "100 aliases", id="aliases"),
        pytest.param(
            "- &a0 [x]\n" + "".join(f"- &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)),
            "500000 values",
            id="aliases of aliases",
        ),
        pytest.param("%TAG !a! b\n" * 101, "100 aliases", id="tags"),
        pytest.param("&a [*a]", "500000 values", id="an alias of itself"),
        pytest.param(f"- &a {'x' * 300_000}\n" + "- *a\n" * 99, "20971520 characters", id="a long alias"),
    ],
)
def test_yaml_is_measured_before_it_is_composed(source, limit):
    with pytest.raises(ContentError, match=limit):
        Node.parse(source)


def test_yaml_at_the_limits_is_read():
    assert Node.parse("[" * MAX_DEPTH + "x" + "]" * MAX_DEPTH)
    assert len(Node.parse("- &a x\n" + "- *a\n" * MAX_ALIASES).elements()) == 101


def test_a_packs_files_and_front_matter_share_one_allowance(db, monkeypatch):
    monkeypatch.setattr("exchange.packs.reading.MAX_VALUES", 6)
    files = {"cards/a.yaml": b"- a\n- a\n", "lessons/a/en.md": b"---\n- a\n- a\n---\n"}

    assert read_pack(files, [])[1]
    with pytest.raises(FileError, match=r"labs/a\.yaml:1: The YAML has more than 6 values"):
        read_pack(files | {"labs/a.yaml": b"a"}, [])


def test_one_file_of_a_pack_is_limited():
    assert unzip_pack(zip_files({"labs/a.yaml": bytes(2**20)}))
    with pytest.raises(FileError, match="larger than 1 MB"):
        unzip_pack(zip_files({"labs/a.yaml": bytes(2**20 + 1)}))


def test_a_pack_may_have_as_many_files_as_stated():
    files = {f"cards/{number}.yaml": b"" for number in range(MAX_FILES)}

    assert len(unzip_pack(zip_files(files))[0]) == 5000
    with pytest.raises(FileError, match="more than 5000 files"):
        unzip_pack(zip_files(files | {"cards/a.yaml": b""}))


@pytest.mark.parametrize("value", ["9" * 5000, r'"\0"'], ids=["a vast number", "a null character"])
def test_a_value_that_cannot_be_stored_is_reported(value):
    with pytest.raises(ContentError):
        Node.parse(value).number()


def test_a_sheet_is_read_no_further_than_the_limit_on_questions():
    with pytest.raises(FileError, match="more than 5000 questions"):
        read(REPEATED["CSV"](5001) + "a row that is too long" * 10_000)


@pytest.mark.slow
def test_a_small_pack_of_millions_of_values_is_refused_before_it_is_composed(db, monkeypatch):
    files, _strays = unzip_pack(zip_files({"cards/a.yaml": b"- a\n" * 3_000_000}))
    monkeypatch.delattr("yaml.compose")

    with pytest.raises(FileError, match="more than 1000000 values"):
        read_pack(files, [])


def test_a_bank_in_a_pack_is_limited():
    with pytest.raises(FileError, match="larger than 12 MB"):
        unzip_pack(zip_files({"cards/a.yaml": bytes(12 * 2**20 + 1)}))
