"""Keeps a page to the user that it was made for."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from accounts.stamps import has_outlived_session, session_users
from accounts.unsent import session_ended

# Tells requests.js whose session this is. It proves nothing to the server.
USERS_COOKIE = "users"
# These concern the browser, whoever its page was made for.
FOR_ANY_USER = {"set_language", "sign_in", "sign_out", "sign_up", "login", "logout"}


class PageUserMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, view: Callable[..., Any], *args: Any) -> HttpResponse | None:
        is_exempt = request.resolver_match and request.resolver_match.url_name in FOR_ANY_USER
        return session_ended(request) if not is_exempt and has_outlived_session(request) else None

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
