"""Moodle XML: https://docs.moodle.org/en/Moodle_XML_format."""

import base64
import io
import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element, SubElement, TreeBuilder, indent, tostring
from xml.sax import ContentHandler, SAXParseException

import defusedxml.sax
from django.utils.translation import gettext as _

from exchange.formats import moodle
from exchange.outcomes import FileError, Remark, Unfit
from exchange.records import Choice, Record, read_record
from exchange.rich_text import ATTACHED, TextReader, to_moodle
from exchange.texts import composed, displayed, from_plain
from lessons.markup.renderer import Renderer
from lessons.models.image import ADDRESS
from quizzes.kinds import Kind

TYPES = {
    Kind.SINGLE: "multichoice",
    Kind.MULTIPLE: "multichoice",
    Kind.TRUE_FALSE: "truefalse",
    Kind.SHORT: "shortanswer",
    Kind.MATCH: "matching",
    Kind.ORDER: "ordering",
}
MAX_ELEMENTS = 500_000
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class TreeWithLines(ContentHandler):
    """ElementTree's own parser does not say where an element starts."""

    def __init__(self, first_line: int) -> None:
        super().__init__()
        self.builder = TreeBuilder()
        self.lines: dict[Element, int] = {}
        self.offset = first_line - 1

    def setDocumentLocator(self, locator: Any) -> None:
        self.locator = locator

    def startElement(self, name: str, attrs: Any) -> None:
        self.lines[self.builder.start(name, dict(attrs))] = self.locator.getLineNumber() + self.offset
        if len(self.lines) > MAX_ELEMENTS:
            raise FileError(_("The file has more than %d elements.") % MAX_ELEMENTS)

    def endElement(self, name: str) -> None:
        self.builder.end(name)

    def characters(self, content: str) -> None:
        self.builder.data(content)


def read(text: str) -> Iterator[Record | Remark]:
    document = text.lstrip()
    tree = TreeWithLines(first_line=text.count("\n", 0, len(text) - len(document)) + 1)
    try:
        defusedxml.sax.parse(io.StringIO(document), tree)
    except SAXParseException as error:
        details = {"line": (error.getLineNumber() or 1) + tree.offset, "cause": error.getMessage()}
        raise FileError(_("The XML is broken at line %(line)d: %(cause)s.") % details) from error
    except defusedxml.DefusedXmlException as error:
        raise FileError(_("The XML declares entities or refers to other files.")) from error
    for question in tree.builder.close().iter("question"):
        if question.get("type") != "category":
            name = question.findtext("name/text") or question.findtext("name") or ""
            yield read_record(tree.lines[question], name, partial(_fill, question))


def _fill(question: Element, record: Record) -> None:
    type_name = question.get("type", "")
    if type_name not in TYPES.values():
        raise moodle.lacking(type_name) if type_name else Unfit(_("It does not say what type it is."))
    stem = question.find("questiontext")
    text_format = "auto" if stem is None else stem.get("format", "auto")
    text = partial(_text, record, text_format)
    record.prompt = f"{text(stem)}\n\n{_old_style_image(question, record)}".strip()
    record.why = text(question.find("generalfeedback"))
    record.source = _raw(question.find("source"))
    if any(_raw(hint) for hint in question.findall("hint")):
        record.note(_("Its hints were left out."))

    is_typed = type_name in ("truefalse", "shortanswer")
    answers = [
        moodle.Weighted(
            _raw(answer) if is_typed else text(answer),
            moodle.percent_of(answer.get("fraction", "0")),
            text(answer.find("feedback")),
        )
        for answer in question.findall("answer")
    ]
    if type_name == "multichoice":
        single = _raw(question.find("single")).lower()
        has_one_best = sum(answer.percent > moodle.FULL_MARKS for answer in answers) == 1
        moodle.fill_choices(record, answers, is_single=single in ("true", "1") if single else has_one_best)
    elif type_name == "truefalse":
        record.kind = Kind.TRUE_FALSE
        record.choices = [
            Choice(each.text.lower(), each.percent > moodle.FULL_MARKS, each.why) for each in answers
        ]
    elif type_name == "shortanswer":
        if _raw(question.find("usecase")).lower() in ("true", "1"):
            raise Unfit(_("Its answers are case-sensitive, and here case never counts."))
        moodle.fill_short_answers(record, answers)
    elif type_name == "ordering":
        # Moodle keeps each step's position where other types keep a percentage.
        record.kind = Kind.ORDER
        record.choices = [
            Choice(each.text, why=each.why) for each in sorted(answers, key=lambda each: each.percent)
        ]
    else:
        pairs = [
            Choice(text(pair), why=text(pair.find("feedback")), match=from_plain(_raw(pair.find("answer"))))
            for pair in question.findall("subquestion")
        ]
        moodle.fill_pairs(record, pairs)


