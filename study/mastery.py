"""How a learner has lately done in each competency."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from lessons.models import Competency, Reader
from quizzes.models import Answer

RECENT_ANSWERS = 20
FEWEST_TO_JUDGE = 5
STRONG_PERCENT = 80
WEAK_SPOTS = 3


@dataclass
class Mastery:
    competency: Competency
    right: int = 0
    answered: int = 0

    @property
    def percent(self) -> int:
        return 100 * self.right // self.answered if self.answered else 0

    @property
    def is_judged(self) -> bool:
        return self.answered >= FEWEST_TO_JUDGE

    @property
    def is_strong(self) -> bool:
        return self.is_judged and self.percent >= STRONG_PERCENT


def mastery_of(reader: Reader, *, now: datetime) -> list[Mastery]:
    """Every competency in the order of study, with its latest answers: drills and repeats count too."""
    masteries = {each.pk: Mastery(each) for each in Competency.objects.select_related("domain")}
    answers = Answer.objects.given().revealed(now).filter(user=reader.pk, competency__isnull=False)
    latest_first = answers.order_by("-answered_at", "-position")
    for competency, score in latest_first.values_list("competency", "score"):
        mastery = masteries[competency]
        if mastery.answered < RECENT_ANSWERS:
            mastery.right += score == 1
            mastery.answered += 1
    return list(masteries.values())


def weak_spots(masteries: Iterable[Mastery]) -> list[Mastery]:
    """The weakest competencies. Laplace's rule keeps one slip from outranking many."""
    weak = [mastery for mastery in masteries if mastery.answered and mastery.percent < STRONG_PERCENT]
    return sorted(weak, key=lambda mastery: (mastery.right + 1) / (mastery.answered + 2))[:WEAK_SPOTS]
