"""Finds and ranks what a query names, in each of `SOURCES`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from django.core.cache import cache
from django.db.models import Case, Expression, Q, Value, When
from django.db.models.functions import Greatest, Least, Length, Replace
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers
from django_stubs_ext import StrOrPromise

from accounts.http import Request
from content.markup.renderer import plain_text
from content.models import ContentQuerySet
from content.searching import compact, search_terms
from kcna.search.spelling import Vocabulary
from labs.models import Lab
from lessons.cards import with_html
from lessons.models import Card, Lesson

MAX_QUERY_LENGTH = 100
RESULTS_PER_SOURCE = 8
# New text is found at once. Only the correction of its misspellings waits this long.
VOCABULARY_SECONDS = 600


@dataclass(frozen=True)
class Source:
    """A searchable kind of `Article`: its public items, and how to describe each result."""

    label: StrOrPromise
    articles: ContentQuerySet[Any]
    describe: Callable[[list[Any]], list[str]]


SOURCES = (
    Source(
        _("Concept cards"),
        Card.objects.published().defer("search_text"),
        lambda cards: [plain_text(card.html["summary"]) for card in with_html(cards)],
    ),
    Source(
        _("Lessons"),
        Lesson.objects.published().listed(),
        lambda lessons: [lesson.summary for lesson in lessons],
    ),
    Source(_("Labs"), Lab.objects.published().listed(), lambda labs: [lab.summary for lab in labs]),
)


@require_safe
@vary_on_headers("HX-Request")
def search(request: Request) -> HttpResponse:
    query = request.GET.get("q", "")[:MAX_QUERY_LENGTH].strip()
    groups, meant = [], ""
    if search_terms(query):
        meant = _vocabulary().meant(query)
        wordings = [query, meant, *_full_names(query, meant)]
        groups = [(source.label, items) for source in SOURCES if (items := _find(source, wordings))]
    correction = meant if search_terms(meant) != search_terms(query) else ""
    template = "kcna/search.html#results" if request.htmx else "kcna/search.html"
    return render(request, template, {"query": query, "correction": correction, "groups": groups})


def _vocabulary() -> Vocabulary:
    vocabulary: Vocabulary | None = cache.get(__name__)
    if vocabulary is None:
        indexes = (source.articles.values_list("search_names", "search_text") for source in SOURCES)
        vocabulary = Vocabulary(chain.from_iterable(indexes))
        cache.set(__name__, vocabulary, VOCABULARY_SECONDS)
    return vocabulary


def _full_names(*wordings: str) -> list[str]:
    """`svc` is a name of the card Service, so it also finds what says only "Service"."""
    is_named = Q(*(Q(search_names__contains=f"|{compact(each)}|") for each in wordings), _connector=Q.OR)
    cards = Card.objects.published().filter(is_named)
    return [name for names in cards.values_list("name_en", "name_ja")[:2] for name in names if name]


def _find(source: Source, wordings: Sequence[str]) -> list[tuple[Any, str]]:
    """A match in the name comes first, and then the text that says it most often."""
    names = list(dict.fromkeys(filter(None, map(compact, wordings))))
    terms = list(dict.fromkeys(filter(None, (tuple(search_terms(wording)) for wording in wordings))))
    matches = Q(*(Q(search_names__contains=f"|{name}") for name in names), _connector=Q.OR)
    for each in terms:
        matches |= Q(*(Q(search_text__contains=term) for term in each))

    fits = [When(fit, then=place) for place, fit in enumerate(_name_fits(names))]
    rank = Case(*fits, default=len(fits))
    mentions = Greatest(0, *(_mentions(each) for each in terms))
    found = list(source.articles.filter(matches).order_by(rank, mentions.desc(), "slug")[:RESULTS_PER_SOURCE])
    return list(zip(found, source.describe(found), strict=True))


def _name_fits(names: Sequence[str]) -> Iterator[Q]:
    """Matches, best first: the item's main name, another of its names, a prefix, a substring."""
    for lookup, pattern in (
        ("startswith", "|{}|"),
        ("contains", "|{}|"),
        ("contains", "|{}"),
        ("contains", "{}"),
    ):
        for name in names:
            yield Q(**{f"search_names__{lookup}": pattern.format(name)})


def _mentions(terms: Sequence[str]) -> Expression:
    """How much of the text is taken up by the rarest of the terms."""
    lengths = [Length("search_text") - Length(Replace("search_text", Value(term))) for term in terms]
    return Least(*lengths) if len(lengths) > 1 else lengths[0]
