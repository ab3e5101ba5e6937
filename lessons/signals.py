"""Keeps stored pages and progress right when something else changes."""

from typing import Any

from django.db.models.signals import post_delete, pre_save
from django.dispatch import receiver

from accounts.guests import guest_merging
from accounts.models import User
from content.catalogue import clear_renderings
from content.languages import in_each_language
from content.models import Article
from lessons.models import Card, Lesson, LessonProgress


@receiver(pre_save, sender=Lesson)
@receiver(pre_save, sender=Card)
def clear_affected_renderings(sender: type[Article], instance: Article, **kwargs: Any) -> None:
    """Rendering is slow, so an edit clears only the stored pages that it can affect."""
    names = in_each_language("name" if sender is Card else "title")
    linked_by = ("pk", "slug", "is_draft", "visibility", "owner_id", *names)
    if not sender._default_manager.filter(**{name: getattr(instance, name) for name in linked_by}).exists():
        clear_renderings()
    elif sender is Card:
        Lesson.objects.filter(rendered__icontains=instance.slug).update(rendered={})


@receiver(post_delete, sender=Lesson)
@receiver(post_delete, sender=Card)
def clear_links_to_deleted(**kwargs: Any) -> None:
    clear_renderings()


@receiver(guest_merging)
def combine_progress(guest: User, account: User, **kwargs: Any) -> None:
    LessonProgress.objects.combine(guest, account)
