import io
import zipfile

import openpyxl
import pytest

from quizzes import tables
from quizzes.tables import Row, TableError, read_sheets, write_csv, write_xlsx
from quizzes.tables.reading import MAX_UNPACKED_BYTES


def read_table(data):
    return next(read_sheets(data))


def saved(book):
    book.save(output := io.BytesIO())
    return output.getvalue()


def archive(**parts):
    with zipfile.ZipFile(output := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as file:
        for name, content in parts.items():
            file.writestr(name, content)
    return output.getvalue()


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_rows_keep_their_line_numbers_with_any_separator(separator, ending):
    text = 'Class 2B, spring\n\nName~Note~\n"King, Ada"~"two\nlines"~\n~~\nBen~x~'

    assert read_table(text.replace("~", separator).replace("\n", ending).encode())[1:] == [
        Row(3, ["Name", "Note"]),
        Row(4, ["King, Ada", "two\nlines"]),
        Row(7, ["Ben", "x"]),
    ]


JAPANESE = ["氏名,番号\n髙橋 花子,007", "氏名\n林", "Name\n山田 太郎", "氏名,ｶﾅ\n佐藤 健,ｻﾄｳ ｹﾝ"]
WESTERN = [
    "Name\nJosé García",
    "Name\nRenée Müller\nSøren O’Neil",
    "Name\nÉmile Ávila",
    "Name\nZoë\nFrançois",
]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(text, encoding) for text in JAPANESE for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp932")]
    + [(text, encoding) for text in WESTERN for encoding in ("utf-8", "utf-16", "cp1252")],
)
def test_even_a_short_file_is_read_in_its_own_encoding(text, encoding):
    assert [",".join(row.cells) for row in read_table(text.encode(encoding))] == text.splitlines()


def test_valid_utf_8_is_never_taken_for_anything_else():
    text = "Name,ID\nJoão Ñúñez,764\nGoë Vüvä-Feçbürä,603"

    assert tables.decode(text.encode()) == text


def test_excels_own_marks_in_a_csv_file_are_understood():
    assert read_table(b'sep=;\r\na,b;="007"') == [Row(2, ["a,b", "007"])]


def test_a_workbook_is_read_as_excel_shows_it():
    book = openpyxl.Workbook()
    book.active.append(["A cover sheet"])
    book.active = sheet = book.create_sheet()
    sheet.append([])
    sheet.append([7, 20240001.0, "007", 1.5, True, None])
    sheet["A2"].number_format = "00000"

    assert read_table(saved(book)) == [Row(2, ["00007", "20240001", "007", "1.5", "TRUE"], "Sheet1")]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        pytest.param(b"x" * (tables.MAX_BYTES + 1), "larger than", id="too large"),
        pytest.param(archive(sheet=bytes(MAX_UNPACKED_BYTES + 1)), "unpacks", id="too large unpacked"),
        pytest.param(archive(mimetype="x"), "not an XLSX", id="another archive"),
        pytest.param(write_xlsx([["a"]])[:300], "damaged", id="cut short"),
        pytest.param(b"\xd0\xcf\x11\xe0\xa1\xb1", "old or password-protected", id="XLS"),
        pytest.param(b'a,b\nc,"d\ne,f', "Line 2", id="a quotation that would swallow rows"),
        pytest.param(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\0", "not text", id="a picture"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_cause(data, message):
    with pytest.raises(TableError, match=message):
        read_table(data)


@pytest.mark.parametrize("write", [write_csv, write_xlsx])
def test_what_is_written_reads_back_the_same(write):
    rows = [["=1+1", "-x", "山田, 太郎"], ["007", "#N/A", 'a "b"\nc']]

    assert [row.cells for row in read_table(write(rows))] == rows


def test_a_csv_file_has_a_byte_order_mark_and_no_formula():
    assert write_csv([["=1+1", "@a", -1, None]]) == b"\xef\xbb\xbf'=1+1,'@a,-1,\r\n"
