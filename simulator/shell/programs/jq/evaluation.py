"""Runs a jq filter on one value."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import groupby, islice, product
from typing import Any

from simulator.shell.call import Call
from simulator.shell.errors import unsimulated_syntax
from simulator.shell.language.arithmetic import COMPARISONS
from simulator.shell.limits import check_size
from simulator.shell.programs.jq import matching, values
from simulator.shell.programs.jq.syntax import IDENTITY, Node, literal
from simulator.shell.programs.jq.values import JqError, index, is_true, members, rank

Path = tuple[Any, ...]
_EACH = Node("each", (IDENTITY,))
# What a function returns to have a member deleted.
_GONE = object()
_UNSIMULATED = """
    $ENV $__loc__ @base32 @base32d @html @sh @uri IN INDEX ascii capture combinations debug delpaths env error
    explode flatten fromdate fromdateiso8601 fromstream gmtime halt halt_error implode in indices infinite
    input input_filename inputs inside isempty isnan limit localtime log match mktime nan now nth path pow
    range recurse repeat rindex scan setpath split splits sqrt stderr strftime strptime todate
    todateiso8601 tostream transpose until utf8bytelength walk while
"""


class Undefined(Exception):
    """The real jq has no function or variable of this name either."""


class Evaluator:
    def __init__(self, call: Call, variables: dict[str, Any]) -> None:
        self.call, self.variables = call, variables

    def weigh(self, value: Any) -> Any:
        """Charge for a value's whole size, before work that visits all of it: parts may be shared."""
        pending, count, size = [value], 0, 0
        while pending:
            item = pending.pop()
            if isinstance(item, list | dict):
                pending.extend([*item, *item.values()] if isinstance(item, dict) else item)
            count, size = count + 1, size + (len(item) if isinstance(item, str) else 0)
            if count % 256 == 0:
                self.call.charge(16)
        check_size(size)
        self.call.charge(count % 256 // 16 + (size >> 9))
        return value

    def run(self, node: Node, value: Any) -> Iterator[Any]:
        kind, operands, _ = node
        self.call.charge(kind not in (".", "literal"))
        match kind:
            case ".":
                yield value
            case "literal":
                yield node.value
            case "|":
                for item in self.run(operands[0], value):
                    yield from self.run(operands[1], item)
            case ",":
                for operand in operands:
                    yield from self.run(operand, value)
            case "each":
                for item in self.run(operands[0], value):
                    self.call.charge(len(members(item)) // 4)
                    yield from members(item).values()
            case "?":
                with suppress(JqError):
                    yield from self.run(operands[0], value)
            case "array":
                yield list(self.run(operands[0], value))
            case "//":
                found = [item for item in self.run(Node("?", operands[:1]), value) if is_true(item)]
                yield from found or self.run(operands[1], value)
            case "if":
                for verdict in self.run(operands[0], value):
                    yield from self.run(operands[1 if is_true(verdict) else 2], value)
            case "and" | "or":
                for verdict in map(is_true, self.run(operands[0], value)):
                    yield from (
                        [verdict] if verdict == (kind == "or") else map(is_true, self.run(operands[1], value))
                    )
            case "=":
                for new in self.run(operands[1], value):
                    yield self._update(operands[0], value, lambda old, new=new: new)
            case "|=":
                yield self._update(operands[0], value, lambda old: next(self.run(operands[1], old), _GONE))
            case "+=" | "-=" | "*=" | "/=" | "//=":
                for operand in self.run(operands[1], value):
                    change = Node(kind[:-1], (IDENTITY, literal(operand)))
                    yield from self.run(Node("|=", (operands[0], change)), value)
            case "as":
                for item in self.run(operands[0], value):
                    yield from self._binding(node.value, item).run(operands[1], value)
            case "reduce":
                for total in self.run(operands[1], value):
                    yield self._reduce(node, value, total)
            case "try":
                try:
                    yield from self.run(operands[0], value)
                except JqError as error:
                    yield from self.run(operands[1], str(error))
            case "call":
                yield from self._call(f"{node.value}/{len(operands)}", operands, value)
            case _:
                for inputs in self._combinations(operands, value):
                    yield self._combine(kind, inputs)

    def _binding(self, name: str, item: Any) -> "Evaluator":
        self.call.charge(1 + len(self.variables) // 32)
        return Evaluator(self.call, self.variables | {f"{name}/0": item})

    def _reduce(self, node: Node, value: Any, total: Any) -> Any:
        source, _, step = node.operands
        for item in self.run(source, value):
            total = [None, *self._binding(node.value, item).run(step, total)][-1]
        return total

    def _descendants(self, value: Any) -> Iterator[tuple[Path, Any]]:
        """`value` and all within it, each before its own members."""
        pending: list[tuple[Path, Any]] = [((), value)]
        while pending:
            path, item = pending.pop()
            inner = members(item) if isinstance(item, list | dict) else {}
            self.call.charge((1 + len(inner)) * (1 + len(path) // 32))
            yield path, item
            pending += [((*path, key), member) for key, member in reversed(inner.items())]

    def _combinations(self, nodes: tuple[Node, ...], value: Any) -> Iterator[tuple[Any, ...]]:
        for count, combination in enumerate(product(*(list(self.run(node, value)) for node in nodes))):
            self.call.charge(bool(count) + len(nodes) // 8)
            yield combination

    def _combine(self, kind: str, inputs: tuple[Any, ...]) -> Any:
        if kind == "index":
            return index(*inputs)
        if kind == "object":
            if not all(isinstance(key, str) for key in inputs[::2]):
                raise JqError("Object keys must be strings")
            return dict(zip(inputs[::2], inputs[1::2], strict=True))
        self.weigh(list(inputs))
        if kind == "string":
            return "".join(map(values.to_text, inputs))
        if kind == "slice":
            return _attempt("slice", lambda whole, start, end: whole and whole[start:end], *inputs)
        if kind in COMPARISONS:
            return COMPARISONS[kind](*map(rank, inputs))
        return _attempt(kind, lambda left, right: values.calculate(kind, left, right), *inputs)

    def _call(self, name: str, arguments: tuple[Node, ...], value: Any) -> Iterator[Any]:
        if name in self.variables:
            yield self.variables[name]
        elif name in values.FUNCTIONS:
            for inputs in self._combinations((IDENTITY, *arguments), value):
                self.weigh([] if name == "length/0" else list(inputs))
                yield _attempt(name, values.FUNCTIONS[name], *inputs)
        elif name in matching.NAMES:
            for inputs in self._combinations(arguments, value):
                yield matching.match(self.call, name, value, *inputs)
        elif name == "recurse/0":
            yield from (item for _, item in self._descendants(value))
        elif name == "paths/0":
            yield from (list(path) for path, _ in self._descendants(value) if path)
        elif name in ("paths/1", "leaf_paths/0"):
            test = arguments[0] if arguments else Node("call", value="scalars")
            for path, item in self._descendants(value):
                yield from (list(path) for verdict in self.run(test, item) if path and is_true(verdict))
        elif name == "first/1":
            yield from islice(self.run(arguments[0], value), 1)
        elif name == "last/1":
            yield from list(self.run(arguments[0], value))[-1:]
        elif name == "select/1":
            yield from (value for verdict in self.run(arguments[0], value) if is_true(verdict))
        elif name in ("map/1", "any/1", "all/1", "any/2", "all/2"):
            mapped = list(self.run(Node("|", (_EACH, *arguments)[-2:]), value))
            yield mapped if name == "map/1" else values.FUNCTIONS[name[:-1] + "0"](mapped)
        elif name == "map_values/1":
            yield from self.run(Node("|=", (_EACH, arguments[0])), value)
        elif name == "with_entries/1":
            for entries in self._call("map/1", arguments, values.FUNCTIONS["to_entries/0"](value)):
                yield from self._call("from_entries/0", (), entries)
        elif name == "del/1":
            yield self._update(arguments[0], value, lambda old: _GONE)
        elif name in values.FROM_GROUPS:
            yield values.FROM_GROUPS[name](self._groups(arguments[0], value))
        elif name in values.TYPE_FILTERS:
            yield from [value] * (values.type_name(value) in values.TYPE_FILTERS[name])
        elif name.partition("/")[0] in _UNSIMULATED.split():
            raise unsimulated_syntax(f"jq {name}")
        elif name != "empty/0":
            raise Undefined(name.removesuffix("/0") if name.startswith("$") else name)

    def _groups(self, key: Node, value: Any) -> list[list[Any]]:
        """The members of `value` that share a key, in the order of the keys."""
        ranked = [(rank(self.weigh(list(self.run(key, item)))), item) for item in members(value).values()]
        ranked.sort(key=lambda pair: pair[0])
        return [[item for _, item in group] for _, group in groupby(ranked, lambda pair: pair[0])]

    def _paths(self, node: Node, value: Any) -> Iterator[tuple[Path, Any]]:
        kind, operands, _ = node
        self.call.charge(1)
        name = f"{node.value}/{len(operands)}" if kind == "call" else ""
        if kind == "." or name == "select/1" or name in values.TYPE_FILTERS:
            yield from (((), value) for _ in self.run(node, value))
        elif name == "recurse/0":
            yield from self._descendants(value)
        elif kind == "?":
            with suppress(JqError):
                yield from self._paths(operands[0], value)
        elif kind == ",":
            for operand in operands:
                yield from self._paths(operand, value)
        elif kind in ("|", "index", "each"):
            for path, item in self._paths(operands[0], value):
                if kind == "|":
                    yield from ((path + rest, inner) for rest, inner in self._paths(operands[1], item))
                else:
                    keys = members(item) if kind == "each" else self.run(operands[1], value)
                    yield from (((*path, key), index(item, key)) for key in keys)
        else:
            raise JqError("Invalid path expression")

    def _update(self, target: Node, value: Any, change: Callable[..., Any]) -> Any:
        # Last first, so that deleting an item does not move those still to come.
        for path, old in reversed(list(self._paths(target, value))):
            value = self._replaced(value, path, change(old))
        return None if value is _GONE else value

    def _replaced(self, value: Any, path: Path, new: Any) -> Any:
        if not path:
            return new
        if value is _GONE or (value is None and new is _GONE):
            return value
        key, inner = path[0], self._replaced(index(value, path[0]), path[1:], new)
        self.call.charge(1 + len(value or ()) // 64)
        if isinstance(key, str):
            changed = {**(value or {}), key: inner}
            return {name: item for name, item in changed.items() if item is not _GONE}
        items = list(value or ())
        if not -len(items) <= key <= len(items):
            raise JqError("Out of bounds array index")
        items[key : key + 1 or None] = [] if inner is _GONE else [inner]
        return items


def _attempt(name: str, function: Callable[..., Any], *inputs: Any) -> Any:
    """Python's complaint about a value of the wrong type becomes jq's."""
    try:
        return function(*inputs)
    except (TypeError, AttributeError, ValueError, OverflowError, KeyError):
        raise JqError(f"{name} cannot be applied to {values.described(inputs[0])}") from None
