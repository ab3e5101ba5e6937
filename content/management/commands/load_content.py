"""`load_content`: puts the bundled course in the database."""

from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

import content
import sandbox.wording
import simulator
from content import registry
from content.packs.loading import fingerprint_of, is_loaded, load_bundle
from content.packs.reading import read_folder


class Command(BaseCommand):
    help = "Load the bundled course. What instructors edited or deleted stays as they left it."
    requires_system_checks = ()

    def handle(self, *, verbosity: int, **options: Any) -> None:
        fingerprint = fingerprint_of([settings.COURSE_DIR, *_rendering_code()])
        if is_loaded(fingerprint):
            summary = "up to date"
        else:
            course = read_folder(settings.COURSE_DIR)
            # One faulty file should not keep a class from the rest of the course.
            for finding in course.findings:
                self.stderr.write(f"Not loaded: {finding}")
            outcomes = load_bundle(course, fingerprint)
            summary = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.items()) or "up to date"
        if verbosity:
            self.stdout.write(f"Content: {summary}.")


def _rendering_code() -> list[Path]:
    """The folders of the code that stored pages come from."""
    shared = [Path(*package.__path__) for package in (content, sandbox.wording, simulator)]
    return shared + sorted({Path(model._meta.app_config.path) for model in registry.models()})
