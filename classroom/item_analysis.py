"""How each question fared: the share correct, its discrimination, and what the wrong answers were."""

from collections import Counter, defaultdict
from collections.abc import Container
from dataclasses import dataclass, field
from statistics import StatisticsError, correlation
from typing import Any, NamedTuple

from django.db.models import QuerySet

from quizzes.kinds import Kind, fold_answer
from quizzes.models import Answer, Revision

FEWEST_TO_CORRELATE = 5
COMMONEST_RESPONSES = 10


class Share(NamedTuple):
    """An option, or a whole response where options are not simply chosen. One of `html` and `text` is set."""

    html: str
    text: str
    times: int
    is_right: bool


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
        if len(self.pairs) < FEWEST_TO_CORRELATE:
            return None
        try:
            return correlation([score for score, _rest in self.pairs], [rest for _score, rest in self.pairs])
        except StatisticsError:  # Everyone scored the same.
            return None

    def shares(self) -> list[Share]:
        revision, given = self.revision, [response for response in self.responses if response is not None]
        if revision.drill_family:
            return []
        if revision.kind == Kind.SHORT:
            typed = Counter(map(fold_answer, given)).most_common(COMMONEST_RESPONSES)
            return [Share("", text, times, text in revision.key) for text, times in typed]
        if revision.kind in (Kind.ORDER, Kind.MATCH):
            arranged = Counter(map(tuple, given)).most_common(COMMONEST_RESPONSES)
            return [
                Share(*self._arrangement(each), times, list(each) == revision.key) for each, times in arranged
            ]
        chosen = Counter(index for response in given for index in response)
        options = enumerate(revision.html["options"])
        return [Share(option["text"], "", chosen[index], index in revision.key) for index, option in options]

    def commonest_mistake(self) -> Share | None:
        wrong = [share for share in self.shares() if share.times and not share.is_right]
        return max(wrong, key=lambda share: share.times, default=None)

    def _arrangement(self, response: tuple[int, ...]) -> tuple[str, str]:
        options = self.revision.html["options"]
        if self.revision.kind == Kind.ORDER:
            return " → ".join(options[index]["text"] for index in response), ""
        return "", " / ".join(options[index]["match"] for index in response)


def item_key(revision: Revision) -> int | str:
    return revision.drill_family or revision.pk


def analyse(answers: QuerySet[Answer], attempt_ids: Container[int]) -> dict[int | str, Item]:
    """All that was asked, in order, by `item_key`. The marked answers of these attempts make the figures."""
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
        if not item.revision.key:  # A drill that is void for want of a key does not speak for its family.
            item.revision, item.is_void = revision, is_void
        if score is None or attempt not in attempt_ids:
            continue
        item.responses.append(response)
        item.scores.append(score)
        own = [] if is_void else [score]
        if others := len(counted[attempt]) - len(own):
            item.pairs.append((score, (sum(counted[attempt]) - sum(own)) / others))
    return items
