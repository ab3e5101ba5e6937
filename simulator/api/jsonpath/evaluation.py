"""Following a JSONPath through an object."""

import operator
from collections.abc import Callable, Iterator
from typing import Any

from simulator.api.go import go_json, plain
from simulator.api.go_values import compare, type_name
from simulator.api.jsonpath.parsing import NESTING_LIMIT, JsonPathError, Step, Steps, parse
from simulator.engine import Engine
from simulator.engine.budget import charge_for_text, check_budget

VALUES_PER_STEP = 8
_RANGE, _END = Step("word", "range"), Step("word", "end")
_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class JsonPath:
    """Raises JsonPathError. Unions and ranges multiply work, so all of it is charged to `engine`."""

    def __init__(self, template: str, engine: Engine, *, allow_missing: bool = True) -> None:
        self._parts = parse(template)
        self._engine = engine
        self._allow_missing = allow_missing

    def find(self, data: Any) -> list[Any]:
        return [value for values in self.results(data) for value in values]

    def results(self, data: Any) -> Iterator[list[Any]]:
        """The values of each action in turn, and those within a range once for each of its items."""
        return self._run(self._parts, data, 0)

    def render(self, data: Any) -> str:
        texts = []
        for values in self.results(data):
            for position, value in enumerate(values):
                texts.append(f" {_text(value)}" if position else _text(value))
                charge_for_text(self._engine, texts[-1])
        return "".join(texts)

    def _run(self, parts: list[Steps], data: Any, depth: int) -> Iterator[list[Any]]:
        if depth > NESTING_LIMIT:
            raise JsonPathError("nested too deeply")
        position = 0
        while position < len(parts):
            steps = parts[position]
            position += 1
            if steps[:1] == [_RANGE]:
                end = _end_of_range(parts, position)
                check_budget(self._engine, (end - position) // 16)
                for item in self._follow(steps[1:], [data]):
                    yield from self._run(parts[position:end], item, depth + 1)
                position = end + 1
            elif steps[:1] == [_END]:
                raise JsonPathError("not in range, nothing to end")
            else:
                yield self._follow(steps, [data])

    def _follow(self, steps: Steps, values: list[Any]) -> list[Any]:
        check_budget(self._engine, 1 + len(steps) // 4)
        for step in steps:
            if step.action == "union":
                values = [value for branch in step.operand for value in self._follow(branch, values)]
                continue
            found: list[Any] = []
            for value in values:
                taken = self._take(step, value)
                self._charge_for(taken)
                found += taken
            if step.action == "field" and values and not found and not self._allow_missing:
                raise JsonPathError(f"{step.operand} is not found")
            self._charge_for(found)
            values = found
        return values

    def _charge_for(self, values: list[Any]) -> None:
        if len(values) > VALUES_PER_STEP:
            check_budget(self._engine, len(values) // VALUES_PER_STEP)

    def _take(self, step: Step, value: Any) -> list[Any]:
        match step.action:
            case "field":
                return [value[step.operand]] if isinstance(value, dict) and step.operand in value else []
            case "constant":
                return [step.operand]
            case "wildcard":
                return _children(value)
            case "descend":
                return list(_containers(value))
            case "index":
                return _slice(value, step.operand, step.operand + 1 or None, None, is_index=True)
            case "slice":
                return _slice(value, *step.operand)
            case "filter":
                if not isinstance(value, list):
                    raise JsonPathError(f"{plain(value)} is not array or slice and cannot be filtered")
                return [item for item in value if self._passes(item, *step.operand)]
        raise JsonPathError(f"unrecognized identifier {step.operand}")

    def _passes(self, item: Any, left: Steps, comparison: str, right: Steps) -> bool:
        if comparison == "exists":
            try:
                return bool(self._follow(left, [item]))
            except JsonPathError:
                return False
        sides = []
        for steps in (left, right):
            if not (values := self._follow(steps, [item])):
                return False
            if len(values) > 1:
                raise JsonPathError("can only compare one element at a time")
            sides += values
        return _compare(sides[0], comparison, sides[1])


def _end_of_range(parts: list[Steps], start: int) -> int:
    open_ranges = 1
    for position in range(start, len(parts)):
        open_ranges += (parts[position][:1] == [_RANGE]) - (parts[position][:1] == [_END])
        if not open_ranges:
            return position
    return len(parts)


def _text(value: Any) -> str:
    return go_json(value, sort_keys=True) if isinstance(value, dict | list | None) else plain(value)


def _children(value: Any) -> list[Any]:
    if isinstance(value, dict):
        return [value[key] for key in sorted(value)]
    return value if isinstance(value, list) else []


def _containers(value: Any) -> Iterator[Any]:
    if children := _children(value):
        yield value
        for child in children:
            yield from _containers(child)


def _slice(
    items: Any, start: int, stop: int | None, stride: int | None, *, is_index: bool = False
) -> list[Any]:
    if items is None:
        return []
    if not isinstance(items, list):
        raise JsonPathError(f"{type_name(items)} is not array or slice")
    length = len(items)
    start += length if start < 0 else 0
    stop = length if stop is None else stop + length if stop < 0 else stop
    if start == stop and not is_index:
        return []
    for index, is_within in ((start, 0 <= start < length), (stop - 1, 0 <= stop <= length)):
        if not is_within:
            raise JsonPathError(f"array index out of bounds: index {index}, length {length}")
    if start > stop:
        raise JsonPathError(f"starting index {start} is greater than ending index {stop}")
    if stride is not None and stride <= 0:
        raise JsonPathError("step must be > 0")
    return items[start:stop:stride]


def _compare(left: Any, comparison: str, right: Any) -> bool:
    if comparison not in _COMPARISONS:
        raise JsonPathError(f"unrecognized filter operator {comparison}")
    try:
        return compare(_COMPARISONS[comparison], left, right)
    except ValueError as error:
        raise JsonPathError(str(error)) from None