def _raw(element: Element | None) -> str:
    return _unstripped(element).strip()


def _unstripped(element: Element | None) -> str:
    """Files written by hand often leave out the `<text>` inside an element."""
    if element is None:
        return ""
    inner = element.find("text")
    if inner is not None and len(inner):
        raise Unfit(_("One of its texts holds HTML that is neither escaped nor in CDATA."))
    return composed((element.text if inner is None else inner.text) or "")


def _text(record: Record, default_format: str, element: Element | None) -> str:
    if element is None:
        return ""
    files = {composed(file.get("name", "")): file.text or "" for file in element.findall("file")}
    return TextReader(record, files).read(_unstripped(element), element.get("format", default_format))


def _old_style_image(question: Element, record: Record) -> str:
    """Moodle 1.9 kept one image beside the text."""
    encoded = _raw(question.find(".//image_base64"))
    if encoded and not encoded.startswith("data:"):
        encoded = f"data:;base64,{encoded}"
    return TextReader(record).image(encoded or _raw(question.find("image")), "")


def write(records: Sequence[Record]) -> bytes:
    quiz, renderer = Element("quiz"), Renderer({})
    for record in records:
        _write_question(SubElement(quiz, "question", type=TYPES[record.kind]), record, renderer)
    indent(quiz)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{NOT_XML.sub("", tostring(quiz, "unicode"))}\n'.encode()


def _write_question(question: Element, record: Record, renderer: Renderer) -> None:
    markdown = partial(_add_markdown, record)
    _add(question, "name", record.name)
    markdown(question, "questiontext", record.prompt)
    markdown(question, "generalfeedback", record.why)
    if record.source:
        SubElement(question, "source").text = record.source
    if record.kind in (Kind.SINGLE, Kind.MULTIPLE):
        SubElement(question, "single").text = str(record.kind == Kind.SINGLE).lower()
    if record.kind == Kind.ORDER:
        SubElement(question, "selecttype").text = "ALL"
        SubElement(question, "gradingtype").text = "ALL_OR_NOTHING"
    SubElement(question, "shuffleanswers").text = "true"

    for position, (choice, weight) in enumerate(zip(record.choices, moodle.weights(record), strict=True), 1):
        if record.kind == Kind.MATCH:
            option = markdown(question, "subquestion", choice.text)
            _add(option, "answer", displayed(choice.match, renderer))
        else:
            if record.kind in (Kind.SHORT, Kind.TRUE_FALSE):
                typed = moodle.as_pattern(choice.text) if record.kind == Kind.SHORT else choice.text.lower()
                option = _add(question, "answer", typed)
            else:
                option = markdown(question, "answer", choice.text)
            option.set("fraction", str(position) if record.kind == Kind.ORDER else weight)
        markdown(option, "feedback", choice.why)


def _add(parent: Element, tag: str, text: str) -> Element:
    element = SubElement(parent, tag)
    SubElement(element, "text").text = text
    return element


def _add_markdown(record: Record, parent: Element, tag: str, text: str) -> Element:
    images = [record.images[name] for name in dict.fromkeys(ADDRESS.findall(text)) if name in record.images]
    for image in images:
        text = text.replace(f"]({image.get_absolute_url()})", f"]({ATTACHED}{image.name})")
    element = _add(parent, tag, to_moodle(text))
    element.set("format", "markdown")
    for image in images:
        file = SubElement(element, "file", name=image.name, path="/", encoding="base64")
        file.text = base64.b64encode(image.data).decode()
    return element
