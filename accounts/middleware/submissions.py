"""A form that is sent twice acts once: the repeat gets the redirect that the first one got."""

import json
import time
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin

from accounts.models import Submission
from accounts.stamps import form_stamp

REMEMBERED_FOR = timedelta(minutes=10)
# A first request that has not finished by then is taken to have died with its worker.
FIRST_REQUEST_TIMEOUT = timedelta(seconds=20)
POLL_SECONDS = 0.05


class SubmissionMiddleware(MiddlewareMixin):
    """It stands after the CSRF check, which a repeat must pass too, and outside sessions and messages.

    A browser abandons the first request when it sends the second, so the repeat needs its cookies as well.
    """

    def process_view(self, request: HttpRequest, *args: Any) -> HttpResponse | None:
        if form_stamp(request) is None:
            return None
        submission = request.META["accounts.submission"] = _claim_or_wait(_digest(request))
        return HttpResponseRedirect(submission.location) if submission.location else None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        submission: Submission | None = request.META.get("accounts.submission")
        if submission is None:
            return response
        row = Submission.objects.filter(pk=submission.pk)
        if submission.location:
            for cookie in submission.cookies:
                response.cookies.load(cookie)
        elif isinstance(response, HttpResponseRedirect):
            cookies = [cookie.OutputString() for cookie in response.cookies.values()]
            row.update(location=response.url, cookies=cookies)
        else:
            # The form was refused, or gave a page or a file. It may be sent again.
            row.delete()
        return response


def _digest(request: HttpRequest) -> str:
    """The fields include the page's stamp. The digest is keyed, because they may include a password."""
    fields = [field for field in request.POST.lists() if field[0] != "csrfmiddlewaretoken"]
    files = [(name, file.name, file.size) for name, chosen in request.FILES.lists() for file in chosen]
    sent = json.dumps([request.get_full_path(), fields, files])
    return salted_hmac(__name__, sent, algorithm="sha256").hexdigest()


def _claim_or_wait(digest: str) -> Submission:
    """Record a new submission, or wait for an identical earlier one to finish and return that."""
    while True:
        now = timezone.now()
        with transaction.atomic():
            Submission.objects.filter(sent_at__lt=now - REMEMBERED_FOR).delete()
            Submission.objects.filter(
                digest=digest, location="", sent_at__lt=now - FIRST_REQUEST_TIMEOUT
            ).delete()
            submission, is_first = Submission.objects.get_or_create(digest=digest)
        if is_first or submission.location:
            return submission
        time.sleep(POLL_SECONDS)
