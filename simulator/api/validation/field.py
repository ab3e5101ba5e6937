"""A value together with its place in the object, which is what every rule is given."""

from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from typing import Any

from simulator.api.fields import FieldError, FieldPath, MapKey
from simulator.api.resource import Fields
from simulator.api.schema import was_sent_empty
from simulator.engine import Reason, reason

Errors = Iterable[FieldError]
Rule = Callable[["Field"], Errors]
_OWN_VALUE: Any = object()


class Field:
    """An absent field has the value None, and so have all below it. It is false when absent or empty.

    The path is worked out only for an error, since nearly everything that is validated is valid.
    """

    __slots__ = ("name", "parent", "value")

    def __init__(self, value: Any, parent: "Field | None" = None, name: str | int = "") -> None:
        self.value = value
        self.parent = parent
        self.name = name

    def __getitem__(self, name: str) -> "Field":
        return Field(self.value.get(name) if self.value else None, self, name)

    def __contains__(self, name: str) -> bool:
        return self.value is not None and self.value.get(name) is not None

    def __bool__(self) -> bool:
        return bool(self.value)

    def __iter__(self) -> Iterator["Field"]:
        return iter([Field(item, self, index) for index, item in enumerate(self.value)] if self.value else ())

    def __len__(self) -> int:
        return len(self.value or ())

    def get(self, name: str, default: Any = None) -> Any:
        value = self.value.get(name) if self.value else None
        return default if value is None else value

    def entry(self, key: str) -> "Field":
        return self[MapKey(key)]

    def entries(self) -> "list[Field]":
        return [self.entry(key) for key in sorted(self.value or ())]

    def present(self, *names: str) -> "list[Field]":
        return [self[name] for name in names if name in self]

    def holding(self, value: Any) -> "Field":
        """The same place with another value, for rules that blame a list or a map for one member."""
        return Field(value, self.parent, self.name)

    def key(self) -> "Field":
        """The key of an entry, as the value to check."""
        return self.holding(str(self.name))

    @property
    def is_set(self) -> bool:
        return self.value is not None

    @property
    def text(self) -> str:
        return self.value or ""

    @property
    def number(self) -> int:
        return self.value or 0

    @property
    def as_map(self) -> Fields | None:
        """As Go prints a map: sorted, and `{}` rather than `null` if it was sent empty."""
        if self.value or (self.parent is not None and was_sent_empty(self.parent.value, str(self.name))):
            return dict(sorted((self.value or {}).items()))
        return None

    @property
    def path(self) -> FieldPath:
        return FieldPath() if self.parent is None else FieldPath((*self.parent.path, self.name))

    def required(self, detail: str = "", *, hint: Reason | None = None) -> FieldError:
        return FieldError.required(self.path, detail, hint=hint)

    def forbidden(self, detail: str, *, hint: Reason | None = None) -> FieldError:
        return FieldError.forbidden(self.path, detail, hint=hint)

    def invalid(self, detail: str, value: Any = _OWN_VALUE, *, hint: Reason | None = None) -> FieldError:
        return FieldError.invalid(self.path, self.value if value is _OWN_VALUE else value, detail, hint=hint)

    def duplicate(self, value: Any = _OWN_VALUE, detail: str = "") -> FieldError:
        if value is _OWN_VALUE:
            value = self.value if self.is_set else ""
        return FieldError.duplicate(self.path, value, detail, hint=reason("hint.duplicate"))

    def unsupported(
        self, options: Iterable[str], value: Any = _OWN_VALUE, *, hint: Reason | None = None
    ) -> FieldError:
        shown, options = self.text if value is _OWN_VALUE else value, list(options)
        return FieldError.unsupported(self.path, shown, options, hint=hint or near_miss(shown, options))

    def too_long(self, limit: int) -> FieldError:
        return FieldError.too_long(self.path, limit)

    def too_many(self, limit: int) -> FieldError:
        return FieldError.too_many(self.path, len(self), limit)


def near_miss(typed: object, options: Iterable[str]) -> Reason | None:
    """The option that the writer most likely meant: `tcp` for `TCP`, `RWO` for `ReadWriteOnce`."""
    if not isinstance(typed, str) or not typed or len(typed) > 100:
        return None
    by_spelling = {option.lower(): option for option in options}
    if meant := by_spelling.get(typed.lower()):
        return reason("hint.value-case", typed=typed, suggestion=meant)
    by_spelling |= {"".join(filter(str.isupper, option)).lower(): option for option in by_spelling.values()}
    if close := get_close_matches(typed.lower(), by_spelling, n=1, cutoff=0.7):
        return reason("hint.value-typo", typed=typed, suggestion=by_spelling[close[0]])
    return None
