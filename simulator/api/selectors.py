"""Label selectors."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

from simulator.api.resource import Fields

_INTEGER = re.compile(r"[-+]?[0-9]{1,19}")
_FORMATS = {
    "Equals": "{key}={values}",
    "NotEquals": "{key}!={values}",
    "In": "{key} in ({values})",
    "NotIn": "{key} notin ({values})",
    "Exists": "{key}",
    "DoesNotExist": "!{key}",
    "Gt": "{key}>{values}",
    "Lt": "{key}<{values}",
}


class Requirement(NamedTuple):
    """`operator` is one of `matchExpressions`, or `Equals` or `NotEquals`."""

    key: str
    operator: str
    values: tuple[str, ...] = ()

    def matches(self, labels: Mapping[str, str]) -> bool:
        value = labels.get(self.key)
        match self.operator:
            case "Equals" | "In":
                return value in self.values
            case "NotEquals" | "NotIn":
                return value not in self.values
            case "Exists":
                return value is not None
            case "DoesNotExist":
                return value is None
            case "Gt" | "Lt" if value and self.values:
                bound = self.values[0]
                if _INTEGER.fullmatch(value) and _INTEGER.fullmatch(bound):
                    return int(value) > int(bound) if self.operator == "Gt" else int(value) < int(bound)
        return False

    def __str__(self) -> str:
        return _FORMATS[self.operator].format(key=self.key, values=",".join(sorted(self.values)))


class Selector(tuple[Requirement, ...]):
    """Requirements that must all hold. An empty selector matches everything."""

    __slots__ = ()

    @classmethod
    def from_labels(cls, labels: Mapping[str, str]) -> Self:
        """The plain map of a Service, a ReplicationController or `nodeSelector`."""
        return cls(Requirement(key, "Equals", (value,)) for key, value in labels.items())

    @classmethod
    def from_expressions(cls, expressions: Iterable[Fields]) -> Self:
        return cls(
            Requirement(item["key"], item["operator"], tuple(item.get("values", ()))) for item in expressions
        )

    @classmethod
    def from_fields(cls, selector: Fields | None) -> "Selector":
        """A `matchLabels` and `matchExpressions` pair. An absent one matches nothing."""
        if selector is None:
            return NOTHING
        labels = cls.from_labels(selector.get("matchLabels", {}))
        return cls(labels + cls.from_expressions(selector.get("matchExpressions", ())))

    def matches(self, labels: Mapping[str, str]) -> bool:
        return all(requirement.matches(labels) for requirement in self)

    def __str__(self) -> str:
        return "" if self is NOTHING else ",".join(map(str, sorted(self, key=lambda item: item.key)))


NOTHING = Selector([Requirement("", "In")])
