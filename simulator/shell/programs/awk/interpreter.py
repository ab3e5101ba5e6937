"""Runs an awk program. Its variables are JSON values in the process's state, so it can wait for input."""

import math
import operator
import re
from collections.abc import Callable

from simulator.shell.call import Call
from simulator.shell.errors import Failure, unsimulated_syntax
from simulator.shell.language.arithmetic import COMPARISONS
from simulator.shell.limits import check_size
from simulator.shell.patterns import Regex, posix_regex
from simulator.shell.printing import fill_template
from simulator.shell.programs.awk.syntax import RECORD, Node, Rule
from simulator.shell.programs.inputs import Chunk

# None is a variable that was never set, which is both "" and 0.
Value = str | float | None
_NUMBER = re.compile(r"\s*[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?\s*")
_ARITHMETIC: dict[str, Callable[[float, float], float]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv,
    "%": math.fmod, "^": math.pow,
}  # fmt: skip
_DEFAULTS: dict[str, Value] = {"FS": " ", "OFS": " ", "ORS": "\n", "RS": "\n", "NR": 0.0}
_FEWEST_ARGUMENTS = {"length": 0, "substr": 2, "index": 2, "split": 2, "sub": 2, "gsub": 2, "match": 2}
FIELD_LIMIT = 32_767
SUBSCRIPT_SEPARATOR = "\x1c"


class Jump(Exception):
    """`next`, `exit`, `break` or `continue`."""


def number(value: Value) -> float:
    if isinstance(value, str):
        return float(found[0]) if (found := _NUMBER.match(value[:100])) else 0.0
    return value or 0.0


def text(value: Value) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    return str(int(value)) if value == int(value) and abs(value) < 1e16 else f"{value:.6g}"


def _is_numeric(value: Value) -> bool:
    return not isinstance(value, str) or _NUMBER.fullmatch(value[:100]) is not None


def _calculate(symbol: str, left: Value, right: Value) -> float:
    try:
        result = _ARITHMETIC[symbol](number(left), number(right))
    except (ArithmeticError, ValueError):
        raise Failure("division by zero" if symbol in "/%" else "number out of range", 2) from None
    if not math.isfinite(result):
        raise Failure("number out of range", 2)
    return result


