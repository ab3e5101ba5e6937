"""Writes questions in a format, and says what that format could not hold."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from content.markup.renderer import Renderer
from content.models import Image
from content.models.image import ADDRESS
from exchange.formats import FORMATS, Format, read_questions
from exchange.outcomes import Export, FileError
from exchange.records import Record, Tag
from quizzes.models import Question

# Few enough that they stay under the limits of an import.
BATCH_SIZE = 100


def export_questions(questions: Iterable[Question], format_name: str, language: str) -> Export:
    """A question goes in the file only if reading it back gives the same question and the same key."""
    file_format, export, renderer = FORMATS[format_name], Export(), Renderer({})
    candidates, kept = [], []
    for question in questions:
        record = Record.of(question, language)
        if obstacle := _obstacle(record, file_format):
            export.left_out.append(record.remark(obstacle))
        else:
            candidates.append(record)

    for start in range(0, len(candidates), BATCH_SIZE):
        batch = candidates[start : start + BATCH_SIZE]
        returned = _read_back(batch, file_format)
        for record, same in zip(batch, returned, strict=True):
            if same is None or not _is_kept(record, same, renderer):
                export.left_out.append(record.remark(_("This format would change its text or its key.")))
                continue
            kept.append(record)
            if losses := list(_losses(record, same, file_format)):
                export.notes.append(record.remark(" ".join(losses)))

    for record in kept if file_format.holds_images else ():
        record.images = Image.objects.in_bulk(ADDRESS.findall(" ".join(record.texts())))
    export.data, export.count = file_format.write(kept), len(kept)
    return export


def _is_kept(record: Record, returned: Record, renderer: Renderer) -> bool:
    is_same = returned == record or returned.identity(renderer) == record.identity(renderer)
    return is_same and returned.tags >= record.tags


def _obstacle(record: Record, file_format: Format) -> str:
    if record.kind not in file_format.kinds:
        return _("This format has no “%s” type.") % record.type.label
    texts = [record.prompt, *(choice.text for choice in record.choices)]
    if not file_format.holds_lines and any("\n" in text for text in texts):
        return _("This format cannot hold code, or a text of several lines.")
    return ""


def _read_back(records: list[Record], file_format: Format) -> list[Record | None]:
    try:
        items = read_questions(file_format.write(records))
    except FileError:
        items = []
    if len(items) == len(records):
        return [item if isinstance(item, Record) else None for item in items]
    if len(records) == 1:
        return [None]
    return [_read_back([record], file_format)[0] for record in records]


def _losses(record: Record, returned: Record, file_format: Format) -> Iterator[str]:
    if len(returned.explanations()) < len(record.explanations()):
        yield _("Explanations are left out.")
    if record.source != returned.source:
        yield _("Its source is left out.")
    if file_format.is_shuffled_by_moodle and Tag.KEEP_ORDER in record.tags:
        yield _("Moodle will shuffle its options. Moodle XML can keep their order.")
    if not file_format.holds_images and any(map(ADDRESS.search, record.texts())):
        yield _("Its images are named, but are not in the file.")
