"""A learner's recent results in each competency."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db.models.functions import Coalesce

from content.models import Competency, Reader
from quizzes.models import Answer
from quizzes.percentages import percent_of

RECENT_ANSWERS = 20
MIN_ANSWERS_TO_JUDGE = 5
STRONG_PERCENT = 80
WEAK_SPOTS = 3
# The question's current competency, or the stored one for a drill or a deleted question.
PRESENT_COMPETENCY = Coalesce("question__competency", "competency")


@dataclass(frozen=True)
class Mastery:
    competency: Competency
    right: int
    answered: int

    @property
    def percent(self) -> int:
        return percent_of(self.right, self.answered)

    @property
    def is_judged(self) -> bool:
        return self.answered >= MIN_ANSWERS_TO_JUDGE

    @property
    def is_strong(self) -> bool:
        return self.is_judged and self.percent >= STRONG_PERCENT


def mastery_of(reader: Reader, *, now: datetime) -> list[Mastery]:
    answers = Answer.objects.given().revealed(now).filter(user=reader.pk).order_by("answered_at", "position")
    return mastery_from(answers.values_list(PRESENT_COMPETENCY, "score"))


def mastery_from(scores: Iterable[tuple[int | None, float | None]]) -> list[Mastery]:
    """Every competency in the order of study, with its latest answers: drills and repeats count too."""
    outcomes = defaultdict(list)
    for competency_id, score in scores:
        outcomes[competency_id].append(score == 1)
    masteries = []
    for competency in Competency.objects.select_related("domain"):
        recent = outcomes[competency.pk][-RECENT_ANSWERS:]
        masteries.append(Mastery(competency, right=sum(recent), answered=len(recent)))
    return masteries


def weak_spots(masteries: Iterable[Mastery]) -> list[Mastery]:
    """The weakest competencies, with Laplace smoothing so that one wrong answer does not outrank many."""
    weak = [mastery for mastery in masteries if mastery.answered and mastery.percent < STRONG_PERCENT]
    return sorted(weak, key=lambda mastery: (mastery.right + 1) / (mastery.answered + 2))[:WEAK_SPOTS]
