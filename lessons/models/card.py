"""Concept cards: one definition each, with the facts that set it apart from its neighbours."""

from typing import Any, Self

from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from content.languages import Translated, in_each_language, translated, translated_version
from content.models.base import Article, ContentQuerySet
from lessons.models.lesson import Lesson


class Category(models.TextChoices):
    RESOURCE = "resource", _("Resource kinds")
    COMPONENT = "component", _("Components")
    PROBE = "probe", _("Probes")
    QOS_CLASS = "qos-class", _("QoS classes")
    SERVICE_TYPE = "service-type", _("Service types")
    RBAC = "rbac", _("RBAC objects")
    PROJECT = "project", _("Projects")
    CONCEPT = "concept", _("Concepts")


class Scope(models.TextChoices):
    NAMESPACED = "namespaced", _("Namespaced")
    CLUSTER = "cluster", _("Cluster-wide")


class CardQuerySet(ContentQuerySet["Card"]):
    def listed(self) -> Self:
        return self.only("slug", *in_each_language("name"))


class Card(Article):
    authored_fields = (
        *("category", "lesson", "aliases", "source", "facts"),
        *("api_version", "scope", "short_name", "manifest"),
        *in_each_language("name", "summary", "body"),
    )

    category = models.CharField(_("category"), max_length=20, choices=Category, default=Category.CONCEPT)
    lesson = models.ForeignKey(
        Lesson, models.SET_NULL, null=True, blank=True, related_name="cards", verbose_name=_("lesson")
    )
    name_en = models.CharField(_("name (English)"), max_length=200, blank=True)
    name_ja = models.CharField(_("name (Japanese)"), max_length=200, blank=True)
    summary_en = models.TextField(_("definition (English)"), blank=True, max_length=10_000)
    summary_ja = models.TextField(_("definition (Japanese)"), blank=True, max_length=10_000)
    body_en = models.TextField(_("text (English)"), blank=True, max_length=20_000)
    body_ja = models.TextField(_("text (Japanese)"), blank=True, max_length=20_000)
    aliases = models.CharField(
        _("aliases"), max_length=500, blank=True, help_text=_("More words for search, with commas between.")
    )
    source = models.URLField(_("official source"), max_length=500, blank=True)
    # Rows of `label_en`, `label_ja`, `value_en` and `value_ja`. Cards are compared label by label.
    facts = models.JSONField(_("facts"), default=list, blank=True)

    api_version = models.CharField(_("API version"), max_length=100, blank=True)
    scope = models.CharField(_("scope"), max_length=10, choices=Scope, blank=True)
    short_name = models.CharField(_("short name"), max_length=20, blank=True)
    manifest = models.TextField(_("minimal manifest"), blank=True, max_length=20_000)

    name = Translated()
    summary = Translated()
    body = Translated()

    objects = CardQuerySet.as_manager()

    class Meta:
        ordering = ("slug",)
        verbose_name = _("concept card")
        verbose_name_plural = _("concept cards")

    def __str__(self) -> str:
        return self.name or self.slug

    def get_absolute_url(self) -> str:
        return reverse("lessons:card", args=[self.slug])

    @property
    def html(self) -> Any:
        """The stored rendering in the reader's language; see `lessons.cards.with_html`."""
        return translated_version(self.rendered)

    def clean(self) -> None:
        if not (self.name and self.summary):
            raise ValidationError(_("Give a name and a definition in at least one language."))
        if not all(translated(fact, "label") and translated(fact, "value") for fact in self.facts or []):
            raise ValidationError({"facts": _("Each fact needs a label and a value.")})

    def names_to_index(self) -> list[str]:
        return [self.name_en, self.name_ja, self.short_name, *self.aliases.replace("、", ",").split(",")]

    def texts_to_index(self) -> list[str]:
        return [self.summary_en, self.summary_ja, self.body_en, self.body_ja]
