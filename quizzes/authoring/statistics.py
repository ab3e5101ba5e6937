"""How learners fared with questions. Only first attempts count: later ones have seen the key."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Avg, Count

from quizzes.kinds import Kind, fold_answer
from quizzes.models import Answer, Question
from quizzes.percentages import percent_of
from quizzes.revisions import current_revisions

MAX_TYPED_ANSWERS = 8


@dataclass(frozen=True)
class Record:
    count: int
    percent_right: int


@dataclass(frozen=True)
class Pick:
    """An option as sanitised `html`, or an answer as it was `typed`."""

    is_right: bool
    percent: int
    html: str = ""
    typed: str = ""


def records_of(questions: Iterable[Question]) -> dict[int, Record]:
    answers = Answer.objects.filter(
        question__in=[question.pk for question in questions], is_first_attempt=True
    )
    rows = answers.values_list("question").annotate(Count("score"), Avg("score"))
    return {question: Record(count, percent_of(mean)) for question, count, mean in rows if count}


def picks_of(question: Question) -> list[Pick]:
    """What was answered to the present wording. Orderings and matchings have no single pick."""
    if question.kind in (Kind.ORDER, Kind.MATCH):
        return []
    (revision,) = current_revisions([question])
    answers = revision.answers.filter(is_first_attempt=True, response__isnull=False)
    picked, total = Counter[str | int](), 0
    for response, count in answers.values_list("response").annotate(Count("pk")):
        total += count
        picked.update(
            dict.fromkeys([fold_answer(response)] if isinstance(response, str) else response, count)
        )
    if not total:
        return []
    if revision.kind == Kind.SHORT:
        return [
            Pick(typed in revision.key, percent_of(count, total), typed=str(typed))
            for typed, count in picked.most_common(MAX_TYPED_ANSWERS)
        ]
    return [
        Pick(index in revision.key, percent_of(picked[index], total), html=option["text"])
        for index, option in enumerate(revision.html["options"])
    ]
