"""Limits the size of a request. Django limits a form's text, but would take files however large."""

from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from kcna.errors import for_instructors_only, too_large
from kcna.middleware import Handler

# Above the largest file that any form takes, so that the form can name its own limit.
MAX_STAFF_BYTES = 64 * 2**20

# The front sets one of these on a request that it passes on without its body: to ask whether to receive a
# large one, or with the error that kept it from storing one.
SIZE_CHECK = "kcna.size_check"
FAILURE = "kcna.failure"


def limit_bodies(get_response: Handler) -> Handler:
    """Only instructors upload files. For anyone else, files count towards the limit on a form's size."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if FAILURE in request.META:
            raise request.META[FAILURE]
        length, limit = str(request.META.get("CONTENT_LENGTH", "")), settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        size = int(length) if length.isdecimal() else 0
        if size > limit and request.content_type == "multipart/form-data":
            if request.user.is_anonymous:
                return for_instructors_only(request, limit)
            if request.user.is_staff:
                limit = MAX_STAFF_BYTES
        if size > limit:
            return too_large(request, limit)
        return (
            HttpResponse(status=HTTPStatus.CONTINUE) if SIZE_CHECK in request.META else get_response(request)
        )

    return middleware
