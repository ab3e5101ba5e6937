"""Rejects a request from a page that was rendered for another user or an ended session."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from accounts.resubmission import session_ended
from accounts.stamps import is_from_ended_session, session_users

# Tells requests.js who is signed in. The server never trusts it.
USERS_COOKIE = "users"
# These work whichever user the page was rendered for.
FOR_ANY_USER = {"set_language", "sign_in", "sign_out", "sign_up", "login", "logout"}


class PageUserMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, view: Callable[..., Any], *args: Any) -> HttpResponse | None:
        is_exempt = request.resolver_match and request.resolver_match.url_name in FOR_ANY_USER
        return session_ended(request) if not is_exempt and is_from_ended_session(request) else None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # Back must ask the server: the page's progress may have changed, or its reader signed out.
        if "Cache-Control" not in response:
            add_never_cache_headers(response)
        users = ".".join(session_users(request))
        if users != request.COOKIES.get(USERS_COOKIE, ""):
            response.set_cookie(
                USERS_COOKIE,
                users,
                max_age=settings.SESSION_COOKIE_AGE if users else 0,
                secure=settings.SESSION_COOKIE_SECURE,
                samesite="Lax",
            )
        return response
