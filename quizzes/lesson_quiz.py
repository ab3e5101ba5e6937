"""The quiz at the end of a lesson, which is shown without storing anything."""

import secrets
from collections.abc import Iterator
from datetime import datetime
from functools import cached_property
from random import Random

from django.db import transaction
from django.utils.crypto import salted_hmac

from accounts.models import User
from content.models import Reader
from lessons.models import Lesson, LessonProgress
from quizzes.asking import Asked
from quizzes.forms import ResponseForm
from quizzes.models import Answer, Attempt, Mode, Question, Revision
from quizzes.revisions import current_revisions


class LessonQuiz:
    """The lesson's questions, and the answers of the reader's open attempt at them."""

    def __init__(self, lesson: Lesson, reader: Reader, *, now: datetime, seed: str | None = None) -> None:
        self.lesson = lesson
        self.seed = secrets.token_urlsafe(8) if seed is None else seed
        attempts = list(reader.attempts.bearing_on(lesson, now)) if reader.is_authenticated else []
        self.attempt = next((attempt for attempt in attempts if attempt.mode == Mode.LESSON), None)

        # An author who previews a lesson also sees the questions that are waiting with it.
        questions = (
            Question.objects.published() if lesson.is_published else Question.objects.visible_to(reader)
        )
        if any(attempt.mode != Mode.LESSON for attempt in attempts):
            questions = questions.exclude(pk__in=Answer.objects.secret_from(reader, now).values("question"))
        self.questions = list(questions.for_practice().filter(lesson=lesson).with_revisions())
        self.question_ids = [question.pk for question in self.questions]

    @cached_property
    def answers(self) -> dict[int | None, Answer]:
        answers = self.attempt.answers.given().select_related("revision") if self.attempt else ()
        return {answer.question_id: answer for answer in answers if answer.question_id in self.question_ids}

    @property
    def right(self) -> int:
        return sum(answer.is_right for answer in self.answers.values())

    @property
    def is_finished(self) -> bool:
        return len(self.answers) == len(self.questions)

    def asked(self) -> Iterator[Asked]:
        for revision in current_revisions(self.questions):
            answer = self.answers.get(revision.question_id)
            yield Asked.of(answer) if answer else Asked(revision, self.option_order(revision))

    def option_order(self, revision: Revision) -> list[int]:
        """The page carries the seed, from which only the server can tell the order."""
        secret = salted_hmac("quizzes.option_order", f"{self.seed}:{revision.pk}")
        return revision.shuffle(Random(secret.digest()))

    def number_of(self, revision: Revision) -> int:
        return self.question_ids.index(revision.question_id or 0) + 1

    def submit(self, learner: User, revision: Revision, form: ResponseForm, *, now: datetime) -> Answer:
        """Answering the last question completes the lesson."""
        with transaction.atomic():
            self.attempt, _is_new = Attempt.objects.open().get_or_create(
                user=learner, mode=Mode.LESSON, lesson=self.lesson
            )
            answer = self.attempt.pose(revision, form.order)
            answer.submit(form.response, now=now)
        if self.is_finished:
            LessonProgress.objects.mark(learner, self.lesson, is_complete=True, now=now)
        else:
            LessonProgress.objects.visit(learner, self.lesson, now=now)
        return answer


def combine_quizzes(guest: User, account: User, *, now: datetime) -> None:
    """Where both are at a lesson's quiz, the account's attempt gets the better answer to each question.

    The other answers are kept in attempts that have ended, like those of an earlier try.
    """
    attempts = Attempt.objects.open_at_lessons().filter(lesson__isnull=False)
    of_guest = {attempt.lesson_id: attempt for attempt in attempts.filter(user=guest)}
    for kept in attempts.filter(user=account, lesson__in=of_guest).select_related("lesson"):
        assert kept.lesson
        ended = of_guest[kept.lesson_id]
        own = {answer.question_id: answer for answer in kept.answers.all()}
        offered = list(ended.answers.filter(question__isnull=False))
        better = [each for each in offered if _rank(each) > _rank(own.get(each.question_id))]
        # An attempt holds one answer to a question, so those that give way need one of their own.
        if displaced := [own[each.question_id].pk for each in better if each.question_id in own]:
            earlier = Attempt.objects.create(
                user=account,
                mode=Mode.LESSON,
                lesson=kept.lesson,
                started_at=kept.started_at,
                finished_at=now,
            )
            Answer.objects.filter(pk__in=displaced).update(attempt=earlier)
        Answer.objects.filter(pk__in=[each.pk for each in better]).update(attempt=kept, user=account)
        Attempt.objects.filter(pk=ended.pk).update(finished_at=now)

        quiz = LessonQuiz(kept.lesson, account, now=now)
        if better and quiz.answers and quiz.is_finished:
            last = max(answer.answered_at or now for answer in quiz.answers.values())
            LessonProgress.objects.mark(account, kept.lesson, is_complete=True, now=last)


def _rank(answer: Answer | None) -> float:
    return -1 if answer is None or answer.score is None else answer.score
