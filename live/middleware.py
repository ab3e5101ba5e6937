"""A fast path for the requests that phones make during a game."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from live.views import phone

Handler = Callable[[HttpRequest], HttpResponse]


def serve_phones(get_response: Handler) -> Handler:
    """Call the poll and answer views directly: they are frequent, and need no session or cookie."""
    views = {reverse("live:poll"): phone.poll, reverse("live:answer"): phone.answer}

    def middleware(request: HttpRequest) -> HttpResponse:
        return views.get(request.path, get_response)(request)

    return middleware
