"""The base of the forms for content. It refuses what is wrong, and keeps what was typed."""

import copy
import json
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import islice
from typing import Any, ClassVar, Generic

from django import forms
from django.core.validators import RegexValidator
from django.db.models import Max
from django.utils import translation
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User, Visibility
from content.authoring import notices
from content.authoring.dependants import linking_to
from content.authoring.differences import Difference
from content.authoring.editors import Editor
from content.authoring.merging import fingerprints, merge, read_fingerprints
from content.authoring.rows import clean_text
from content.authoring.slugs import free_slug
from content.authoring.translations import outdated_language
from content.catalogue import Catalogue
from content.languages import LANGUAGES
from content.models import Content, Original
from content.models.base import ContentT, digest_of
from content.problems import MAX_PROBLEMS, Problem

OUTDATED = {
    "en": _("The Japanese was edited after the English. Check the translation."),
    "ja": _("The English was edited after the Japanese. Check the translation."),
}


class ContentForm(forms.ModelForm[ContentT], Generic[ContentT]):
    # The field whose value an item shares with those that it is ordered among.
    ordered_within: ClassVar[str] = "competency"
    preview_template: ClassVar[str]
    # What could take an item away from learners. In the shared course, only the site's owner changes these.
    controlled_fields: ClassVar[tuple[str, ...]] = Content.publishing_fields
    # The admin makes the class anew for each request, and sets these on it.
    author: User
    restored: Mapping[str, Any] = {}

    opened_as = forms.CharField(required=False, widget=forms.HiddenInput)
    is_draft = forms.BooleanField(label=_("Draft"), required=False, widget=forms.HiddenInput)
    is_translated = forms.BooleanField(label=_("Both languages are up to date"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.conflicts: list[Difference] = []
        self.merged_fields: list[str] = []
        # Validation changes `instance`, whether or not it is then saved.
        self.original = copy.copy(self.instance) if self.instance.pk else None
        self.is_in_control = self.original is None or self.original.is_controlled_by(self.author)
        self.stored = self.values_of(self.original) if self.original else {}
        self.initial["opened_as"] = json.dumps(fingerprints(self.stored)) if self.stored else ""
        if self.is_bound:
            self.data = self.data.copy()  # type: ignore[attr-defined]
            if self.original is None and self.data.get("opened_as"):
                # The item is gone. If it was shared, its page did not send the fields that it locked.
                self.data.setdefault("visibility", Visibility.PRIVATE)
        self._adapt_fields()
        self.initial.update(
            {name: self.restored[name] for name in self.restored if not self._is_locked(name)}
        )

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue.for_writing(self.instance)

    def problems(self) -> Iterable[Problem]:
        """What keeps `instance` from being saved. It has every field that is valid."""
        return []

    def warnings(self) -> Iterable[str]:
        """What the author should know about `instance`, and may overrule."""
        if self.instance.outdated_language:
            yield str(OUTDATED[self.instance.outdated_language])
        if "is_draft" in self.merged_fields and self.instance.is_published:
            yield gettext("This was published while you were editing, so learners see what you save.")
        if self.original and self.original.slug != self.instance.slug:
            yield from self._slug_warnings(self.original)

    def preview_context(self) -> dict[str, Any]:
        """For `preview_template`, in the active language."""
        raise NotImplementedError

    def follow_changes(self) -> None:
        """Adjust `cleaned_data` where a change to one field implies a change to another."""

    def withdraws(self) -> bool:
        """Whether saving could take the item away from learners."""
        return self.changes("is_draft")

    def changes(self, name: str) -> bool:
        """Whether saving would change this field of the stored item."""
        return (
            name in self.cleaned_data and name in self.stored and self.cleaned_data[name] != self.stored[name]
        )

    def values_of(self, item: ContentT) -> dict[str, Any]:
        return {name: getattr(item, name) for name in (*item.authored_fields, *item.publishing_fields)}

    def is_stale(self) -> bool:
        """Whether someone has saved the item since this form read it. It locks the item's row."""
        rows = type(self.instance)._default_manager.filter(pk=self.instance.pk).order_by().select_for_update()
        return [fingerprints(self.values_of(row)) for row in rows] != [fingerprints(self.stored)]

    def is_valid(self) -> bool:
        """`_resume` sends text that was left unsaved in the browser. It is shown again, not saved."""
        return super().is_valid() and "_resume" not in self.data

    def clean(self) -> dict[str, Any]:
        super().clean()
        for name, value in self.cleaned_data.items():
            self.cleaned_data[name] = clean_text(value) if isinstance(value, str) else value
        if (button := self.data.get("_continue")) in ("publish", "unpublish"):
            self.cleaned_data["is_draft"] = button == "unpublish"
        self._fill_in_blanks()
        self._merge_with_stored()
        self.follow_changes()
        if not self.is_in_control and self.withdraws():
            self.add_error(None, notices.ONLY_THE_OWNER)
        if self.original is None:
            self.instance.owner = self.author
        return self.cleaned_data

    def full_clean(self) -> None:
        super().full_clean()
        if self.is_bound:
            # A refused slug leaves none, and the checks and the preview need an address.
            self.instance.slug = self.instance.slug or "untitled"
            self._update_translation_and_bundle_state()
            self._report_problems()

    def _is_locked(self, name: str) -> bool:
        return name in self.controlled_fields and not self.is_in_control

    def _adapt_fields(self) -> None:
        for name, field in self.fields.items():
            if (language := name.rpartition("_")[2]) in LANGUAGES:
                field.widget.attrs["lang"] = language
            if isinstance(field, forms.CharField) and isinstance(field.widget, Editor):
                field.strip = False  # The first line's indentation means something.
        if slug := self.fields.get("slug"):
            slug.required = False
            slug.help_text = _("A short name for links. Made from the title, if left empty.")
            message = _("Use lower-case letters, digits and hyphens.")
            slug.validators.append(RegexValidator(r"^[a-z0-9-]+\Z", message))
        if order := self.fields.get("order"):
            order.required, order.initial, order.help_text = False, None, _("Last, if left empty.")
            if not self.instance.pk:
                self.initial["order"] = None
        for name in filter(self._is_locked, self.fields):
            self.fields[name].disabled = True
            self.fields[name].help_text = _("In the shared course, only the site's owner changes this.")

    def _fill_in_blanks(self) -> None:
        values, model = self.cleaned_data, type(self.instance)
        if values.get("slug") == "":
            with translation.override("en"):
                title = str(model(**{name: values[name] for name in values.keys() & model.authored_fields}))
            values["slug"] = self.instance.slug or free_slug(model, title)
        if "order" in values and values["order"] is None:
            siblings = model._default_manager.filter(**{self.ordered_within: values.get(self.ordered_within)})
            last = siblings.exclude(pk=self.instance.pk).aggregate(last=Max("order"))["last"]
            values["order"] = 0 if last is None else last + 1

    def _merge_with_stored(self) -> None:
        """Take what others saved meanwhile. Where it collides, ask once before overwriting it."""
        data: Any = self.data
        start = read_fingerprints(self.cleaned_data.get("opened_as", ""))
        if not self.stored:
            if start:
                data["opened_as"], data["is_draft"] = "", "True"
                self.add_error(
                    None, gettext("This was deleted or made private. Save again to add it as new.")
                )
            return

        stored = fingerprints(self.stored)
        typed = {name: self.cleaned_data[name] for name in self.stored if name in self.cleaned_data}
        outcome = merge(start, stored, fingerprints(typed))
        self.merged_fields = outcome.theirs
        self.cleaned_data |= {name: self.stored[name] for name in outcome.theirs}
        data["opened_as"] = json.dumps(start | {name: stored[name] for name in outcome.conflicts})
        for name in outcome.conflicts:
            self.conflicts.append(Difference.between(self[name].label, self.stored[name], typed[name]))
        if self.conflicts:
            message = gettext("Someone else changed this while you were editing: %s.")
            self.add_error(None, message % ", ".join(conflict.label for conflict in self.conflicts))

    def _slug_warnings(self, original: ContentT) -> Iterable[str]:
        if original.is_published and hasattr(original, "get_absolute_url"):
            yield gettext("With a new slug, the address %s stops working.") % original.get_absolute_url()
        yield from notices.broken_links(linking_to([original]), self.author)

    def _update_translation_and_bundle_state(self) -> None:
        """Whether a translation lags, and whether upgrades may update the item."""
        item = self.instance
        authored = item.authored()
        item.outdated_language = outdated_language(self.stored, authored, item.outdated_language)
        originals = Original.objects.filter(key=item.bundle_key, digest=digest_of(authored))
        is_reset = bool(item.bundled_hash) and originals.exists()
        if is_reset:
            item.bundled_hash = digest_of(authored)
        if is_reset or self.cleaned_data.get("is_translated"):
            item.outdated_language = ""

    def _report_problems(self) -> None:
        invalid = set(self.errors)
        for problem in islice(dict.fromkeys(self.problems()), MAX_PROBLEMS):
            if problem.field not in invalid:
                message = gettext("Line %(line)d: %(message)s") if problem.line > 1 else "%(message)s"
                place = {"line": problem.line, "message": problem.message}
                self.add_error(problem.field or None, forms.ValidationError(message, "at_line", place))
