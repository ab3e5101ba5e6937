"""What can be done to many items at once. Each action gets only items that the user may edit."""

from collections.abc import Sequence
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpResponse
from django.template.response import TemplateResponse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.http import LearnerRequest
from content.authoring import notices
from content.authoring.deleting_admin import DeletingAdmin
from content.authoring.dependants import move_attached
from content.catalogue import clear_renderings
from content.models import Article

# For the actions that handle items one by one.
MAX_SELECTED = 100
Items = QuerySet[Any]


@admin.action(description=_("Put in order…"), permissions=["change"])
def arrange(model_admin: DeletingAdmin[Any], request: LearnerRequest, items: Items) -> HttpResponse | None:
    """The items swap the places that they hold, so those that are not selected keep theirs."""
    if is_too_many(request, items):
        return None
    by_key = {str(item.pk): item for item in items.order_by("order", "slug")}
    if "confirmed" not in request.POST:
        return ask(model_admin, request, gettext("Put in order"), items=by_key.values())

    arranged = [by_key[key] for key in dict.fromkeys(request.POST.getlist("place")) if key in by_key]
    place = -1
    for item, held in zip(arranged, sorted(item.order for item in arranged), strict=True):
        item.order = place = max(held, place + 1)
    items.model.objects.bulk_update(arranged, ["order"])
    model_admin.message_user(request, gettext("The order was saved."))
    return None


def ask(model_admin: DeletingAdmin[Any], request: LearnerRequest, title: str, **context: Any) -> HttpResponse:
    """A page that asks for more, and then sends the same action again with `confirmed`."""
    names = ("action", "select_across", ACTION_CHECKBOX_NAME)
    context["selection"] = [(name, value) for name in names for value in request.POST.getlist(name)]
    return TemplateResponse(
        request, "content/authoring/action.html", model_admin.context(request, title) | context
    )


def is_too_many(request: LearnerRequest, items: Items) -> bool:
    if items.count() <= MAX_SELECTED:
        return False
    messages.error(request, gettext("Select at most %d for this.") % MAX_SELECTED)
    return True


def controlled(request: LearnerRequest, items: Items) -> list[Any]:
    """The items that the user may publish or unpublish. An error message says if any are left out."""
    allowed = [item for item in items if item.is_controlled_by(request.user)]
    if len(allowed) < len(items):
        messages.error(request, notices.ONLY_THE_OWNER)
    return allowed


@transaction.atomic
def update_all(items: Sequence[Any], **values: Any) -> int:
    if not items:
        return 0
    if isinstance(items[0], Article):
        clear_renderings()
    if "competency" in values:
        move_attached(items, values["competency"].pk)
    rows: Items = type(items[0]).objects.filter(pk__in=[item.pk for item in items])
    return rows.update(updated_at=timezone.now(), **values)
