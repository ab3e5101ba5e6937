"""Renders cards, compares them, and checks what they say about a kind against the simulator."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from django.db import transaction
from django.utils.html import format_html
from django.utils.translation import gettext as _

from content.catalogue import Catalogue
from content.languages import translated
from content.markup.code import code_block
from content.markup.renderer import Renderer
from content.problems import Problem
from lessons.models import Card, Scope
from simulator import Cluster
from simulator.objects import BUILT_IN


def with_html(cards: Iterable[Card]) -> list[Card]:
    """The cards, each with its `html`. Those that have none stored are rendered now, and it is kept."""
    cards = list(cards)
    if missing := [card for card in cards if not card.rendered]:
        renderings = Catalogue.published().render(missing, render_card)
        with transaction.atomic():
            for card, rendering in zip(missing, renderings, strict=True):
                card.store_rendering(rendering.versions)
    return cards


def render_card(card: Card, renderer: Renderer) -> dict[str, Any]:
    facts = _facts_of_kind(card) if card.api_version else {}
    facts |= {translated(fact, "label"): renderer.inline(translated(fact, "value")) for fact in card.facts}
    return {
        "name": card.name,
        "url": card.get_absolute_url(),
        "summary": renderer.inline(card.summary),
        "body": renderer.block(card.body),
        "facts": list(facts.items()),
        "manifest": card.manifest and code_block(card.manifest, "yaml"),
    }


def _facts_of_kind(card: Card) -> dict[str, str]:
    return {
        _("API version"): format_html("<code>{}</code>", card.api_version),
        _("Scope"): card.get_scope_display(),
        _("Short name"): card.short_name and format_html("<code>{}</code>", card.short_name),
    }


def comparison(cards: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """Rendered cards as a table: a row each, and a column for each fact that most of them give."""
    labels = Counter(label for card in cards for label, _value in card["facts"])
    shared = [label for label, count in labels.items() if count > len(cards) / 2]
    rows = [(card, [dict(card["facts"]).get(label, "") for label in shared]) for card in cards]
    return {"labels": shared, "rows": rows}


def card_problems(card: Card, catalogue: Catalogue) -> Iterator[Problem]:
    yield from catalogue.render([card], render_card)[0].problems
    if card.api_version:
        yield from _kind_problems(card)


def _kind_problems(card: Card) -> Iterator[Problem]:
    kind = BUILT_IN.get(card.name_en or card.name_ja)
    if kind is None:  # A custom resource, such as a Gateway, of which a fresh cluster knows nothing.
        return

    expected = {
        "api_version": [kind.api_version],
        "scope": [Scope.NAMESPACED.value if kind.namespaced else Scope.CLUSTER.value],
        "short_name": list(kind.short_names) or [""],
    }
    for field, values in expected.items():
        if getattr(card, field) not in values:
            yield Problem(_("In Kubernetes this is “%s”.") % values[0], field=field)

    if card.manifest:
        cluster = Cluster(files={"card.yaml": card.manifest})
        result = cluster.run("kubectl apply -f card.yaml")
        if result.exit_code or f"{kind.qualified_name}/" not in result.stdout:
            message = _("This does not create an object of this kind: %s") % (result.stderr or result.stdout)
            yield Problem(message.strip(), field="manifest")
