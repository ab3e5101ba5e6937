"""Draws a mock exam from the bank."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import datetime, timedelta
from heapq import nsmallest
from math import ceil
from random import Random

from django.db import transaction
from django.db.models import Q
from django.urls import reverse

from accounts.models import User
from content.models import Domain, ExamFormat
from quizzes.models import Answer, Attempt, Mode, Question
from quizzes.models.question import QuestionQuerySet
from quizzes.revisions import revisions_of
from study.blank_answers import create_blank_answers
from study.models import Sitting


def single_choices() -> QuestionQuerySet:
    return Question.objects.published().exam_style().order_by()


def exam_bank() -> QuestionQuerySet:
    return single_choices().filter(competency__domain__weight__gt=0)


def minutes_for(questions: int, exam_format: ExamFormat) -> int:
    """A paper shortened by a small question bank keeps the real exam's time per question."""
    return ceil(exam_format.minutes * questions / exam_format.questions)


def apportion(total: int, weights: Mapping[int, int], available: Mapping[int, int]) -> Counter[int]:
    """Share out the questions by weight (Sainte-Laguë). What one domain cannot supply goes to the others."""
    shares: Counter[int] = Counter()
    for _question in range(min(total, sum(available.values()))):
        open_domains = (domain for domain in sorted(available) if shares[domain] < available[domain])
        shares[max(open_domains, key=lambda domain: weights[domain] / (2 * shares[domain] + 1))] += 1
    return shares


def draw(learner: User, total: int, random: Random, *, now: datetime) -> list[int]:
    """In each domain, take the questions seen least often, preferring those reserved for exams."""
    # A question in an open round counts as seen, since it may be showing in another tab.
    met = Answer.objects.filter(Q(score__isnull=False) | Q(attempt__mode=Mode.PRACTICE), user=learner)
    times_met = Counter(met.values_list("question", flat=True))
    secret = set(Answer.objects.secret_from(learner, now).values_list("question", flat=True))
    weights = dict(Domain.objects.filter(weight__gt=0).values_list("pk", "weight"))
    ranked = defaultdict(list)
    for is_exam_only in (True, False):
        questions = exam_bank().filter(is_exam_only=is_exam_only)
        for pk, domain in questions.values_list("pk", "competency__domain"):
            if pk not in secret:
                ranked[domain].append((times_met.get(pk, 0), not is_exam_only, random.random(), pk))
        if all(sum(rank[0] == 0 for rank in ranked[domain]) >= total for domain in weights):
            break  # Every domain could fill the paper with unseen ones, so the rest of the bank is not read.

    shares = apportion(total, weights, {domain: len(questions) for domain, questions in ranked.items()})
    # Each domain is spread along the paper, so that one that is cut short still samples them all.
    places = {
        pk: (index + random.random()) / share
        for domain, share in shares.items()
        for index, (*_rank, pk) in enumerate(random.sample(nsmallest(share, ranked[domain]), share))
    }
    return sorted(places, key=places.__getitem__)


def start_exam(learner: User, random: Random, *, now: datetime) -> Sitting | None:
    """The learner's running exam, or else a new one. There is none when the bank is empty."""
    exams = Sitting.objects.of(learner).exams()
    if running := exams.running(now=now):
        return running[0]
    exam_format = ExamFormat.objects.first()
    if exam_format is None:
        return None
    Attempt.objects.require_room(learner, now=now)
    revisions = revisions_of(draw(learner, exam_format.questions, random, now=now))
    if not revisions:
        return None

    with transaction.atomic():
        User.objects.select_for_update().get(pk=learner.pk)  # A double click waits here for the first.
        if running := exams.running(now=now):
            return running[0]
        attempt = Attempt.objects.create(user=learner, mode=Mode.EXAM, started_at=now)
        create_blank_answers(attempt, revisions, random)
        return Sitting.objects.create(
            attempt=attempt,
            deadline=now + timedelta(minutes=minutes_for(len(revisions), exam_format)),
            pass_mark=exam_format.pass_mark,
            return_url=reverse("study:exams"),
        )
