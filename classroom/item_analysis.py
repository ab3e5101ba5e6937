"""How each question fared: the share correct, its discrimination, and what the wrong answers were."""

from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass, field
from statistics import StatisticsError, correlation
from typing import Any

from django.db.models import QuerySet

from quizzes.models import Answer, Revision
from quizzes.question_types.display import Share
from quizzes.tally import Tally

MIN_PAPERS_TO_CORRELATE = 5


@dataclass
class Item:
    """One wording of a question, or one family of drills, for which `revision` is a sample."""

    revision: Revision
    is_void: bool = False
    responses: list[Any] = field(default_factory=list)
    scores: list[float] = field(default_factory=list)
    # For each paper that has other questions, the score here and the mean of the others.
    pairs: list[tuple[float, float]] = field(default_factory=list)

    @property
    def share_right(self) -> float | None:
        return sum(self.scores) / len(self.scores) if self.scores else None

    @property
    def blanks(self) -> int:
        return self.responses.count(None)

    @property
    def discrimination(self) -> float | None:
        """The correlation with the rest of the paper. Below zero, the better students did worse on it."""
        if len(self.pairs) < MIN_PAPERS_TO_CORRELATE:
            return None
        try:
            return correlation([score for score, _rest in self.pairs], [rest for _score, rest in self.pairs])
        except StatisticsError:  # Everyone scored the same.
            return None

    def shares(self) -> list[Share]:
        """None for a family of drills, each of which has other options."""
        return [] if self.revision.drill_family else Tally.of(self.revision, self.responses).shares()

    def commonest_mistake(self) -> Share | None:
        mistakes = [] if self.revision.drill_family else Tally.of(self.revision, self.responses).mistakes()
        return next(iter(mistakes), None)


def item_key(revision: Revision) -> int | str:
    return revision.drill_family or revision.pk


def analyse(answers: QuerySet[Answer], attempt_ids: Container[int]) -> dict[int | str, Item]:
    """An item for each question asked, in order, by `item_key`, from these attempts' marked answers."""
    revisions = Revision.objects.filter(pk__in=answers.values("revision")).in_bulk()
    rows = list(
        answers.order_by("position", "pk").values_list("attempt", "revision", "response", "score", "is_void")
    )
    counted = defaultdict(list)
    for attempt, _revision, _response, score, is_void in rows:
        if score is not None and not is_void:
            counted[attempt].append(score)

    items: dict[int | str, Item] = {}
    for attempt, revision_id, response, score, is_void in rows:
        revision = revisions[revision_id]
        item = items.setdefault(item_key(revision), Item(revision, is_void))
        if not item.revision.key:  # A drill that was voided for having no key is not a sample of its family.
            item.revision, item.is_void = revision, is_void
        if score is None or attempt not in attempt_ids:
            continue
        item.responses.append(response)
        item.scores.append(score)
        own = [] if is_void else [score]
        if others := len(counted[attempt]) - len(own):
            item.pairs.append((score, (sum(counted[attempt]) - sum(own)) / others))
    return items
