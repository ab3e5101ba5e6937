"""The pages for a request that is past a limit, and for a failure on the server."""

import errno
import sqlite3
import sys
from http import HTTPStatus

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse, QueryDict
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views import defaults

from accounts.middleware.limits import refuse

_POSTGRESQL_DISK_FULL = "53100"


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django calls a form that is too large a bad request, and does not say what the limit is."""
    if isinstance(exception, RequestDataTooBig):
        return too_large(request, settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
    if isinstance(exception, TooManyFieldsSent):
        text = _("That was not saved, because a form can have at most %(limit)s fields.")
        return _refuse(request, text % {"limit": settings.DATA_UPLOAD_MAX_NUMBER_FIELDS})
    if isinstance(exception, TooManyFilesSent):
        text = _("That was not saved, because at most %(limit)s files can be sent at once.")
        return _refuse(request, text % {"limit": settings.DATA_UPLOAD_MAX_NUMBER_FILES})
    return defaults.bad_request(request, exception)


def too_large(request: HttpRequest, limit: int) -> HttpResponse:
    text = _("That was not saved, because it is larger than the limit of %(limit)s MB.")
    return _refuse(request, text % {"limit": f"{limit / 2**20:g}"})


def for_instructors_only(request: HttpRequest, limit: int) -> HttpResponse:
    """The sender is most likely an instructor whose session has ended."""
    text = _("That was not saved. To send files of more than %(limit)s MB, sign in as an instructor first.")
    return _refuse(request, text % {"limit": f"{limit / 2**20:g}"})


def _refuse(request: HttpRequest, text: str) -> HttpResponse:
    # The page may look at the request's fields, which would fail again.
    request.GET = request.POST = QueryDict()
    return refuse(request, text, status=HTTPStatus.REQUEST_ENTITY_TOO_LARGE)


def server_error(request: HttpRequest) -> HttpResponse:
    """Explains a full disk. Any other failure gets Django's generic page."""
    if _is_disk_full(sys.exception()):
        return HttpResponse(render_to_string("507.html"), status=507)
    return defaults.server_error(request)


def _is_disk_full(error: BaseException | None) -> bool:
    return error is not None and (
        getattr(error, "sqlite_errorcode", None) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE)
        or getattr(error, "sqlstate", None) == _POSTGRESQL_DISK_FULL
        or getattr(error, "errno", None) == errno.ENOSPC
        or _is_disk_full(error.__cause__ or error.__context__)
    )
