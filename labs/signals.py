"""Merges a guest's lab attempts into their account."""

from typing import Any

from django.dispatch import receiver

from accounts.guests import guest_merging
from accounts.models import User
from labs.models import LabAttempt
from sandbox.models import Sandbox


@receiver(guest_merging)
def combine_attempts(guest: User, account: User, **kwargs: Any) -> None:
    """If both have started a lab, the cluster used last stays in it. The other becomes a sandbox."""
    under_way = LabAttempt.objects.current().filter(user__in=[guest, account]).defer("snapshot")
    kept: dict[int, LabAttempt] = {}
    for attempt in under_way.order_by("-sandbox__used_at"):
        latest = kept.setdefault(attempt.lab_id, attempt)
        if attempt == latest:
            continue
        assert attempt.sandbox_id
        assert latest.sandbox_id
        # Help that either has seen stays seen.
        latest.hints_shown = max(latest.hints_shown, attempt.hints_shown)
        latest.saw_solution |= attempt.saw_solution
        latest.helped_at = max(filter(None, (latest.helped_at, attempt.helped_at)), default=None)
        latest.save(update_fields=["hints_shown", "saw_solution", "helped_at"])
        set_aside = Sandbox.objects.filter(pk=attempt.sandbox_id)
        unopened = Sandbox.objects.filter(pk=latest.sandbox_id, why_opened_at=None)
        unopened.update(why_opened_at=set_aside.values("why_opened_at"))
        set_aside.update(page_url="", withholds_why=False)
        LabAttempt.objects.filter(pk=attempt.pk).update(sandbox=None)
