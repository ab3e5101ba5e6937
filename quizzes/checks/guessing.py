"""How well someone who knows nothing would score, by each trick that test-takers use."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from quizzes.checks.wording import content_words
from quizzes.models import Question

GUESSABLE = 0.32
# Among fewer questions, chance alone often lifts one trick past the limit.
MIN_QUESTIONS = 40
ABSOLUTE = re.compile(
    r"\b(always|never|only|all|none|every|must|cannot|any|entirely|completely)\b"
    r"|常に|必ず|決して|絶対|すべて|全て|のみ|だけ|しか(?!し)|一切|完全に|あらゆる",
    re.IGNORECASE,
)


def single_choice(questions: Sequence[Question], language: str) -> list[Question]:
    return [each for each in questions if each.type.is_exam_style and getattr(each, f"prompt_{language}")]


def guessing_scores(questions: Sequence[Question], language: str) -> dict[str, float]:
    """Each trick's expected share of right answers, choosing at random among the options that it leaves."""
    totals: defaultdict[str, float] = defaultdict(float)
    for question in questions:
        for trick, picks in _picks(question, language):
            totals[trick] += sum(question.options[index]["is_right"] for index in picks) / len(picks)
    return {trick: total / len(questions) for trick, total in totals.items()}


def _picks(question: Question, language: str) -> Iterator[tuple[str, list[int]]]:
    texts = [option[f"text_{language}"].replace("`", "") for option in question.options]

    lengths = [len(text) for text in texts]
    for rank, length in enumerate(sorted(lengths, reverse=True), start=1):
        yield "longest" if rank == 1 else f"length rank {rank}", _indexes_of(length, lengths)

    asked = content_words(getattr(question, f"prompt_{language}"))
    shared = [len(asked & content_words(text)) for text in texts]
    yield "shared words", _indexes_of(max(shared), shared)

    is_absolute = [bool(ABSOLUTE.search(text)) for text in texts]
    yield "no absolutes", _indexes_of(min(is_absolute), is_absolute)


def _indexes_of(wanted: int, values: Sequence[int]) -> list[int]:
    return [index for index, value in enumerate(values) if value == wanted]
