"""What deleting an item took with it."""

from django.core.serializers.json import DjangoJSONEncoder
from django.db import models


class Remnant(models.Model):
    """A row that was deleted with an item, or a link to the item that was cut, until the item is restored."""

    # The deleted item, as `app.model:id`.
    awaits = models.CharField(max_length=120, db_index=True)
    model_label = models.CharField(max_length=100)
    # The row that lost a link. Empty if the whole row went.
    row_id = models.BigIntegerField(null=True)
    # By column.
    values = models.JSONField(encoder=DjangoJSONEncoder)

    def __str__(self) -> str:
        return self.awaits
