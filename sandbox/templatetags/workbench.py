"""Tags for the workbench's pictures, and the tag that puts a workbench into any page."""

from functools import cache
from typing import Any

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from sandbox.models import Sandbox
from sandbox.pictures.statuses import Status
from sandbox.pictures.tiles import Tile
from sandbox.screen import Screen
from sandbox.view_state import ViewState
from sandbox.workspace import Workspace

register = template.Library()

MARK_LIMIT = 200
_SHAPES = {"success": "check", "danger": "x", "warning": "clock", "info": "info", "neutral": "circle"}
_LINK = '<a class="{}" href="?panel=details&amp;object={}" data-look data-key="{}" aria-current="{}"'


@register.inclusion_tag("sandbox/workbench.html", takes_context=True)
def workbench(context: template.Context, sandbox: Sandbox) -> dict[str, Any]:
    """The caller has checked that the sandbox is the reader's own."""
    screen = Screen(Workspace(sandbox), ViewState.of(context["request"].GET))
    return {"screen": screen, "request": context["request"], "csrf_token": context["csrf_token"]}


@register.simple_tag
def status(status: Status) -> SafeString:
    if not status.word:
        return SafeString()
    return format_html('<span class="status {}">{}{}</span>', status.tone, _shape(status.tone), status.word)


@register.simple_tag
def link_to(tile: Tile, css_class: str) -> SafeString:
    """The opening tag of the link that selects an object."""
    return format_html(_LINK + ">", *_link_values(tile, css_class))


# A picture may hold hundreds of Pods, which a template's loop would be slow to draw.
@register.simple_tag
def pod_chips(tiles: list[Tile]) -> SafeString:
    """Each with its name and status."""
    rows = (
        (
            *_link_values(tile, f"chip {tile.status.tone}"),
            tile.resource.name,
            tile.kind,
            tile.short_name,
            status(tile.status),
            _restarts(tile),
        )
        for tile in tiles
    )
    chip = ' title="{}"><span class="kind">{}</span> <span class="name">{}</span> {}{}</a>'
    return format_html_join("", _LINK + chip, rows)


@register.simple_tag
def pod_marks(tiles: list[Tile], named: bool = False) -> SafeString:
    """Each as a small shape, with its name and status on hover and for a screen reader."""
    rows = (
        (
            *_link_values(tile, f"mark {tile.status.tone}"),
            f"{tile.resource.name}: {tile.status.word}",
            _shape(tile.status.tone),
            tile.short_name if named else "",
        )
        for tile in tiles[:MARK_LIMIT]
    )
    marks = format_html_join("", _LINK + ' title="{}">{}<span>{}</span></a>', rows)
    rest = len(tiles) - MARK_LIMIT
    return format_html('{}<span class="muted">+ {}</span>', marks, rest) if rest > 0 else marks


def _link_values(tile: Tile, css_class: str) -> tuple[str, ...]:
    return css_class, tile.address, tile.address, str(tile.is_marked).lower()


def _restarts(tile: Tile) -> str:
    if not tile.restarts:
        return ""
    return format_html(' <span class="restarts">{}</span>', _("restarts: %s") % tile.restarts)


@cache
def _shape(tone: str) -> SafeString:
    sprite = static("design/icons.svg")
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, _SHAPES[tone]
    )
