import io

import openpyxl
import pytest

from classroom.roster import read_roster
from quizzes.tables import TableError
from tests.exchange.support import workbook

YAMADA = [("山田 太郎", "007")]
ADA = [("Ada King", "007")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param("Name,Student number\nAda King,007", ADA, id="plain"),
        pytest.param("STUDENT_ID;full name *\n007; Ada  King ", ADA, id="any case and order"),
        pytest.param("Class 2B\n\nTeacher,Ms Ito\nNo.,Name,Student ID\n1,Ada King,007", ADA, id="title rows"),
        pytest.param("Last Name,First Name,ID\nKing,Ada,007", ADA, id="given name first"),
        pytest.param("Surname,Name,ID\nKing,Ada,007", ADA, id="name beside surname"),
        pytest.param("Name,Surname,ID\nAda King,King,007", ADA, id="a surname to sort by"),
        pytest.param("Name,ID\nAda King,007\nName,ID\nTotal,1", ADA, id="repeated headings and a total"),
        pytest.param("Name,ID\n-----,---\nAda King,007\n```", ADA, id="rules"),
        pytest.param("学籍番号,姓,名\n007,山田,太郎", YAMADA, id="family name first"),
        pytest.param("名字,名前,番号\n山田,太郎,007", YAMADA, id="名前 beside 名字"),
        pytest.param(
            "氏名（カナ）,氏　名（漢字）,学籍番号\nヤマダ,山田　太郎,００７", YAMADA, id="readings and widths"
        ),
        pytest.param("名簿\n氏名,学籍番号\n山田 太郎,007\n合計 1名", YAMADA, id="a Japanese total"),
        pytest.param("氏名\n\ufa19田 一", [("\ufa19田 一", "")], id="a variant kanji is kept"),
        pytest.param(
            "Name\nRene\u0301\n\ufa19\u30ab\u3099", [("René", ""), ("\ufa19ガ", "")], id="decomposed letters"
        ),
        pytest.param("\xa0Full\xa0name,ID\xa0\n\xa0Ada\xa0King,007\xa0", ADA, id="no-break spaces"),
    ],
)
def test_a_roster_is_read_as_schools_save_it(text, expected):
    assert [(entry.name, entry.number) for entry in read_roster(text.encode())] == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        pytest.param("Ada King,007\nBen Ito,008", "No column of names", id="no headings"),
        pytest.param("Title\nName,ID", "no names under the headings on line 2", id="nobody"),
        pytest.param("No,Name,No,Name\n1,Ada,21,Ben", "two columns headed", id="two lists side by side"),
        pytest.param("Name\n" + "Ada\n" * 2000, "more than 2000 rows", id="too long"),
    ],
)
def test_a_roster_that_cannot_be_read_is_refused_with_the_cause(text, message):
    with pytest.raises(TableError, match=message):
        read_roster(text.encode())


def test_a_cover_sheet_and_a_hidden_sheet_are_passed_over():
    book = openpyxl.Workbook()
    book.active.append(["Class 2B"])
    for name, state in [("Old Student", "hidden"), ("Ada King", "visible")]:
        sheet = book.create_sheet()
        sheet.sheet_state = state
        sheet.append(["Name"])
        sheet.append([name])
    book.save(saved := io.BytesIO())

    assert [entry.name for entry in read_roster(saved.getvalue())] == ["Ada King"]


@pytest.mark.parametrize(
    "cover",
    [
        pytest.param([["Name", "Ms Ito"], ["Class", "2B"]], id="the teacher's name"),
        pytest.param([["Column", "Holds"], ["Name", "In full"], ["ID", "Optional"]], id="instructions"),
        pytest.param([["Use these headings:"], ["Name", "ID"]], id="headings alone"),
    ],
)
@pytest.mark.parametrize("students", [[["Name"], ["Ada King"]], [["ID", "Name"], ["007", "Ada King"]]])
def test_a_cover_that_says_name_is_not_taken_for_the_list(cover, students):
    assert [entry.name for entry in read_roster(workbook(cover, students))] == ["Ada King"]
