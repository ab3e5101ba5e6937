"""Reads files as an import does, and describes the result briefly."""

import io
from pathlib import Path

import openpyxl

from content.markup.renderer import Renderer
from exchange.formats import read_questions
from exchange.importing import Destination, plan_questions
from exchange.records import Record
from exchange.texts import displayed

FILES = Path(__file__).parent / "files"
RENDERER = Renderer({})


def described(item):
    """A question as `kind: prompt | +right | wrong | item=match`, or a skipped one with its reason."""
    if not isinstance(item, Record):
        return f"{item.place}: {item.message}"
    choices = [
        "+" * choice.is_right
        + displayed(choice.text, RENDERER)
        + (choice.match and f"={displayed(choice.match, RENDERER)}")
        for choice in item.choices
    ]
    return " | ".join([f"{item.kind}: {displayed(item.prompt, RENDERER)}", *choices])


def read(source):
    return [
        described(item) for item in read_questions(source.encode() if isinstance(source, str) else source)
    ]


def imported(source, **destination):
    plan = plan_questions(source.encode() if isinstance(source, str) else source, Destination(**destination))
    plan.save()
    return plan


def workbook(*sheets):
    """An XLSX file that opens on the first of these lists of rows."""
    book = openpyxl.Workbook(write_only=True)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()
