"""The filters of lists of content."""

from typing import Any

from django.contrib import admin
from django.db.models import Exists, OuterRef, Q, QuerySet, Value
from django.db.models.functions import Concat
from django.utils.translation import gettext_lazy as _

from accounts.models import Visibility
from content.languages import LANGUAGES
from content.models import Content, Original
from content.models.base import SHARED


def has_newer_original(model: type[Content]) -> Q:
    originals = Original.objects.filter(key=Concat(Value(model.key_for("")), OuterRef("slug")))
    return ~Q(bundled_hash="") & Q(Exists(originals.exclude(digest=OuterRef("bundled_hash"))))


class ConditionFilter(admin.SimpleListFilter):
    """Offers named conditions."""

    def conditions(self, request: Any, model_admin: Any) -> dict[str, tuple[Any, Q]]:
        """By the value in the address, a label and its condition."""
        raise NotImplementedError

    def lookups(self, request: Any, model_admin: Any) -> list[tuple[str, Any]]:
        self.offered = self.conditions(request, model_admin)
        return [(value, label) for value, (label, _condition) in self.offered.items()]

    def queryset(self, request: Any, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if (value := self.value()) is None:
            return queryset
        return queryset.filter(self.offered[value][1]) if value in self.offered else queryset.none()


class StatusFilter(ConditionFilter):
    title = _("status")
    parameter_name = "status"

    def conditions(self, request: Any, model_admin: Any) -> dict[str, tuple[Any, Q]]:
        return {
            "draft": (_("Draft"), Q(is_draft=True)),
            "private": (_("Private"), Q(is_draft=False, visibility=Visibility.PRIVATE)),
            "published": (_("Published"), Q(is_draft=False, visibility=Visibility.PUBLIC)),
        }


class OwnerFilter(ConditionFilter):
    title = _("owner")
    parameter_name = "whose"

    def conditions(self, request: Any, model_admin: Any) -> dict[str, tuple[Any, Q]]:
        return {"mine": (_("Mine"), Q(owner=request.user)), "shared": (_("The shared course"), SHARED)}


class AttentionFilter(ConditionFilter):
    title = _("what needs attention")
    parameter_name = "attention"

    def conditions(self, request: Any, model_admin: Any) -> dict[str, tuple[Any, Q]]:
        missing = Q.create([(f"{model_admin.title_field}_{language}", "") for language in LANGUAGES], Q.OR)
        return {
            "untranslated": (_("In one language"), missing),
            "outdated": (_("Translation is older"), ~Q(outdated_language="")),
            "newer": (_("Newer version bundled"), has_newer_original(model_admin.model)),
        }
