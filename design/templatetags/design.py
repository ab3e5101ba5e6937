"""The design system's tags, built into every template."""

from functools import cache
from typing import Any

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.shortcuts import resolve_url
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from design.slots import fragments

register = template.Library()

TONE_ICONS = {"success": "check", "danger": "x", "warning": "alert", "info": "info", "neutral": "circle"}


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    """A symbol of icons.svg. It is decoration: put the word beside it."""
    sprite = static("design/icons.svg")
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name)


@register.simple_tag
def badge(tone: str, label: str, symbol: str = "") -> SafeString:
    """A status as colour, shape and word together."""
    return format_html('<span class="badge {}">{}{}</span>', tone, icon(symbol or TONE_ICONS[tone]), label)


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, url_name: str, symbol: str, label: str) -> SafeString:
    """A link to a section, marked while the reader is anywhere inside it."""
    url = reverse(url_name)
    request: HttpRequest | None = context.get("request")
    is_current = request is not None and request.path.startswith(url)
    return format_html(
        '<a href="{}" aria-current="{}">{}<span>{}</span></a>',
        url,
        str(is_current).lower(),
        icon(symbol),
        label,
    )


@register.simple_tag
def home_url() -> str:
    return resolve_url(settings.HOME_URL)


@register.simple_tag(takes_context=True)
def slot(context: template.RequestContext, name: str, **arguments: Any) -> SafeString:
    """Includes the templates that other apps have put in this slot with `design.slots.fill`."""
    assert context.template is not None
    html = SafeString()
    for template_name, get_context, _order in fragments.get(name, ()):
        extra = get_context(context.request, **arguments) if get_context else {}
        with context.update(arguments | extra):
            html += context.template.engine.get_template(template_name).render(context)
    return html
