"""Gives content as a course pack."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from content.models import Content
from content.packs.writing import write_files
from exchange.outcomes import Export, FileError, Remark
from exchange.packs.archive import unzip_pack, zip_files
from exchange.packs.reading import read_pack
from lessons.models import Lesson


def export_pack(items: Sequence[Content]) -> Export:
    """The pack is read back, so that anything that an import would change is reported."""
    export = Export(zip_files(write_files(items)), len(items))
    try:
        returned, export.notes = read_pack(
            unzip_pack(export.data)[0], Lesson.objects.select_related("competency")
        )
    except FileError as error:
        export.notes.append(Remark(_("Course pack"), _("It could not be imported as it is. %s") % error))
        return export
    for item in items:
        entry = returned.entries.get(item.bundle_key)
        changed = [name for name, value in item.authored().items() if entry and entry.fields[name] != value]
        if changed:
            export.notes.append(Remark(item.slug, _("These will come back changed: %s") % ", ".join(changed)))
    return export
