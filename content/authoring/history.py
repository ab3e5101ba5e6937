"""The saved versions of content, which django-reversion stores.

Going back to a version takes only its authored fields, so it cannot change who owns an item or who sees
it. The rest is for `content.authoring.deleting`.
"""

from dataclasses import dataclass
from typing import Any

import reversion
from django.db.models import QuerySet
from reversion.models import Version

from accounts.models import User
from content.authoring.differences import Difference, differences
from content.models import Bundled, Content, Original


@dataclass(frozen=True)
class Step:
    version: Version
    changes: list[Difference]


def keep_history_of(model: type[Content]) -> None:
    if not reversion.is_registered(model):
        others = ("owner", "bundled_hash", "outdated_language")
        reversion.register(model, fields=(*model.authored_fields, *model.publishing_fields, *others))


def versions_of(item: Content) -> QuerySet[Version]:
    """The newest first."""
    versions: QuerySet[Version] = Version.objects.get_for_object(item).select_related("revision__user")
    return versions


def deleted_by(user: User, model: type[Content]) -> QuerySet[Version]:
    """The last version of each item. Whoever deleted it could read it then, and so may now."""
    versions: QuerySet[Version] = Version.objects.get_deleted(model).filter(revision__user=user)
    return versions.select_related("revision")


def record(*items: Content, user: User | None) -> None:
    with reversion.create_revision():
        reversion.set_user(user)
        for item in items:
            reversion.add_to_revision(item)


def record_if_missing(item: Content, user: User | None = None) -> None:
    """Record the current text unless it is the newest version. Loading and importing record none."""
    latest = versions_of(item).first()
    if latest is None or values_of(latest, type(item)) != current_values(item):
        record(item, user=user)


def current_values(item: Content) -> dict[str, Any]:
    """As a form takes them, with keys in place of related objects."""
    return {name: item.serializable_value(name) for name in item.authored_fields}


def values_of(version: Version, model: type[Content]) -> dict[str, Any]:
    return current_values(model(**version.field_dict))


def original_values(original: Original, model: type[Content]) -> dict[str, Any]:
    values = dict(original.fields)
    for name in model.authored_fields:
        related = model._meta.get_field(name).related_model
        if isinstance(related, type) and issubclass(related, Bundled):
            values[name] = (
                related._default_manager.filter(slug=values[name]).values_list("pk", flat=True).first()
            )
    return values


def steps(versions: list[Version], model: type[Content]) -> list[Step]:
    """Each version, with what it changed in the one after it in the list."""
    values = [values_of(version, model) for version in versions]
    return [
        Step(version, differences(model, older, newer))
        for version, newer, older in zip(versions, values, [*values[1:], {}], strict=False)
    ]
