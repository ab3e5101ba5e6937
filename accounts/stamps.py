"""Stamps each page with its user, so that a stale tab cannot save into another user's session."""

import secrets

from django.http import HttpRequest

# A plain form's hidden field, `<user>:<random>`. A script names the user in the header instead.
STAMP_FIELD = "_page"
USER_HEADER = "X-Page-User"
_MERGED_GUESTS = "merged_guests"


def new_stamp(user: str) -> str:
    return f"{user}:{secrets.token_urlsafe(12)}"


def form_stamp(request: HttpRequest) -> str | None:
    """The stamp of a plain form submission. None for a request from a script."""
    if request.method != "POST" or USER_HEADER in request.headers:
        return None
    return request.POST.get(STAMP_FIELD)


def page_user(request: HttpRequest) -> str:
    """The id of the user whose page sent this request. Empty for a visitor's page."""
    return request.headers.get(USER_HEADER) or (form_stamp(request) or "").partition(":")[0]


def session_users(request: HttpRequest) -> list[str]:
    """The id of the user, and those of the guests merged into them during this session."""
    if not request.user.is_authenticated:
        return []
    return [str(pk) for pk in (request.user.pk, *request.session.get(_MERGED_GUESTS, []))]


def remember_merged_guest(request: HttpRequest, guest_id: int) -> None:
    """Let the tabs that the guest left open keep working for the account."""
    request.session[_MERGED_GUESTS] = [*request.session.get(_MERGED_GUESTS, []), guest_id]


def is_from_ended_session(request: HttpRequest) -> bool:
    return page_user(request) not in ("", *session_users(request))
