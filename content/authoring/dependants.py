"""What depends on content: the rows in any app that point at it, and the texts that link to it."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from django.db import models
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from content import registry
from content.markup.links import targets_in
from content.models import Content, Image

MAX_SEARCHED_NAMES = 20


def rows_pointing_at(
    items: Sequence[models.Model], among: type[models.Model] = models.Model
) -> Iterator[tuple[Any, QuerySet[Any]]]:
    """Each foreign key to these items of one model, with the rows in which it names one of them."""
    for relation in items[0]._meta.get_fields(include_hidden=True) if items else ():
        if isinstance(relation, models.ManyToOneRel) and issubclass(relation.field.model, among):
            field = relation.field
            yield field, field.model._default_manager.filter(**{f"{field.name}__in": items}).order_by()


def attached_to(items: Sequence[Content]) -> Iterator[Any]:
    """Of each kind, the content that belongs to these."""
    return (rows for _field, rows in rows_pointing_at(items, Content))


def is_assigned(items: Sequence[Content]) -> bool:
    """Whether a class has been set any of these: a protected foreign key that is not a learner's work."""
    return any(
        field.remote_field.on_delete is models.PROTECT and not hasattr(rows.model, "user") and rows.exists()
        for field, rows in rows_pointing_at(items)
    )


def is_used_by_others(items: Sequence[Content], user: User) -> bool:
    """An author's own trial answers and attempts do not count."""
    for _field, rows in rows_pointing_at(items):
        if hasattr(rows.model, "user") and rows.exclude(user=user).exists():
            return True
    return any(rows.exclude(owner=user).exclude(owner=None).exists() for rows in attached_to(items))


def move_attached(items: Sequence[Content], competency_id: int, *, is_upgrade: bool = False) -> None:
    """Call before items move to a competency. What belongs to one follows it, unless it was placed apart.

    An upgrade places unedited bundled items itself. Moved here, they would pass for edited.
    """
    for field, rows in rows_pointing_at(items, Content):
        if hasattr(rows.model, "competency"):
            alike = rows.filter(competency=F(f"{field.name}__competency")).exclude(competency=competency_id)
            if is_upgrade:
                alike = alike.filter(
                    pk__in=[row.pk for row in alike if row.is_edited or not row.bundled_hash]
                )
            alike.update(competency=competency_id, updated_at=timezone.now())


def linking_to(items: Sequence[Content | Image]) -> list[Content]:
    """The other content whose texts link to any of these, or show it."""
    pages: list[Any] = [item for item in items if hasattr(item, "get_absolute_url")]
    targets = {page.get_absolute_url() for page in pages}
    targets |= {page.bundle_key for page in pages if isinstance(page, Content)}
    names = [page.slug if isinstance(page, Content) else page.name for page in pages]
    own = set(pages)
    return [
        other
        for model in registry.models()
        if pages
        for other in _mentioning(model, names)
        if other not in own and not targets.isdisjoint(_targets_in(other))
    ]


def _text_fields(model: type[Content]) -> list[str]:
    kinds = (models.TextField, models.JSONField)
    return [name for name in model.authored_fields if isinstance(model._meta.get_field(name), kinds)]


def _mentioning(model: type[Content], names: Collection[str]) -> Iterator[Content]:
    """For many names, reading everything is quicker than searching for each."""
    fields = _text_fields(model)
    rows = model._default_manager.all() if fields else model._default_manager.none()
    if len(names) <= MAX_SEARCHED_NAMES:
        rows = rows.filter(
            Q.create([(f"{field}__icontains", name) for field in fields for name in names], Q.OR)
        )
    return rows.iterator()


def _targets_in(item: Content) -> Iterator[str]:
    return targets_in("\n".join(str(getattr(item, name)) for name in _text_fields(type(item))))
