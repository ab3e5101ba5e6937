"""Programs that count and calculate: `seq`, `yes` and `expr`."""

import re
from decimal import Decimal

from simulator.shell.call import Call
from simulator.shell.errors import Failure
from simulator.shell.language.arithmetic import COMPARISONS, OPERATIONS, wrap
from simulator.shell.language.conditions import INTEGER
from simulator.shell.limits import check_nesting
from simulator.shell.options import parse_options, require_operands
from simulator.shell.patterns import posix_regex
from simulator.shell.process import YIELD, Wait

# How many lines a generator writes before others get their turn.
BATCH = 500
_DECIMAL = re.compile(r"[-+]?(?:[0-9]{1,20}\.?[0-9]{0,6}|\.[0-9]{1,6})")
_LEVELS = [["|"], ["&"], ["=", *COMPARISONS], ["+", "-"], ["*", "/", "%"], [":"]]


def seq(call: Call) -> int | Wait:
    # A negative number is no flag.
    call.argv = [f" {word}" if word[:1] == "-" and _DECIMAL.fullmatch(word) else word for word in call.argv]
    options = parse_options(call, "ws:", {"separator": "s", "equal-width": "w"}, unsimulated="f")
    operands = [operand.strip() for operand in require_operands(call, options)]
    if invalid := [operand for operand in operands if not _DECIMAL.fullmatch(operand)] or operands[3:]:
        raise Failure(f"invalid {'number' if call.is_busybox else 'floating point argument:'} '{invalid[0]}'")
    *leading, last = map(Decimal, operands)
    first, step, *_ = *leading, Decimal(1), Decimal(1)
    if not step:
        raise Failure(f"invalid Zero increment value: '{step}'")
    total = 0 if (last - first) * step < 0 else int((last - first) / step) + 1
    start = int(call.state.get("written", 0))
    end = call.state["written"] = min(total, start + BATCH)
    width = max(len(str(first)), len(str(last))) * ("w" in options)
    separator = options.text("s", "\n")
    call.charge((end - start) * (4 + len(separator)) // 32)
    numbers = separator.join(str(first + index * step).zfill(width) for index in range(start, end))
    call.out(numbers and numbers + ("\n" if end == total else separator))
    return 0 if end == total else YIELD


def yes(call: Call) -> Wait:
    line = (" ".join(call.argv[1:]) or "y") + "\n"
    text = line * max(1, BATCH // len(line))
    call.charge(len(text) // 4)
    call.out(text)
    return YIELD


def expr(call: Call) -> int:
    call.charge(len(call.argv))
    pending = call.argv[:0:-1]
    value = _expression(call, pending, 0, 0)
    if pending:
        raise Failure(
            "syntax error" + ("" if call.is_busybox else f": unexpected argument '{pending[-1]}'"), 2
        )
    call.out(value + "\n")
    return int(not _is_true(value))


def _is_true(value: str) -> bool:
    return value not in ("", "0")


def _expression(call: Call, pending: list[str], level: int, depth: int) -> str:
    if level == len(_LEVELS):
        return _operand(call, pending, depth)
    value = _expression(call, pending, level + 1, depth)
    while pending and pending[-1] in _LEVELS[level]:
        value = _apply(call, pending.pop(), value, _expression(call, pending, level + 1, depth))
    return value


def _operand(call: Call, pending: list[str], depth: int) -> str:
    check_nesting(depth)
    if not pending:
        raise Failure("syntax error", 2)
    word = pending.pop()
    if word == "length" and pending:
        return str(len(pending.pop()))
    if word == "substr" and len(pending) > 2:
        text, start, length = pending.pop(), _integer(pending.pop()), _integer(pending.pop())
        return text[start - 1 :][:length] if start > 0 and length > 0 else ""
    if word == "(":
        word = _expression(call, pending, 0, depth + 1)
        if not pending or pending.pop() != ")":
            raise Failure("syntax error", 2)
    return word


def _integer(text: str) -> int:
    if not INTEGER.fullmatch(text):
        raise Failure("non-integer argument", 2)
    return int(text)


def _apply(call: Call, symbol: str, left: str, right: str) -> str:
    if symbol == "|":
        return left if _is_true(left) else right or "0"
    if symbol == "&":
        return left if _is_true(left) and _is_true(right) else "0"
    if symbol == ":":
        regex = posix_regex(call, "^" + right.removeprefix("^"), extended=False)
        found = regex.search(left)
        return ((found and found[1]) or "") if regex.groups else str(found.end() if found else 0)
    if symbol in _LEVELS[2]:
        are_numbers = INTEGER.fullmatch(left) and INTEGER.fullmatch(right)
        compare = COMPARISONS["==" if symbol == "=" else symbol]
        return str(int(compare(int(left), int(right)) if are_numbers else compare(left, right)))
    try:
        return str(wrap(OPERATIONS[symbol](_integer(left), _integer(right))))
    except ZeroDivisionError:
        raise Failure("division by zero", 2) from None
