"""Turns a limit that was reached into a response, whichever view reached it."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from accounts.limits import LimitReached


class LimitMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, LimitReached):
            return None
        details = {"refusal": str(exception)}
        if "HX-Request" in request.headers or not request.accepts("text/html"):
            return JsonResponse(details, status=HTTPStatus.TOO_MANY_REQUESTS)
        return render(request, "429.html", details, status=HTTPStatus.TOO_MANY_REQUESTS)
