"""Brings Japanese catalogues in step with the strings in the code."""

from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser

from kcna.interface_strings import catalogue_path, updated_catalogue


class Command(BaseCommand):
    help = "Add new interface strings to an app's Japanese catalogue, and drop those no longer used."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("apps", nargs="+", choices=settings.PROJECT_APPS)

    def handle(self, *args: Any, apps: list[str], **options: Any) -> None:
        for app in apps:
            catalogue, path = updated_catalogue(app), catalogue_path(app)
            path.parent.mkdir(parents=True, exist_ok=True)
            catalogue.save(str(path), newline="\n")
            self.stdout.write(f"{path}: {len(catalogue.untranslated_entries())} to translate")