class Interpreter:
    def __init__(self, call: Call, rules: list[Rule]) -> None:
        self.call, self.rules = call, rules
        self.variables: dict[str, Value] = call.state.setdefault("variables", dict(_DEFAULTS))
        self.arrays: dict[str, dict[str, Value]] = call.state.setdefault(
            "arrays", {"ENVIRON": dict(call.env)}
        )
        self.open_ranges: list[int] = call.state.setdefault("open_ranges", [])
        # The whole line, then its fields.
        self.fields: list[str] = call.state.setdefault("fields", [""])
        self.regexes: dict[str, Regex] = {}
        self.status: int | None = None

    def read(self, chunk: Chunk) -> None:
        if self.variables["RS"] != "\n":
            raise unsimulated_syntax("awk RS")
        if chunk.is_first:
            self.variables.update(FNR=0.0, FILENAME=chunk.name)
        for line in chunk.lines:
            for counter in ("NR", "FNR"):
                self.variables[counter] = number(self.variables[counter]) + 1
            self._set_field(0, line)
            self.run("")
            if self.status is not None:
                return

    def run(self, when: str) -> None:
        self.call.charge(1 + len(self.rules) // 8)
        try:
            for index, rule in enumerate(self.rules):
                if rule.when == when and self._selects(index, rule.patterns):
                    self.evaluate(rule.action)
        except Jump:
            return

    def _selects(self, index: int, patterns: tuple[Node, ...]) -> bool:
        if len(patterns) < 2:
            return not patterns or self._holds(patterns[0])
        if index not in self.open_ranges:
            if not self._holds(patterns[0]):
                return False
            self.open_ranges.append(index)
        if self._holds(patterns[1]):
            self.open_ranges.remove(index)
        return True

    def _holds(self, node: Node) -> bool:
        value = self.evaluate(node)
        return bool(number(value) if node.kind != "string" and _is_numeric(value) else value)

    def _text(self, node: Node) -> str:
        return text(self.evaluate(node))

    def _integer(self, node: Node) -> int:
        return int(number(self.evaluate(node)))

    def _joined(self, nodes: tuple[Node, ...], separator: str) -> str:
        texts = [self._text(node) for node in nodes]
        size = sum(map(len, texts)) + len(separator) * len(texts)
        self.call.charge(size >> 7)
        check_size(size)
        return separator.join(texts)

    def _regex(self, node: Node) -> Regex:
        pattern = node.text if node.kind == "regex" else self._text(node)
        if pattern not in self.regexes:
            self.regexes[pattern] = posix_regex(self.call, pattern, extended=True, escapes=True)
        return self.regexes[pattern]

    def _split(self, line: str, separator: str) -> list[str]:
        self.call.charge(len(line) >> 6)
        if separator == " " or not line:
            return line.split()
        if len(separator) < 2:
            return line.split(separator) if separator else list(line)
        regex = self._regex(Node("regex", text=separator))
        marked, _ = regex.substitute(line, lambda found: "\0" if found[0] else "", every=True)
        return marked.split("\0")

    def _set_field(self, index: int, value: str) -> None:
        fields = self.fields
        if index == 0:
            fields[:] = [value, *self._split(value, text(self.variables["FS"]))]
        else:
            fields += [""] * (index + 1 - len(fields))
            fields[index] = value
            fields[0] = self._joined(
                tuple(Node("string", text=one) for one in fields[1:]), text(self.variables["OFS"])
            )

    def _field_index(self, node: Node) -> int:
        index = self._integer(node.operands[0])
        if not 0 <= index <= FIELD_LIMIT:
            raise Failure(f"field index ${index} is out of range", 2)
        return index

    def _store(self, target: Node, value: Value) -> Value:
        if target.kind == "field":
            self._set_field(self._field_index(target), text(value))
        elif target.kind == "element":
            self.arrays.setdefault(target.text, {})[self._joined(target.operands, SUBSCRIPT_SEPARATOR)] = (
                value
            )
        elif target.kind != "variable":
            raise Failure("syntax error: cannot assign to that", 2)
        elif target.text == "NF":
            raise unsimulated_syntax("awk NF=")
        else:
            self.variables[target.text] = value
        return value

    def evaluate(self, node: Node) -> Value:
        kind, operands, name = node
        self.call.charge(kind not in ("number", "string", "variable", "block"))
        match kind:
            case "number":
                return number(name)
            case "string":
                return name
            case "variable":
                return float(len(self.fields) - 1) if name == "NF" else self.variables.get(name)
            case "field":
                return "".join(self.fields[self._field_index(node) :][:1])
            case "element":
                return self.arrays.setdefault(name, {}).setdefault(
                    self._joined(operands, SUBSCRIPT_SEPARATOR), None
                )
            case "group":
                return (
                    self.evaluate(operands[0])
                    if len(operands) == 1
                    else self._joined(operands, SUBSCRIPT_SEPARATOR)
                )
            case "assign":
                value = self.evaluate(operands[1])
                return self._store(
                    operands[0], _calculate(name, self.evaluate(operands[0]), value) if name else value
                )
            case "concatenate":
                return self._joined(operands, "")
            case "?":
                return self.evaluate(operands[1 if self._holds(operands[0]) else 2])
            case "call":
                return self._call(name, operands)
            case _ if kind in _ARITHMETIC:
                return _calculate(kind, self.evaluate(operands[0]), self.evaluate(operands[1]))
            case _ if kind in ("regex", "in") or not kind.isalpha():
                return float(self._judge(node))
        self._execute(kind, operands)
        return None

    def _judge(self, node: Node) -> bool:
        kind, operands, _ = node
        if kind == "regex":
            return self._regex(node).occurs_in(self.fields[0])
        if kind in ("~", "!~"):
            return self._regex(operands[1]).occurs_in(self._text(operands[0])) == (kind == "~")
        if kind == "in":
            return self._text(operands[0]) in self.arrays.get(operands[1].text, {})
        if kind in ("!", "&&", "||"):
            verdicts = map(self._holds, operands)
            return all(verdicts) if kind == "&&" else any(verdicts) == (kind == "||")
        values = [self.evaluate(operand) for operand in operands]
        are_numbers = all(map(_is_numeric, values)) and all(operand.kind != "string" for operand in operands)
        return COMPARISONS[kind](*map(number if are_numbers else text, values))

    def _execute(self, kind: str, operands: tuple[Node, ...]) -> None:
        match kind:
            case "block":
                self.call.charge(len(operands) // 8)
                for statement in operands:
                    self.evaluate(statement)
            case "print":
                line = self._joined(operands or (RECORD,), text(self.variables["OFS"]))
                self.call.out(line + text(self.variables["ORS"]))
            case "printf":
                self.call.out(text(self._call("sprintf", operands)))
            case "if":
                self.evaluate(operands[1 if self._holds(operands[0]) else 2])
            case "while":
                while self._holds(operands[0]) and self._round(operands[1]):
                    self.evaluate(operands[2])
            case "for":
                variable, array = operands[0].operands
                for key in list(self.arrays.get(array.text, {})):
                    self._store(variable, key)
                    if not self._round(operands[1]):
                        break
            case "delete":
                for target in operands:
                    if target.operands:
                        self.arrays.get(target.text, {}).pop(
                            self._joined(target.operands, SUBSCRIPT_SEPARATOR), None
                        )
                    else:
                        self.arrays[target.text] = {}
            case _:
                if kind == "exit":
                    self.status = self._integer(operands[0]) & 255 if operands else self.status or 0
                raise Jump(kind)

    def _round(self, body: Node) -> bool:
        """Returns whether the loop goes on."""
        self.call.charge(1)
        try:
            self.evaluate(body)
        except Jump as jump:
            if jump.args[0] not in ("break", "continue"):
                raise
            return bool(jump.args[0] == "continue")
        return True

    def _call(self, name: str, arguments: tuple[Node, ...]) -> Value:
        if len(arguments) < _FEWEST_ARGUMENTS.get(name, 1):
            raise Failure(f"not enough arguments in call to {name}", 2)
        if name in ("sub", "gsub"):
            return self._substitute(name, *(*arguments, RECORD)[:3])
        if (
            name == "length"
            and arguments
            and arguments[0].kind == "variable"
            and arguments[0].text in self.arrays
        ):
            return float(len(self.arrays[arguments[0].text]))
        value = self.evaluate(arguments[0] if arguments else RECORD)
        first, rest = text(value), arguments[1:]
        self.call.charge(len(first) >> 7)
        match name:
            case "length":
                return float(len(first))
            case "substr":
                start = self._integer(rest[0]) - 1
                return first[max(start, 0) : max(start + self._integer(rest[1]), 0) if rest[1:] else None]
            case "index":
                return first.find(self._text(rest[0])) + 1.0
            case "split":
                separator = (*rest, Node("variable", text="FS"))[1]
                pieces = self._split(
                    first, separator.text if separator.kind == "regex" else self._text(separator)
                )
                self.call.charge(len(pieces) // 8)
                self.arrays[rest[0].text] = {str(index): piece for index, piece in enumerate(pieces, 1)}
                return float(len(pieces))
            case "match":
                found = self._regex(rest[0]).search(first)
                start, length = (found.start() + 1, len(found[0])) if found else (0, -1)
                self.variables.update(RSTART=float(start), RLENGTH=float(length))
                return float(start)
            case "sprintf":
                values = [
                    one if isinstance(one, str) else f"{one or 0:.15g}" for one in map(self.evaluate, rest)
                ]
                return fill_template(self.call, first, values[::-1], number, escapes=False)
            case "tolower" | "toupper":
                return first.lower() if name == "tolower" else first.upper()
        return float(int(number(value))) if name == "int" else _calculate("^", value, 0.5)

    def _substitute(self, name: str, pattern: Node, replacement: Node, target: Node) -> float:
        pieces = [piece.replace("\\&", "&") for piece in re.split(r"(?<!\\)&", self._text(replacement))]
        subject = self._text(target)
        check_size(len(subject) * len(pieces))
        regex = self._regex(pattern)
        result, count = regex.substitute(subject, lambda found: found[0].join(pieces), every=name == "gsub")
        if count:
            self._store(target, result)
        return float(count)
