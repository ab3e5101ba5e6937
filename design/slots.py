"""Named places in a page, which higher apps fill without the page knowing of them.

A page marks the place with `{% slot "lessons.after_text" lesson=lesson %}`, under its own app's name.
Another app calls `fill` from its `AppConfig.ready`.
"""

from bisect import insort
from collections import defaultdict
from collections.abc import Callable
from operator import attrgetter
from typing import Any, NamedTuple

GetContext = Callable[..., dict[str, Any]]


class Fragment(NamedTuple):
    template_name: str
    get_context: GetContext | None
    order: int


fragments: defaultdict[str, list[Fragment]] = defaultdict(list)


def fill(slot: str, template_name: str, get_context: GetContext | None = None, *, order: int = 0) -> None:
    """Include the template in the slot. `get_context` is given the request and the slot's arguments."""
    fragment = Fragment(template_name, get_context, order)
    # Django may call `ready` more than once.
    if fragment not in fragments[slot]:
        insort(fragments[slot], fragment, key=attrgetter("order"))
