"""Keeps an instructor's drafts hidden when their account is deleted."""

from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import User, Visibility
from content import registry


@receiver(pre_delete, sender=User)
def keep_drafts_hidden(instance: User, **kwargs: Any) -> None:
    """What loses its owner is shared by all instructors, unless it is private."""
    for model in () if instance.is_guest else registry.models():
        model._default_manager.filter(owner=instance, is_draft=True).update(visibility=Visibility.PRIVATE)
