"""The marks of a finished attempt, in all and by domain."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, QuerySet

from content.models import Domain
from quizzes.asking import Asked
from quizzes.models import Answer, Attempt, Question
from quizzes.percentages import percent_of
from study.models import Bookmark


def answers_to_review(attempt: Attempt) -> QuerySet[Answer]:
    """With all that `study/feedback.html` shows."""
    bookmarks = Bookmark.objects.filter(user=attempt.user_id, question=OuterRef("question"))
    answers = attempt.answers.select_related("revision", "competency__domain")
    published = Question.objects.published().filter(pk=OuterRef("question"))
    return answers.annotate(is_bookmarked=Exists(bookmarks), is_published=Exists(published)).order_by(
        "position"
    )


@dataclass(frozen=True)
class Marks:
    answers: Sequence[Answer]

    @property
    def right(self) -> int:
        return sum(answer.is_right and not answer.is_void for answer in self.answers)

    @property
    def total(self) -> int:
        return sum(not answer.is_void for answer in self.answers)

    @property
    def percent(self) -> int:
        return percent_of(self.right, self.total)

    def by_domain(self) -> list[tuple[Domain, "Marks"]]:
        groups: dict[Domain, list[Answer]] = {}
        for answer in self.answers:
            if answer.competency:
                groups.setdefault(answer.competency.domain, []).append(answer)
        return [(domain, Marks(groups[domain])) for domain in sorted(groups, key=lambda each: each.order)]

    def asked(self) -> list[Asked]:
        return [Asked.of(answer) for answer in self.answers]
