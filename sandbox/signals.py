"""Keeps sandboxes' names distinct when a guest signs in to an account."""

from typing import Any

from django.dispatch import receiver

from accounts.guests import guest_merging
from accounts.models import User
from sandbox.creating import free_name
from sandbox.models import Sandbox


@receiver(guest_merging)
def rename_duplicates(guest: User, account: User, **kwargs: Any) -> None:
    """Both are likely to have a "My sandbox", and the list tells sandboxes apart only by name."""
    theirs = set(Sandbox.objects.open_to(account).listed().values_list("name", flat=True))
    joining = list(Sandbox.objects.open_to(guest).listed().only("name"))
    taken = theirs | {sandbox.name for sandbox in joining}
    for sandbox in joining:
        if sandbox.name in theirs:
            sandbox.name = free_name(sandbox.name, taken)
            sandbox.save(update_fields=["name"])
            taken.add(sandbox.name)
