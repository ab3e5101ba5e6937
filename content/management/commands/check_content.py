"""`check_content`: holds the bundled files to the standards in docs/content.md."""

from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from content.models import Competency
from content.packs.reading import read_folder
from content.packs.review import Review


class Command(BaseCommand):
    help = "Check the bundled course, on the simulator. Needs no database."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "slugs", nargs="*", metavar="slug", help="Check only these, and what belongs to them."
        )
        parser.add_argument("--show", action="store_true", help="Print what the examples output.")

    def handle(self, *, slugs: list[str], show: bool, **options: Any) -> None:
        review = Review(read_folder(settings.COURSE_DIR), slugs)
        findings = list(dict.fromkeys(review.findings()))
        for standards in review.standards if show else ():
            for line in standards.outputs():
                self.stdout.write(line)
        self.print_table(review)
        for standards in review.standards:
            for line in standards.summary():
                self.stdout.write(line)
        for finding in findings:
            self.stderr.write(str(finding))
        if findings:
            raise CommandError(f"Problems found: {len(findings)}")
        self.stdout.write("No problems found.")

    def print_table(self, review: Review) -> None:
        columns = {label: entries for each in review.standards for label, entries in each.columns().items()}
        self.print_row("", *columns)
        for competency in review.pack.of(Competency):
            counts = [
                sum(entry.fields["competency"] == competency.slug for entry in entries)
                for entries in columns.values()
            ]
            if any(counts) or not review.slugs:
                self.print_row(competency.slug, *counts)
        self.print_row("total", *map(len, columns.values()))

    def print_row(self, label: str, *cells: object) -> None:
        self.stdout.write(f"{label:<22}" + "".join(f"{cell:>14}" for cell in cells))
