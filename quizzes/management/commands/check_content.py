"""`check_content`: holds the bundled files to the standards in docs/content.md."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from content.languages import LANGUAGES
from content.models import Competency
from content.packs.entries import Entry
from labs.models import Lab, Style
from lessons.models import Card, Lesson
from quizzes.checks.review import Review
from quizzes.models import Question
from quizzes.pack_files import read_bundle


class Command(BaseCommand):
    help = "Check the bundled lessons, cards, questions and labs, on the simulator. Needs no database."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slugs", nargs="*", metavar="slug", help="Check only these lessons or labs.")
        parser.add_argument("--show", action="store_true", help="Print what the examples output.")

    def handle(self, *, slugs: list[str], show: bool, **options: Any) -> None:
        review = Review(read_bundle(), slugs)
        findings = list(dict.fromkeys(review.findings()))
        if show:
            self.print_examples(review)
        self.print_counts(review)
        self.print_guessing(review)
        for finding in findings:
            self.stderr.write(str(finding))
        if findings:
            raise CommandError(f"Problems found: {len(findings)}")
        self.stdout.write("No problems found.")

    def print_examples(self, review: Review) -> None:
        for slug, runs in review.runs.items():
            for run in runs:
                self.stdout.write(f"== {slug}: {run.example.name}")
                for exchange in run.exchanges:
                    self.stdout.write(f"$ {exchange.command}\n{exchange.text}")
                    for note in exchange.notes:
                        self.stdout.write(f"(note: {note})")
                self.stdout.write("")

    def print_counts(self, review: Review) -> None:
        lessons, questions = review.chosen(Lesson), review.chosen(Question)
        self.print_row("", "lessons en", "lessons ja", "questions en", "questions ja", "for exams")
        for competency in review.bundle.of(Competency):
            counts = _counts(
                [entry for entry in lessons if entry.fields["competency"] == competency.slug],
                [entry for entry in questions if entry.fields["competency"] == competency.slug],
            )
            if any(counts) or not review.slugs:
                self.print_row(competency.slug, *counts)
        self.print_row("total", *_counts(lessons, questions))
        self.stdout.write(f"Cards: {len(review.chosen(Card))}")
        styles = Counter(entry.fields["style"] for entry in review.chosen(Lab))
        self.stdout.write(
            f"Labs: {styles.total()} ({styles[Style.BUILD]} build, {styles[Style.REPAIR]} repair)"
        )

    def print_row(self, label: str, *cells: object) -> None:
        self.stdout.write(f"{label:<22}" + "".join(f"{cell:>14}" for cell in cells))

    def print_guessing(self, review: Review) -> None:
        for language in LANGUAGES:
            count, scores = review.guessing(language)
            if count:
                listed = ", ".join(f"{trick} {score:.0%}" for trick, score in scores.items())
                self.stdout.write(f"Guessing on {count} single-choice questions in {language}: {listed}")


def _counts(lessons: Sequence[Entry[Lesson]], questions: Sequence[Entry[Question]]) -> list[int]:
    return [
        *(sum(bool(entry.fields[f"body_{language}"]) for entry in lessons) for language in LANGUAGES),
        *(sum(bool(entry.fields[f"prompt_{language}"]) for entry in questions) for language in LANGUAGES),
        sum(entry.fields["is_exam_only"] for entry in questions),
    ]
