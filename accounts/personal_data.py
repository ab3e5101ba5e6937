"""Everything that is stored about a user, found by following relations so that no app is forgotten."""

import base64
from collections.abc import Iterator
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db import models

from accounts.models import User


class DataEncoder(DjangoJSONEncoder):
    def default(self, o: Any) -> Any:
        return base64.b64encode(o).decode() if isinstance(o, bytes | memoryview) else super().default(o)


def personal_data(user: User) -> dict[str, Any]:
    """The account, and by model the rows that point at it, with the rows that are parts of those.

    A model that has something to hold back, such as an answer key, gives its query set a `for_download`.
    """
    account = dict(User.objects.values().get(pk=user.pk))
    del account["password"]

    tables: dict[str, dict[Any, Any]] = {}
    for rows in _pointing_at(User.objects.filter(pk=user.pk)):
        shown = rows.for_download() if hasattr(rows, "for_download") else rows
        for row in shown.annotate(**_names_of_related(rows.model)).order_by("pk").values():
            tables.setdefault(rows.model._meta.label_lower, {})[row[rows.model._meta.pk.attname]] = row
    return {"account": account} | {label: list(rows.values()) for label, rows in sorted(tables.items())}


def _names_of_related(model: type[models.Model]) -> dict[str, models.F]:
    """Adds slugs and titles beside ids such as `lesson_id`, which mean nothing outside the site."""
    return {
        f"{field.name}_{label.name}": models.F(f"{field.name}__{label.name}")
        for field in model._meta.fields
        if isinstance(field, models.ForeignKey)
        for label in field.target_field.model._meta.fields
        if label.name.partition("_")[0] in ("slug", "title", "name")
    }


def _pointing_at(
    parents: models.QuerySet[Any], path: tuple[type, ...] = ()
) -> Iterator[models.QuerySet[Any]]:
    """Beyond the first level, follows only rows that are deleted with their parent and have no user."""
    for relation in parents.model._meta.get_fields(include_hidden=True):
        if not isinstance(relation, models.ManyToOneRel) or (model := relation.field.model) in path:
            continue
        is_part = relation.on_delete is models.CASCADE
        if path and (not is_part or _names_a_user(model)):
            continue
        rows = model._default_manager.filter(**{f"{relation.field.name}__in": parents})
        yield rows
        if is_part:
            yield from _pointing_at(rows, (*path, model))


def _names_a_user(model: type[models.Model]) -> bool:
    return any(field.related_model is User for field in model._meta.fields)
