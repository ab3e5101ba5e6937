"""Brings the translation catalogues in step with the strings in the code."""

from itertools import product
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from kcna.extraction import catalogue_path, translated_languages, updated_catalogue


class Command(BaseCommand):
    help = "Add new interface strings to an app's catalogues, and drop those no longer used."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("apps", nargs="*", metavar="app", help="default: every app")

    def handle(self, *args: Any, apps: list[str], **options: Any) -> None:
        if unknown := set(apps) - set(settings.PROJECT_APPS):
            raise CommandError(f"No such app: {', '.join(sorted(unknown))}")
        for app, language in product(apps or settings.PROJECT_APPS, translated_languages()):
            catalogue, path = updated_catalogue(app, language), catalogue_path(app, language)
            path.parent.mkdir(parents=True, exist_ok=True)
            catalogue.save(str(path), newline="\n")
            self.stdout.write(f"{path}: {len(catalogue.untranslated_entries())} to translate")
