"""`export_questions`: writes questions to standard output."""

from typing import Any

from django.core.management import CommandError, CommandParser

from accounts.models import User
from content.languages import LANGUAGES
from exchange.exporting import export_questions
from exchange.formats import FORMATS
from exchange.management.base import ExchangeCommand, find
from lessons.models import Lesson
from quizzes.models import Question


class Command(ExchangeCommand):
    help = "Write questions to standard output. What the format cannot hold is listed on standard error."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--format", choices=FORMATS, default="moodle-xml", help="default: %(default)s")
        parser.add_argument("--language", choices=LANGUAGES, default="en", help="default: %(default)s")
        parser.add_argument("--lesson", metavar="SLUG", help="only this lesson's")
        parser.add_argument("--owner", metavar="USERNAME", help="only this user's")

    def handle(self, *, format: str, language: str, **options: Any) -> None:
        stream = getattr(self.stdout, "buffer", None)
        if format == "xlsx" and (stream is None or self.stdout.isatty()):
            raise CommandError("XLSX is not text. Send it to a file: > questions.xlsx")
        self.prepare_database()
        questions = Question.objects.order_by("lesson", "order", "slug")
        if lesson := find(Lesson, slug=options["lesson"]):
            questions = questions.filter(lesson=lesson)
        if owner := find(User, username__iexact=options["owner"]):
            questions = questions.filter(owner=owner)
        export = export_questions(questions, format, language)
        if stream is None:
            self.stdout.write(export.data.decode(), ending="")
        else:
            stream.write(export.data)  # As bytes, or Windows would re-encode them.
        self.report_export(export)
