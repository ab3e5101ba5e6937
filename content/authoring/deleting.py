"""Deletes content so that it can come back whole: under its old key, with all that pointed at it."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.apps import apps
from django.db import models, transaction
from reversion.models import Version

from accounts.models import User, Visibility
from content.authoring import history
from content.authoring.dependants import rows_pointing_at
from content.authoring.slugs import free_slug
from content.models import Content, Remnant
from content.models.base import ContentT


@transaction.atomic
def delete(items: Sequence[ContentT], user: User) -> None:
    history.record(*items, user=user)
    Remnant.objects.bulk_create(_remnants_of(items))
    type(items[0])._default_manager.filter(pk__in=[item.pk for item in items]).delete()


@transaction.atomic
def restore(version: Version, model: type[ContentT], user: User) -> ContentT:
    """The item as it was when it was deleted. If it is back already, nothing changes."""
    Version.objects.select_for_update().get(pk=version.pk)
    if existing := model._default_manager.filter(pk=version.object_id).first():
        return existing

    item = model(**version.field_dict | {"id": int(version.object_id)})
    if not item.slug:  # The version dates from before they said who could see an item.
        item.slug, item.owner = free_slug(model, str(item)), user
        item.is_draft, item.visibility = True, Visibility.PRIVATE
    elif model._default_manager.filter(slug=item.slug).exists():
        item.slug, item.bundled_hash = free_slug(model, item.slug), ""
    for field in list(_dangling(model, vars(item))):
        _clear_dangling(item, field, user)
    item.save(force_insert=True)
    for remnant in Remnant.objects.filter(awaits=_key(model, item.pk)).order_by("pk"):
        _restore_remnant(remnant)
    return item


def _key(model: type[models.Model], pk: int) -> str:
    return f"{model._meta.label_lower}:{pk}"


def _remnants_of(items: Sequence[Content]) -> Iterator[Remnant]:
    for field, rows in rows_pointing_at(items):
        goes_too = field.remote_field.on_delete is models.CASCADE
        for values in rows.order_by("pk").values(*(() if goes_too else ("id", field.attname))):
            row_id = values.pop("id")
            yield _remnant(field, values, None if goes_too else row_id)


def _remnant(field: Any, values: dict[str, Any], row_id: int | None) -> Remnant:
    awaits = _key(field.related_model, values[field.attname])
    return Remnant(awaits=awaits, model_label=field.model._meta.label_lower, row_id=row_id, values=values)


def _dangling(model: type[models.Model], values: dict[str, Any]) -> Iterator[Any]:
    """The foreign keys whose targets have been deleted since."""
    for field in model._meta.fields:
        target = values.get(field.attname) if isinstance(field, models.ForeignKey) else None
        if target is not None and not field.related_model._base_manager.filter(pk=target).exists():  # type: ignore[union-attr]
            yield field


def _clear_dangling(item: Content, field: Any, user: User) -> None:
    if issubclass(field.related_model, Content):
        _remnant(field, {field.attname: getattr(item, field.attname)}, item.pk).save()
        setattr(item, field.name, None)
    elif field.related_model is User:
        item.owner = user
    else:  # Its competency is gone, so its author must place it again.
        setattr(item, field.name, None if field.null else field.related_model._default_manager.first())
        item.is_draft = True


def _restore_remnant(remnant: Remnant) -> None:
    """If it also points at another deleted item, it is kept until that one is restored."""
    model = apps.get_model(remnant.model_label)
    columns = {field.attname for field in model._meta.fields}
    values = {name: value for name, value in remnant.values.items() if name in columns}
    missing = [(field.related_model, values[field.attname]) for field in _dangling(model, values)]
    if remnant.row_id and not model._base_manager.filter(pk=remnant.row_id).exists():
        missing.append((model, remnant.row_id))

    if missing and all(issubclass(other, Content) for other, _pk in missing):
        remnant.awaits = _key(*missing[0])
        remnant.save()
        return
    if remnant.row_id:  # Unless it has been given another link meanwhile.
        model._base_manager.filter(pk=remnant.row_id, **dict.fromkeys(values)).update(**values)
    elif not missing:
        model._base_manager.create(**values)
    remnant.delete()
