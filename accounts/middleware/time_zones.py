"""Activates the time zone that the browser reports in a cookie."""

from collections.abc import Callable
from functools import cache
from zoneinfo import available_timezones

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.models import User

Handler = Callable[[HttpRequest], HttpResponse]
ZONE_COOKIE = "time_zone"

_known_zones = cache(available_timezones)


def use_learners_time_zone(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        remember_time_zone(request)
        zone = request.user.zone if request.user.is_authenticated else _reported_zone(request)
        with timezone.override(zone):
            return get_response(request)

    return middleware


def remember_time_zone(request: HttpRequest, **kwargs: object) -> None:
    """Store the zone for work done outside the learner's requests, such as marking an overdue exam."""
    user, zone = getattr(request, "user", None), _reported_zone(request)
    if isinstance(user, User) and zone and zone != user.time_zone:
        user.time_zone = zone
        User.objects.filter(pk=user.pk).update(time_zone=zone)


def _reported_zone(request: HttpRequest) -> str | None:
    name = request.COOKIES.get(ZONE_COOKIE)
    return name if name and name in _known_zones() else None
