"""Serves stored images."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from content.models import Image


@require_safe
@cache_control(private=True, immutable=True, max_age=int(timedelta(days=365).total_seconds()))
def image(request: HttpRequest, name: str) -> HttpResponse:
    """Only a text that shows an image gives its address away, so the address is the permission."""
    found = get_object_or_404(Image, name=name)
    return HttpResponse(found.data, content_type=found.content_type)
