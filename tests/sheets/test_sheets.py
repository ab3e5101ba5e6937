import csv
import io
import re
import tracemalloc
import zipfile
from datetime import date, time, timedelta

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.utils.datetime import CALENDAR_MAC_1904

import sheets
from sheets import Row, TableError, read_sheets, write_csv, write_xlsx
from sheets.xlsx import MAX_UNPACKED_BYTES


def read_table(data):
    return list(next(read_sheets(data)))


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

    assert sheets.decode(text.encode()) == text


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
        pytest.param(b"x" * (sheets.MAX_BYTES + 1), "larger than", id="too large"),
        pytest.param(archive(sheet=bytes(MAX_UNPACKED_BYTES + 1)), "unpacks", id="too large unpacked"),
        pytest.param(archive(mimetype="x"), "not an XLSX", id="another archive"),
        pytest.param(write_xlsx([["a"]])[:300], "damaged", id="cut short"),
        pytest.param(b"\xd0\xcf\x11\xe0\xa1\xb1", "old or password-protected", id="XLS"),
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


@pytest.mark.parametrize(
    ("line", "cells"),
    [
        pytest.param('"Open,b', ['"Open', "b"], id="never closed"),
        pytest.param('"Pod" means?,b', ['"Pod" means?', "b"], id="closed early"),
        pytest.param('"Is "it", so?",b', ['Is "it", so?', "b"], id="inner marks not doubled"),
        pytest.param('"Is\n"it" so?",b', ['Is\n"it" so?', "b"], id="the same over two lines"),
        pytest.param('"Open,"b, c"', ['"Open', "b, c"], id="beside a sound quotation"),
    ],
)
def test_a_stray_quotation_mark_stays_in_its_cell_and_its_row_is_doubted(line, cells):
    rows = read_table(f'x,y\n{line}\n5" disk,d\n"e, f",g\n'.encode())

    assert [row.cells for row in rows] == [["x", "y"], cells, ['5" disk', "d"], ["e, f", "g"]]
    assert [bool(row.doubt) for row in rows] == [False, True, False, False]


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(st.lists(st.lists(st.text('a",\n ', max_size=5), min_size=2, max_size=3), max_size=3))
def test_sound_csv_reads_as_the_csv_module_reads_it(rows):
    csv.writer(output := io.StringIO(), lineterminator="\n").writerows([[*row, "z"] for row in rows])
    text = "x,y,z\n" + output.getvalue()

    expected = list(csv.reader(io.StringIO(text), skipinitialspace=True))
    assert [row.cells for row in read_table(text.encode())] == expected


def test_shift_jis_that_is_full_of_english_terms_is_text():
    text = "Namespaceに`app: db`を選択するポリシーを1つ作ると、"
    text += "そのNamespaceのほかのPodも接続を受け付けなくなる。{=true ~false}"

    assert sheets.decode(text.encode("cp932")) == text


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0.25, "0%", "25%"),
        (1.3, "0.00", "1.30"),
        (2.675, "0.00", "2.68"),
        (0.1 + 0.2, "General", "0.3"),
        (202400010001, "General", "202400010001"),
        (1234567, "000-0000", "123-4567"),
        (7, '"S"0000', "S0007"),
        (512, '0" Mi"', "512 Mi"),
        (1234.5, "#,##0_);(#,##0)", "1,235"),
        (0.5, "# ?/?", "1/2"),
        (2.675, "# ?/8", "2 5/8"),
        (-1.5, "0.00_);[Red]\\(0.00\\)", "(1.50)"),
        (-0.001, "0.0", "0.0"),
        (0, '0;-0;"none"', "none"),
        (1.3, "0.0##", "1.3"),
        (1234567, "[$¥-411]#,##0", "¥1,234,567"),
        (1234567, '0.0,,"M"', "1.2M"),
        (999.995, "0.00E+00", "1.00E+03"),
        (0.000123, "##0.0E+0", "123.0E-6"),
        (7, "[<=999]000;[<=9999]000-00;000-0000", "007"),
        (1.3, 'General" Pods"', "1.3 Pods"),
        (1.3, "G/標準", "1.3"),
        (46120.53125, "dddd, mmmm d h:mm AM/PM", "Wednesday, April 8 12:45 PM"),
        (date(2026, 4, 8), "d-mmm", "8-Apr"),
        (date(2026, 4, 8), "dd.mm.yyyy", "08.04.2026"),
        (date(2026, 4, 8), 'm"月"d"日"', "4月8日"),
        pytest.param(date(2026, 4, 8), "mm-dd-yy", "2026-04-08", id="the region's short date"),
        pytest.param(date(2026, 4, 8), "[$-411]ge.m.d", "2026-04-08", id="an era"),
        (time(9, 30), "h:mm", "9:30"),
        (timedelta(hours=36), "[h]:mm", "36:00"),
    ],
)
def test_a_number_is_read_in_its_format(value, code, shown):
    book = openpyxl.Workbook()
    book.active.append([value])
    book.active["A1"].number_format = code

    assert read_table(saved(book))[0].cells == [shown]


