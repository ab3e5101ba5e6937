"""Keeps stored pages and progress right when something else changes."""

from typing import Any

from django.apps import apps
from django.db.models.signals import post_delete, pre_delete, pre_save
from django.dispatch import receiver

from accounts.guests import guest_merging
from accounts.models import User, Visibility
from content.languages import in_each_language
from content.models import Article, Content
from lessons.models import Card, Lesson, LessonProgress


@receiver(pre_save, sender=Lesson)
@receiver(pre_save, sender=Card)
def forget_what_changes(sender: type[Article], instance: Article, **kwargs: Any) -> None:
    """A page is dear to make again, and most edits are to a text that few other pages show."""
    names = in_each_language("name" if sender is Card else "title")
    linked_by = ("pk", "slug", "is_draft", "visibility", "owner_id", *names)
    if not sender._default_manager.filter(**{name: getattr(instance, name) for name in linked_by}).exists():
        forget_renderings()
    elif sender is Card:
        Lesson.objects.filter(rendered__icontains=instance.slug).update(rendered={})


@receiver(post_delete, sender=Lesson)
@receiver(post_delete, sender=Card)
def forget_renderings(**kwargs: Any) -> None:
    """Any page may link to what was added, renamed, hidden or deleted."""
    for model in Article.__subclasses__():
        model._default_manager.exclude(rendered={}).update(rendered={})


@receiver(pre_delete, sender=User)
def keep_drafts_hidden(instance: User, **kwargs: Any) -> None:
    """What loses its owner is shared by all instructors, unless it is private."""
    for model in () if instance.is_guest else apps.get_models():
        if issubclass(model, Content):
            model._default_manager.filter(owner=instance, is_draft=True).update(visibility=Visibility.PRIVATE)


@receiver(guest_merging)
def combine_progress(guest: User, account: User, **kwargs: Any) -> None:
    LessonProgress.objects.combine(guest, account)
