"""Flashcards, one at a time."""

import fsrs
from django import forms
from django.http import Http404, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import reswap

from accounts.http import Request, ensure_learner
from lessons.models import Card, Category
from study.flashcards import NEW_CARDS_A_DAY, Deck
from study.models import CardMemory


class DeckForm(forms.Form):
    """A field that is not valid is left out."""

    category = forms.ChoiceField(choices=Category.choices, required=False)
    new = forms.IntegerField(min_value=1, required=False)


class RatingForm(forms.Form):
    rating = forms.IntegerField(min_value=min(fsrs.Rating), max_value=max(fsrs.Rating))
    reviews = forms.IntegerField(min_value=0)


@require_safe
def deck(request: Request) -> HttpResponse:
    in_use = set(Card.objects.published().order_by().values_list("category", flat=True).distinct())
    categories = [category for category in Category if category in in_use]
    return render(request, "study/flashcards.html", {"categories": categories, **_next_card(request)})


@require_POST
def rate(request: Request, slug: str) -> HttpResponse:
    card = Card.objects.published().listed().filter(slug=slug).first()
    if card is None:
        if not request.htmx:
            raise Http404
        # It was withdrawn while it was on the screen, so the deck moves on.
        return reswap(
            render(request, "study/flashcards.html#deck", _next_card(request), status=404), "outerHTML"
        )
    form = RatingForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest(_("Say how well you recalled the card."))
    rating, reviews = fsrs.Rating(form.cleaned_data["rating"]), form.cleaned_data["reviews"]
    CardMemory.objects.record(ensure_learner(request), card, rating, reviews=reviews, now=timezone.now())
    if request.htmx:
        return render(request, "study/flashcards.html#deck", _next_card(request))
    return redirect(reverse("study:flashcards", query=request.GET))


def _next_card(request: Request) -> dict[str, object]:
    form = DeckForm(request.GET)
    form.full_clean()
    category = form.cleaned_data.get("category", "")
    new_limit = form.cleaned_data.get("new") or NEW_CARDS_A_DAY
    deck = Deck(request.user, category, now=timezone.now(), new_limit=new_limit)
    memory = deck.next()
    return {
        "chosen": category,
        "deck": deck,
        "memory": memory,
        "ratings": deck.rating_choices(memory) if memory else [],
    }
