"""The order that --sort-by gives (upstream: cmd/get/sorter.go)."""

from collections.abc import Sequence
from typing import Any

from simulator.api.go import quote
from simulator.api.go_values import type_name
from simulator.api.quantity import parse_quantity
from simulator.api.resource import Resource
from simulator.engine import Engine
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.field_query import FieldQuery


class UnsortableError(KubectlError):
    """The field holds something that has no order."""


def sort_by(resources: Sequence[Resource], field: str, engine: Engine) -> list[Resource]:
    """Objects that lack the field come first. Amounts such as `1Gi` are compared as numbers."""
    path = FieldQuery(field, engine)
    template = path.template
    found = [(path.find(resource.body), resource) for resource in resources]
    keyed = [(values[0], resource) for values, resource in found if values and values[0] is not None]
    if resources and not any(values for values, _ in found):
        raise KubectlError(f"couldn't find any field with path {quote(template)} in the list of objects")
    if len(keyed) > 1:
        for value, _ in keyed:
            if isinstance(value, dict | list | bool):
                raise UnsortableError(f"Field {template} is an unsortable type: {type_name(value)}")
    missing = [resource for values, resource in reversed(found) if not values or values[0] is None]
    return missing + [resource for _, resource in sorted(keyed, key=lambda pair: _sort_key(pair[0]))]


def _sort_key(value: Any) -> tuple[int, Any]:
    """Amounts come before other text. Quantity syntax also admits `M` or `.`, so a digit is asked for."""
    text = str(value)
    if any(map(str.isdigit, text[:3])):
        try:
            return 0, parse_quantity(text)
        except ValueError:
            pass
    return 1, text
