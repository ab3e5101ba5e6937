"""The names of the types of question."""

from django.db import models
from django.utils.translation import gettext_lazy as _


class Kind(models.TextChoices):
    SINGLE = "single", _("Single choice")
    MULTIPLE = "multiple", _("Several choices")
    TRUE_FALSE = "true-false", _("True or false")
    SHORT = "short", _("Short answer")
    ORDER = "order", _("Ordering")
    MATCH = "match", _("Matching")
