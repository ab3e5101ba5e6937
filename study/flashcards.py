"""Which flashcard comes next."""

from datetime import datetime, timedelta

import fsrs
from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from lessons.cards import with_html
from lessons.models import Card, LessonProgress, Reader
from study.models import CardMemory
from study.models.plan import exam_date_of

# Asked again any sooner, a forgotten card would only test the eye.
REST = timedelta(minutes=2)


class Deck:
    """The published cards, of one category or of all, as one learner remembers them."""

    def __init__(self, reader: Reader, category: str = "", *, now: datetime) -> None:
        self.reader, self.now = reader, now
        self._cards = Card.objects.published().filter(Q(category=category) if category else Q())
        self._memories = CardMemory.objects.filter(user=reader.pk)
        exam_date = exam_date_of(reader, now=now)
        self.due = self._memories.due(now=now, exam_date=exam_date).filter(card__in=self._cards)

    @property
    def new(self) -> QuerySet[Card]:
        return self._cards.exclude(pk__in=self._memories.values("card"))

    def next(self) -> CardMemory | None:
        """What is due, then what is new, with the cards just forgotten waiting their turn."""
        due = self.due.select_related("card")
        memory = due.filter(reviewed_at__lte=self.now - REST).first() or self._next_new() or due.first()
        if memory:
            with_html([memory.card])
        return memory

    def _next_new(self) -> CardMemory | None:
        """Cards of the lessons that the learner has opened come first, in the order of the course."""
        opened = LessonProgress.objects.filter(user=self.reader.pk).values("lesson")
        cards = self.new.alias(is_met=Q(lesson__in=opened))
        card = cards.order_by(F("is_met").desc(nulls_last=True), "lesson", "slug").first()
        return CardMemory(card=card) if card else None


def rating_choices(memory: CardMemory, *, now: datetime) -> list[tuple[int, str, str]]:
    """Each rating's value, its name, and when it would bring the card back."""
    names = {
        fsrs.Rating.Hard: pgettext("recall", "Hard"),
        fsrs.Rating.Good: pgettext("recall", "Good"),
        fsrs.Rating.Easy: pgettext("recall", "Easy"),
    }
    choices = [(fsrs.Rating.Again.value, pgettext("recall", "Forgot"), _("again today"))]
    for rating, name in names.items():
        days = (memory.forecast(rating, now=now).due - now).days
        choices.append((rating.value, name, ngettext("in %d day", "in %d days", days) % days))
    return choices
