"""What becomes of games when a player or a class changes hands."""

from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.guests import guest_merging
from accounts.models import User
from classroom.models import Classroom
from live.joining import hand_over
from live.models import Player


@receiver(guest_merging)
def keep_places(guest: User, account: User, **kwargs: Any) -> None:
    for player in Player.objects.filter(user=guest).order_by("precedence"):
        hand_over(player, account)


@receiver(pre_delete, sender=Classroom)
def leave_games_with_instructor(instance: Classroom, **kwargs: Any) -> None:
    """Or they would fall back to whoever hosted them before the class was handed over."""
    instance.games.update(host=instance.instructor)
