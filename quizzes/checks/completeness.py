"""What an instructor may leave out, and the bundled course may not."""

from collections.abc import Iterator

from content.problems import Problem
from quizzes.models import Question


def question_problems(question: Question) -> Iterator[Problem]:
    if not question.source:
        yield Problem("Name an official source.")
    if question.type.is_exam_style and len(question.options) < 4:
        yield Problem("Give four options or more.")
    explained = question.type.options_to_explain(question.options)
    if not all(option["why_en"] or option["why_ja"] for option in explained):
        yield Problem("Give each option a “why”.")