def book_of(rows, **parts):
    """A workbook with this XML for its rows."""
    with zipfile.ZipFile(io.BytesIO(write_xlsx([["x"]]))) as blank:
        files = {name: blank.read(name) for name in blank.namelist()}
    files["xl/worksheets/sheet1.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    return archive(**files | {f"xl/{name}.xml": xml for name, xml in parts.items()})


SHARED = '<c t="s"><v>0</v></c>'


def test_a_stored_text_loses_its_escapes_and_its_reading():
    text = "<si><r><t>山田_x000D_\n</t></r><r><t>_x005F_x0041__xD83D__xDE00_</t></r>"
    text += "<rPh><t>ヤマダ</t></rPh></si>"

    (row,) = read_table(book_of(f"<row>{SHARED}</row>", sharedStrings=f"<sst>{text}</sst>"))

    assert row.cells == ["山田\n_x0041_😀"]
    assert read_table(write_xlsx([["_x0041_"]]))[0].cells == ["_x0041_"]


def test_dates_may_count_from_1904():
    book = openpyxl.Workbook()
    book.epoch = CALENDAR_MAC_1904
    book.active.append([date(2026, 4, 8)])

    assert read_table(saved(book))[0].cells == ["2026-04-08"]


def test_a_strict_workbook_is_read():
    with zipfile.ZipFile(io.BytesIO(write_xlsx([["a", 1]]))) as plain:
        usual = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006"
        parts = {
            name: re.sub(usual, rb"purl.oclc.org/ooxml/\1", plain.read(name)) for name in plain.namelist()
        }

    assert read_table(archive(**parts))[0].cells == ["a", "1"]


def test_a_wide_gradebook_of_the_largest_class_is_read():
    assert len(read_table((b"a," * 400 + b"\n") * 2001)) == 2001


def test_a_space_after_a_quoted_cell_is_no_stray_mark():
    assert read_table(b'x,y\n"a, b" , "c"')[1] == Row(2, ["a, b", "c"])


def test_a_cell_with_no_value_to_read_is_named():
    cells = '<c><f>1+1</f><v/></c><c t="e"><v>#N/A</v></c><c t="str"><f>""</f><v/></c><c><f>2</f><v>2</v></c>'

    (row,) = read_table(book_of(f'<row r="4">{cells}</row>'))

    assert {index: fault[:7] for index, fault in row.faults.items()} == {0: "Cell A4", 1: "Cell B4"}
    assert row.cells[2:] == ["", "2"]


@pytest.mark.parametrize(
    "write",
    [
        pytest.param(lambda: b"1,2\n" + b",,,,\n" * 900_000, id="CSV"),
        pytest.param(lambda: b"1,2\n" + b'""," "\n""\n' * 400_000, id="CSV with every cell quoted"),
        pytest.param(
            lambda: book_of(
                "<row><c><v>1</v></c><c><v>2</v></c></row>" + '<row s="1"><c s="1"/></row>' * 900_000
            ),
            id="XLSX",
        ),
    ],
)
def test_formatted_empty_rows_count_for_nothing(write):
    assert [row.cells for row in read_table(write())] == [["1", "2"]]


BOMBS = {
    "a wide row": (lambda: book_of(f"<row>{'<c/>' * 2_000_000}<c><v>1</v></c></row>"), "1000000 cells"),
    "shared strings": (
        lambda: book_of("", sharedStrings=f"<sst>{'<si/>' * 2_200_000}</sst>"),
        "2100000 cells",
    ),
    "styles": (lambda: book_of("", styles=f"<s>{'<xf/>' * 2_200_000}</s>"), "2100000 cells"),
    "far cells": (lambda: book_of('<row><c r="XFD1"><v>1</v></c></row>' * 70), "1000000 cells"),
    "one text in many cells": (
        lambda: book_of(f"<row>{SHARED * 700}</row>", sharedStrings=f"<si><t>{'x' * 30_000}</t></si>"),
        "20000000 characters",
    ),
    "nesting": (lambda: book_of("<a>" * 200), "100 deep"),
    "a long tag": (lambda: book_of(f"<a{' ' * 1_200_000}/>"), "1000000 bytes"),
    "entities": (lambda: book_of("", styles='<!DOCTYPE s [<!ENTITY a "b">]><s/>'), "entities"),
    "members": (lambda: b"PK\x03\x04" + b"PK\x01\x02" * 5001, "5000 files"),
    "a wide CSV row": (lambda: b"ab," * 100_000, "200000 characters"),
}


@pytest.mark.slow
@pytest.mark.parametrize(("write", "limit"), BOMBS.values(), ids=BOMBS)
def test_a_file_past_a_limit_is_refused_in_little_memory_and_the_limit_is_named(write, limit):
    data = write()

    tracemalloc.start()
    try:
        with pytest.raises(TableError, match=limit):
            read_table(data)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()

    assert peak < 40 * sheets.MEGABYTE


def test_a_quoted_mark_or_separator_is_no_empty_row():
    rows = read_table(b'a,b\n"",""\n"""",""\n",",""\n"\n",""\n"","c"')

    assert [(row.line, row.cells) for row in rows[1:]] == [(3, ['"']), (4, [","]), (7, ["", "c"])]
