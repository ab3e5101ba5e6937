"""The gradebook's columns, and how another app adds its own."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from django.db.models import QuerySet
from django.dispatch import Signal

from classroom.grades import mean
from quizzes.models import Answer

# Sent with `classroom`. A receiver returns `Columns`, in a constant number of queries.
collect_columns = Signal()


@dataclass(frozen=True)
class Column:
    title: str
    url: str
    date: datetime
    # From 0 to 1, by the id of the user. Whoever is missing has no result.
    scores: Mapping[int, float]
    # The users whose score is 0 because they did nothing before the due time.
    missing: Collection[int] = ()
    # Whether `url`, a user's id and a slash lead to that student's work.
    has_student_pages: bool = False
    # The hints or solution used, in words, by the id of the user.
    help_used: Mapping[int, str] = field(default_factory=dict)

    @property
    def average(self) -> float | None:
        return mean(self.scores.values())


@dataclass(frozen=True)
class Columns:
    columns: Sequence[Column]
    # The marked answers behind the columns, which count towards each student's competencies.
    answers: QuerySet[Answer]
