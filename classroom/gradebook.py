"""A class's students by assignment and by competency."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import cast

from django.db.models import Count, Sum
from django.utils.translation import gettext as _

from classroom.columns import Column, Columns, collect_columns
from classroom.grades import Grade, Subtotal, grades_of, is_missing, mean, subtotals_of
from classroom.models import Assignment, Classroom, Member
from classroom.models.classroom import in_roll_order
from content.models import Competency
from quizzes.percentages import precise_percent_of
from sheets import Value


@dataclass(frozen=True)
class GradeTable:
    members: Sequence[Member]
    columns: Sequence[Column]

    def average_of(self, member: Member) -> float | None:
        return mean(column.scores.get(member.user_id) for column in self.columns)

    def table(self) -> Iterator[list[Value]]:
        """For a spreadsheet, in percent. Help has columns of its own, so that the grades stay numbers."""
        helped = [column for column in self.columns if column.help_used]
        yield [
            _("Student number"),
            _("Full name"),
            _("Username"),
            _("Average"),
            *(each.title for each in self.columns),
            *(_("%s: help used") % each.title for each in helped),
        ]
        for member in self.members:
            scores = [
                self.average_of(member),
                *(column.scores.get(member.user_id) for column in self.columns),
            ]
            percents = [None if score is None else precise_percent_of(score) for score in scores]
            remarks = [column.help_used.get(member.user_id) for column in helped]
            yield [member.number, member.name, str(member.user), *percents, *remarks]


class Gradebook:
    def __init__(self, classroom: Classroom, members: Iterable[Member], *, now: datetime) -> None:
        self.members, self.now = in_roll_order(members), now
        self._user_ids = [member.user_id for member in self.members]
        self._assignments = list(classroom.assignments.filter(opens_at__lte=now).with_extensions())
        added = collect_columns.send(Classroom, classroom=classroom)
        self._added = [cast(Columns, columns) for _receiver, columns in added]

    def by_assignment(self) -> GradeTable:
        grades = grades_of(self._assignments, self._user_ids, now=self.now)
        columns = [column_of(each, self.members, grades[each.pk], now=self.now) for each in self._assignments]
        for column in (column for added in self._added for column in added.columns):
            own = {user_id: column.scores[user_id] for user_id in self._user_ids if user_id in column.scores}
            columns.append(replace(column, scores=own))
        return GradeTable(self.members, _unique_headings(sorted(columns, key=lambda column: column.date)))

    def by_competency(self) -> GradeTable:
        points: dict[int | None, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        possible: dict[int | None, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for user_id, competency_id, won, count in self._subtotals():
            points[competency_id][user_id] += won
            possible[competency_id][user_id] += count
        columns = []
        for competency in Competency.objects.filter(pk__in=list(filter(None, points))):
            shares = {
                user: points[competency.pk][user] / count for user, count in possible[competency.pk].items()
            }
            columns.append(Column(str(competency), "", self.now, shares))
        return GradeTable(self.members, columns)

    def _subtotals(self) -> Iterator[Subtotal]:
        yield from subtotals_of(self._assignments, self._user_ids, now=self.now)
        for added in self._added:
            answers = added.answers.filter(
                user__in=self._user_ids, score__isnull=False, is_void=False
            ).order_by()
            yield from answers.values_list("user", "competency").annotate(Sum("score"), Count("pk"))


def column_of(
    assignment: Assignment, members: Iterable[Member], grades: dict[int, Grade], *, now: datetime
) -> Column:
    """Missing work scores 0 once it is past due, and is left out until then."""
    missing = {
        member.user_id
        for member in members
        if is_missing(assignment, member, grades.get(member.user_id), now=now)
    }
    return Column(
        assignment.title,
        assignment.get_absolute_url(),
        assignment.opens_at,
        {user_id: grade.score for user_id, grade in grades.items() if grade.score is not None}
        | dict.fromkeys(missing, 0.0),
        missing=missing,
        has_student_pages=True,
        help_used={user_id: words for user_id, grade in grades.items() if (words := grade.help_used)},
    )


def _unique_headings(columns: Sequence[Column]) -> list[Column]:
    """Adds a number to each repeated heading."""
    taken, uses = {column.title for column in columns}, Counter[str]()
    distinct = []
    for column in columns:
        uses[column.title] += 1
        title, number = column.title, uses[column.title]
        while number > 1 and (title := f"{column.title} ({number})") in taken:
            number += 1
        taken.add(title)
        distinct.append(replace(column, title=title))
    return distinct
