"""What `check_content` asks of the bundled lessons and cards."""

from collections.abc import Iterator
from typing import Any

from content.languages import LANGUAGES
from content.packs.entries import Entry, Finding
from content.packs.standards import Standards
from lessons.cards import card_problems
from lessons.examples.running import Run
from lessons.pages import compose


class LessonStandards(Standards):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.runs: list[tuple[str, Run]] = []

    def findings(self) -> Iterator[Finding]:
        for entry in self.entries:
            lesson = entry.build()
            composition = compose(lesson, self.catalogue)
            self.runs += [(entry.slug, run) for run in composition.runs]
            yield from map(entry.locate, composition.problems)
            if not (lesson.summary and lesson.links):
                yield Finding(entry.place, "Give a summary, and links to official documentation.")

    def outputs(self) -> Iterator[str]:
        for slug, run in self.runs:
            yield f"== {slug}: {run.example.name}"
            for exchange in run.exchanges:
                yield f"$ {exchange.command}\n{exchange.text}"
                yield from (f"(note: {note})" for note in exchange.notes)
            yield ""

    def columns(self) -> dict[str, list[Entry[Any]]]:
        return {
            f"lessons {language}": [entry for entry in self.entries if entry.fields[f"body_{language}"]]
            for language in LANGUAGES
        }


class CardStandards(Standards):
    def findings(self) -> Iterator[Finding]:
        for entry in self.entries:
            yield from map(entry.locate, card_problems(entry.build(), self.catalogue))

    def summary(self) -> Iterator[str]:
        yield f"Cards: {len(self.entries)}"
