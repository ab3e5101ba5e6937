"""Shows a form again, ready to resubmit, when its session or CSRF token has expired."""

from http import HTTPStatus

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views import csrf

from accounts.stamps import STAMP_FIELD, form_stamp, is_from_ended_session, new_stamp, page_user


def session_ended(request: HttpRequest) -> HttpResponse:
    if form_stamp(request) is None:
        refusal = _("You are no longer signed in, so that was not saved.")
        response: HttpResponse = JsonResponse({"refusal": refusal}, status=HTTPStatus.UNAUTHORIZED)
    else:
        response = _offer_to_resubmit(request, HTTPStatus.UNAUTHORIZED)
    response["WWW-Authenticate"] = "Cookie"
    return response


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Signing in from another tab outdates a form's token. Another site's form is never offered again."""
    if request.headers.get("Origin") == f"{request.scheme}://{request.get_host()}":
        if is_from_ended_session(request):
            return session_ended(request)
        if form_stamp(request) is not None:
            return _offer_to_resubmit(request, HTTPStatus.FORBIDDEN)
    return csrf.csrf_failure(request, reason)


def _offer_to_resubmit(request: HttpRequest, status: HTTPStatus) -> HttpResponse:
    """Passwords are left out, since whoever sits at this browser next could read them."""
    fields = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name not in (STAMP_FIELD, "csrfmiddlewaretoken") and "password" not in name
    ]
    context = {
        "has_ended": status == HTTPStatus.UNAUTHORIZED,
        "fields": [*fields, (STAMP_FIELD, new_stamp(page_user(request)))],
        "texts": [value for _name, value in fields if _is_prose(value)],
    }
    # Rendered for no user, so that signing in from another tab does not reload it.
    return render(request, "accounts/resubmit.html", context | {"user": AnonymousUser()}, status=status)


def _is_prose(value: str) -> bool:
    """Whether the user wrote it and may want to copy it, unlike an id, a token or a choice."""
    return len(value.split()) > 1 or not value.isascii()
