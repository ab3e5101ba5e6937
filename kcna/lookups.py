"""Makes an id that is too large for the database match nothing, wherever it was typed."""

from typing import Any

from django.core.exceptions import EmptyResultSet
from django.db.models import BigIntegerField
from django.db.models.fields.related_lookups import RelatedExact
from django.db.models.lookups import In


class StorableKey(RelatedExact):
    """Django does this for integer fields but not for foreign keys, where SQLite would raise an error."""

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        if _is_too_large(self.rhs):
            raise EmptyResultSet
        return super().as_sql(compiler, connection)


class StorableKeys(In):
    """The same for `pk__in`, which is how a form looks up the choices of a multiple select."""

    def get_prep_lookup(self) -> Any:
        keys = super().get_prep_lookup()
        return [key for key in keys if not _is_too_large(key)] if isinstance(keys, list) else keys


def _is_too_large(key: object) -> bool:
    return isinstance(key, int) and abs(key) > BigIntegerField.MAX_BIGINT
