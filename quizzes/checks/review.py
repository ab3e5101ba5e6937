"""Holds a bundle, or some of its lessons, to every standard."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import Any

from content.catalogue import Catalogue
from content.languages import LANGUAGES
from content.models import Domain
from content.packs.entries import Bundle, Entry, Finding, ModelT
from labs.models import Lab
from labs.plan import parse_goals
from labs.proving import lab_problems
from lessons.cards import card_problems
from lessons.examples.running import Run
from lessons.models import Card, Lesson
from lessons.pages import compose
from quizzes.checks.completeness import question_problems, translation_problems
from quizzes.checks.guessing import GUESSABLE, MIN_QUESTIONS, guessing_scores, single_choice
from quizzes.checks.wording import near_duplicates
from quizzes.models import Question
from quizzes.revisions import link_problems

MIN_QUIZ_LENGTH = 6


class Review:
    """With no slugs, of the whole bundle. With some, of those labs and lessons, and what belongs to them."""

    def __init__(self, bundle: Bundle, slugs: Collection[str]) -> None:
        self.bundle = bundle
        self.slugs = slugs
        self.catalogue = Catalogue(
            (entry.build() for entry in bundle.of(Lesson)), (entry.build() for entry in bundle.of(Card))
        )
        self.questions = {entry.slug: entry.build() for entry in bundle.of(Question)}
        self.runs: dict[str, list[Run]] = {}

    def chosen(self, model: type[ModelT]) -> list[Entry[ModelT]]:
        return list(filter(self.is_chosen, self.bundle.of(model)))

    def is_chosen(self, entry: Entry[Any]) -> bool:
        return (
            not self.slugs
            or entry.fields.get("lesson", entry.slug) in self.slugs
            or self._is_named_lab(entry)
        )

    def findings(self) -> Iterator[Finding | str]:
        yield from filter(self._concerns, self.bundle.findings)
        known = {entry.slug for entry in self.bundle.entries.values() if entry.model in (Lesson, Lab)}
        for slug in sorted(set(self.slugs) - known):
            yield f"The lesson or lab “{slug}” is missing, or cannot be read."
        if sum(entry.fields["weight"] for entry in self.bundle.of(Domain)) != 100:
            yield "The domains' weights do not add up to 100."
        for entry in filter(self.is_chosen, self.bundle.entries.values()):
            yield from map(entry.locate, translation_problems(entry.fields))
        yield from self._lesson_findings()
        for card in self.chosen(Card):
            yield from map(card.locate, card_problems(self.catalogue.cards[card.slug], self.catalogue))
        yield from self._lab_findings()
        yield from self._question_findings()
        yield from self._guessing_findings()

    def guessing(self, language: str) -> tuple[int, dict[str, float]]:
        """How many single-choice questions there are, and each trick's score on them."""
        questions = single_choice([self.questions[entry.slug] for entry in self.chosen(Question)], language)
        return len(questions), guessing_scores(questions, language)

    def _is_named_lab(self, entry: Entry[Any]) -> bool:
        return entry.model is Lab and entry.slug in self.slugs

    def _concerns(self, finding: Finding) -> bool:
        """Files of cards, and the curriculum, concern every lesson."""
        path = finding.place.path
        if path.parent.parent.name == "lessons" and path.name != "curriculum.yaml":
            return not self.slugs or path.parent.name in self.slugs
        return not self.slugs or path.parent.name not in ("questions", "labs") or path.stem in self.slugs

    def _lesson_findings(self) -> Iterator[Finding]:
        quiz_lengths = Counter(
            entry.fields["lesson"] for entry in self.bundle.of(Question) if not entry.fields["is_exam_only"]
        )
        for entry in self.chosen(Lesson):
            lesson = self.catalogue.lessons[entry.slug]
            composition = compose(lesson, self.catalogue)
            self.runs[entry.slug] = composition.runs
            yield from map(entry.locate, composition.problems)
            if not (lesson.summary and lesson.links):
                yield Finding(entry.place, "Give a summary, and links to official documentation.")
            if (length := quiz_lengths[entry.slug]) < MIN_QUIZ_LENGTH:
                yield Finding(entry.place, f"Its quiz has {length} questions, and needs {MIN_QUIZ_LENGTH}.")

    def _lab_findings(self) -> Iterator[Finding]:
        for entry in self.chosen(Lab):
            lab = entry.build()
            problems = lab_problems(lab, self.catalogue)
            yield from map(entry.locate, problems)
            if not (lab.summary and lab.hints and lab.explanation and lab.shortcuts):
                yield Finding(entry.place, "Give a summary, hints, an explanation and a shortcut that fails.")
            for goal in () if problems else parse_goals(lab.goals):
                yield from map(entry.locate, translation_problems(goal.texts))

    def _question_findings(self) -> Iterator[Finding]:
        entries = {entry.slug: entry for entry in self.chosen(Question)}
        questions = [self.questions[slug] for slug in entries]
        for question, problems in zip(questions, link_problems(questions, self.catalogue), strict=True):
            yield from map(entries[question.slug].locate, [*problems, *question_problems(question)])
        for language in LANGUAGES:
            for pair in near_duplicates(list(self.questions.values()), language):
                question, other = pair if pair[0].slug in entries else pair[::-1]
                if question.slug in entries:
                    yield Finding(entries[question.slug].place, f"This is nearly the same as “{other.slug}”.")

    def _guessing_findings(self) -> Iterator[str]:
        for language in LANGUAGES:
            count, scores = self.guessing(language)
            for trick, score in scores.items():
                if count >= MIN_QUESTIONS and score >= GUESSABLE:
                    yield f"Guessing “{trick}” in {language} scores {score:.0%}, not under {GUESSABLE:.0%}."
