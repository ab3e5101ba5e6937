"""Chooses what a learner practises."""

from collections.abc import Sequence
from datetime import datetime
from random import Random
from typing import Any, assert_never

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import User, Visibility
from lessons.models import Reader
from quizzes.drills import FAMILIES, drill_revision
from quizzes.models import Answer, Attempt, Mode, Question, Revision
from quizzes.models.question import QuestionQuerySet
from quizzes.revisions import revisions_of
from study.mastery import mastery_of, weak_spots
from study.models import Bookmark, QuestionMemory, Round, Source
from study.models.plan import exam_date_of
from study.posing import pose_all

ROUND_SIZE = 10
DRILLS_ALONE = 5
DRILLS_MIXED_IN = 2


class Pool:
    """The questions that one learner may practise at this moment."""

    def __init__(self, reader: Reader, *, now: datetime) -> None:
        self.reader, self.now = reader, now
        self.secret = Answer.objects.secret_from(reader, now).values("question")
        self.memories = QuestionMemory.objects.filter(user=reader.pk)

    @property
    def fresh(self) -> QuestionQuerySet:
        """Those that may be asked though the learner has never met them."""
        return Question.objects.published().for_practice().exclude(pk__in=self.secret).order_by()

    def question_ids(self, source: Source, topic: str = "") -> QuerySet[Any, int]:
        match source:
            case Source.REVIEW:
                exam_date = exam_date_of(self.reader, now=self.now)
                return self._to_revisit(self.memories.due(now=self.now, exam_date=exam_date))
            case Source.MISTAKES:
                return self._to_revisit(self.memories.filter(is_missed=True))
            case Source.BOOKMARKS:
                return self._to_revisit(Bookmark.objects.filter(user=self.reader.pk))
            case Source.WEAK:
                weak = weak_spots(mastery_of(self.reader, now=self.now))
                questions = self.fresh.filter(competency__in=[mastery.competency for mastery in weak])
            case Source.LESSON:
                questions = self.fresh.filter(lesson__slug=topic)
            case Source.COMPETENCY:
                questions = self.fresh.filter(competency__slug=topic)
            case Source.MIXED:
                questions = self.fresh
            case Source.DRILL:
                questions = self.fresh.none()
            case _:
                assert_never(source)
        return questions.values_list("pk", flat=True)

    def choose(self, source: Source, topic: str, random: Random) -> list[Revision]:
        """A round's worth: unseen questions first, then those nearest to being forgotten, and some drills."""
        families = families_for(source, topic)
        drills = (DRILLS_ALONE if source == Source.DRILL else DRILLS_MIXED_IN) if families else 0
        due_at = dict(self.memories.values_list("question", "due_at"))
        questions = list(self.question_ids(source, topic))
        random.shuffle(questions)
        questions.sort(key=lambda pk: (pk in due_at, due_at.get(pk, self.now)))

        revisions = revisions_of(questions[: ROUND_SIZE - drills])
        revisions += [_drill(random.choice(families), random) for _drill_number in range(drills)]
        random.shuffle(revisions)
        return revisions

    def _to_revisit(self, rows: QuerySet[QuestionMemory] | QuerySet[Bookmark]) -> QuerySet[Any, int]:
        """A question that is kept for exams can come back once a finished exam has shown it."""
        met = Answer.objects.marked().filter(user=self.reader.pk, attempt__mode=Mode.EXAM)
        is_shown = Q(question__is_exam_only=False) | Q(question__in=met.values("question"))
        is_published = Q(question__is_draft=False, question__visibility=Visibility.PUBLIC)
        shown = rows.filter(is_published, is_shown).exclude(question__in=self.secret)
        return shown.values_list("question", flat=True)


def families_for(source: Source, topic: str) -> list[str]:
    """The slugs of the families of drills that belong in this practice."""
    attribute = {Source.DRILL: "slug", Source.LESSON: "lesson", Source.COMPETENCY: "competency"}.get(source)
    return [slug for slug, family in FAMILIES.items() if attribute and getattr(family, attribute) == topic]


def _drill(slug: str, random: Random) -> Revision:
    return drill_revision(FAMILIES[slug], random.getrandbits(31))


@transaction.atomic
def start_round(
    learner: User, source: Source, topic: str, revisions: Sequence[Revision], random: Random
) -> Round:
    attempt = Attempt.objects.create(user=learner, mode=Mode.PRACTICE)
    pose_all(attempt, revisions, random)
    return Round.objects.create(attempt=attempt, source=source, topic=topic)
