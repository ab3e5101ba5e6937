"""A learner's mastery and readiness now, and day by day over the last month."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import NamedTuple

from django.db.models import Case, Count, Q, When
from django.utils import timezone

from accounts.models import User
from lessons.models import Competency, Domain, ExamFormat
from quizzes.kinds import Kind
from study import readiness
from study.exams import single_choices
from study.mastery import answers_shown_to, mastery_from
from study.models.memory import start_of

DAYS_SHOWN = 30


@dataclass
class Day:
    date: date
    right: int = 0
    answered: int = 0
    estimate: readiness.Estimate | None = None


class Result(NamedTuple):
    competency: int | None
    score: float | None
    # Readiness counts only what is like the exam: a single choice from the bank, new to the learner.
    is_evidence: bool
    # None if it was before the days that are shown, since reading a time is the slow part of a row.
    answered_at: datetime | None


class Progress:
    def __init__(self, learner: User, *, now: datetime) -> None:
        today = timezone.localdate(now)
        self.days = [Day(today - timedelta(days=age)) for age in reversed(range(DAYS_SHOWN))]
        self.exam_format = ExamFormat.objects.first()
        history = _history(learner, since=start_of(self.days[0].date), now=now)
        self.masteries = mastery_from((result.competency, result.score) for result in history)

        competencies = [mastery.competency for mastery in self.masteries]
        self._domains = {competency.domain_id: competency.domain for competency in competencies}
        self._strata = _strata_of_bank(competencies)
        self._results: defaultdict[int, list[bool]] = defaultdict(list)
        self._replay(history)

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

    def _replay(self, history: Sequence[Result]) -> None:
        zone, days = timezone.get_current_timezone(), {day.date: day for day in self.days}
        evidence = defaultdict(list)
        for competency, score, is_evidence, answered_at in history:
            answered_on = answered_at.astimezone(zone).date() if answered_at else None
            if is_evidence and competency:
                evidence[answered_on or self.days[0].date].append((competency, score == 1))
            if answered_on in days:
                days[answered_on].answered += 1
                days[answered_on].right += score == 1

        estimate = None
        for day in self.days:
            for competency, is_right in evidence[day.date]:
                self._results[competency].append(is_right)
            if evidence[day.date] and self.exam_format:
                estimate = readiness.estimate(self._strata, self._results, self.exam_format.questions)
            day.estimate = estimate


def _history(learner: User, *, since: datetime, now: datetime) -> list[Result]:
    is_evidence = Q(is_first_attempt=True, question__kind=Kind.SINGLE)
    time_if_shown = Case(When(answered_at__gte=since, then="answered_at"))
    answers = answers_shown_to(learner, now=now).annotate(is_evidence=is_evidence, time=time_if_shown)
    return [Result(*row) for row in answers.values_list("competency", "score", "is_evidence", "time")]


def _strata_of_bank(competencies: Sequence[Competency]) -> list[readiness.Stratum]:
    """A domain's weight is split among its competencies as its questions are, just as in a draw."""
    counts: dict[int | None, int] = dict(single_choices().values_list("competency").annotate(Count("pk")))
    examined = [each for each in competencies if each.pk in counts and each.domain.weight]
    sizes: Counter[Domain] = Counter()
    for competency in examined:
        sizes[competency.domain] += counts[competency.pk]
    total_weight = sum(domain.weight for domain in sizes)

    def share_of(competency: Competency) -> float:
        return competency.domain.weight / total_weight * counts[competency.pk] / sizes[competency.domain]

    return [readiness.Stratum(each.pk, each.domain_id, share_of(each)) for each in examined]
