"""Marks many answers at once, since a whole class may finish at the same moment."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from quizzes.models import Answer, Attempt, Revision

# SQLite takes 32,766 values in a statement.
IDS_PER_STATEMENT = 30_000


def mark(answers: QuerySet[Answer], **fields: Any) -> None:
    """Score these answers, which have a response and no score, and set `fields` in the same write."""
    revisions = Revision.objects.filter(pk__in=answers.values("revision")).only("kind", "key").in_bulk()
    responses = answers.values_list("pk", "revision", "response")
    right = [
        pk for pk, revision_id, response in responses if response and revisions[revision_id].grade(response)
    ]
    for start in range(0, len(right), IDS_PER_STATEMENT):
        Answer.objects.filter(pk__in=right[start : start + IDS_PER_STATEMENT]).update(score=1, **fields)
    answers.filter(score=None).update(score=0, **fields)


def mark_closed(answers: QuerySet[Answer], **fields: Any) -> None:
    """Inside a transaction, score answers whose time is over. `fields` are set on those that were given."""
    # The lock holds back a response that is still on its way, which then finds a score and saves nothing.
    list(answers.select_for_update(of=["self"]).values_list("pk"))
    mark(answers.filter(response__isnull=False), **fields)
    # A blank scores nothing, but says nothing of what the learner knows, so it is no first attempt.
    answers.filter(score=None).update(score=0)


def mark_papers(attempt_ids: Sequence[int]) -> None:
    """Mark what was saved on attempts that have just been closed. A learner may have several among them."""
    in_batch = Q(attempt__in=attempt_ids)
    came_before = (~in_batch & Q(score__isnull=False)) | (in_batch & Q(attempt__lt=OuterRef("attempt")))
    earlier = Answer.objects.filter(came_before, user=OuterRef("user"), question=OuterRef("question"))
    finished_at = Subquery(Attempt.objects.filter(pk=OuterRef("attempt")).values("finished_at"))
    answers = Answer.objects.filter(in_batch)
    mark_closed(answers, answered_at=finished_at, is_first_attempt=~Exists(earlier))
