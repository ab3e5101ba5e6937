"""A learner's readiness now, and day by day over the last month."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import cast

from django.db.models import Count, Q
from django.utils import timezone

from accounts.models import User
from lessons.models import Competency, Domain, ExamFormat
from quizzes.kinds import Kind
from quizzes.models import Answer
from quizzes.models.answer import AnswerQuerySet
from study import readiness
from study.exams import single_choices
from study.models.memory import start_of

DAYS_SHOWN = 30


@dataclass
class Day:
    date: date
    right: int = 0
    answered: int = 0
    estimate: readiness.Estimate | None = None


class Progress:
    def __init__(self, learner: User, competencies: Sequence[Competency], *, now: datetime) -> None:
        today = timezone.localdate(now)
        self.days = [Day(today - timedelta(days=age)) for age in reversed(range(DAYS_SHOWN))]
        self.exam_format = ExamFormat.objects.first()
        self._domains = {competency.domain_id: competency.domain for competency in competencies}
        self._strata = _strata_of_bank(competencies)
        self._results: defaultdict[int, list[bool]] = defaultdict(list)
        self._replay(Answer.objects.given().revealed(now).filter(user=learner))

    @property
    def estimate(self) -> readiness.Estimate | None:
        return self.days[-1].estimate

    @property
    def missing_answers(self) -> int:
        return readiness.missing_answers(self._strata, self._results)

    @property
    def thin_domains(self) -> list[str]:
        missing = readiness.missing_by_domain(self._strata, self._results)
        return [str(domain) for pk, domain in self._domains.items() if missing[pk]]

    @property
    def most_answered(self) -> int:
        return max(day.answered for day in self.days)

    def _replay(self, answers: AnswerQuerySet) -> None:
        """Readiness counts only what is like the exam: a single choice from the bank, new to the learner."""
        is_evidence = Q(is_first_attempt=True, question__kind=Kind.SINGLE)
        first_day, zone = self.days[0].date, timezone.get_current_timezone()
        relevant = answers.filter(is_evidence | Q(answered_at__gte=start_of(first_day)))
        ordered = relevant.annotate(counts=is_evidence).order_by("answered_at", "position")
        evidence = defaultdict(list)
        days = {day.date: day for day in self.days}
        for answered_at, competency, score, counts in ordered.values_list(
            "answered_at", "competency", "score", "counts"
        ):
            answered_on = cast(datetime, answered_at).astimezone(zone).date()
            if counts:
                evidence[max(answered_on, first_day)].append((competency, score == 1))
            if day := days.get(answered_on):
                day.answered += 1
                day.right += score == 1

        estimate = None
        for day in self.days:
            for competency, is_right in evidence[day.date]:
                self._results[competency].append(is_right)
            if evidence[day.date] and self.exam_format:
                estimate = readiness.estimate(self._strata, self._results, self.exam_format.questions)
            day.estimate = estimate


def _strata_of_bank(competencies: Sequence[Competency]) -> list[readiness.Stratum]:
    """A domain's weight is split among its competencies as its questions are, just as in a draw."""
    counts = dict(single_choices().values_list("competency").annotate(Count("pk")))
    examined = [each for each in competencies if each.pk in counts and each.domain.weight]
    sizes: Counter[Domain] = Counter()
    for competency in examined:
        sizes[competency.domain] += counts[competency.pk]
    total_weight = sum(domain.weight for domain in sizes)

    def share_of(competency: Competency) -> float:
        return competency.domain.weight / total_weight * counts[competency.pk] / sizes[competency.domain]

    return [readiness.Stratum(each.pk, each.domain_id, share_of(each)) for each in examined]
