"""Evaluates `$((...))` in 64-bit integers."""

import operator
import re
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from simulator.shell.errors import Failure, unsimulated_syntax
from simulator.shell.language.variables import Variables
from simulator.shell.limits import check_nesting

TOKEN_LIMIT = 200
# An expression in a variable may itself be deep, so it counts as many levels of nesting.
_VARIABLE_DEPTH = 12
_TOKEN = re.compile(r"[\w#]+|\+\+|--|\*\*|&&|\|\||(?:<<|>>|[-+*/%&|^<>=!])=?|\S")
_LEVELS = [",", "= += -= *= /= %= &= |= ^= <<= >>=", "?", "||", "&&", "|", "^", "&", "== !=", "< <= > >="]
_LEVELS += ["<< >>", "+ -", "* / %", "**"]
_PRECEDENCE = {symbol: level for level, symbols in enumerate(_LEVELS, 1) for symbol in symbols.split()}
_ASSIGNING, _UNARY = _PRECEDENCE["="], len(_LEVELS) + 1


class BadArithmetic(Exception):
    pass


def divide(left: int, right: int) -> int:
    """Rounds towards zero, as C does."""
    quotient = abs(left) // abs(right)
    return quotient if (left < 0) == (right < 0) else -quotient


def remainder(left: int, right: int) -> int:
    return left - divide(left, right) * right


def _power(base: int, exponent: int) -> int:
    if exponent < 0:
        raise BadArithmetic("exponent less than 0")
    return pow(base, exponent, 1 << 64)


COMPARISONS: dict[str, Callable[..., bool]] = {
    "==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le,
    ">": operator.gt, ">=": operator.ge,
}  # fmt: skip
OPERATIONS: dict[str, Callable[[int, int], int]] = {
    **COMPARISONS,
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": divide, "%": remainder, "**": _power,
    "&": operator.and_, "|": operator.or_, "^": operator.xor, ",": lambda _, right: right,
    "<<": lambda left, right: left << (right & 63), ">>": lambda left, right: left >> (right & 63),
}  # fmt: skip


class Node(NamedTuple):
    """An operator with its operands, or else a number or a name."""

    symbol: str
    operands: tuple["Node", ...] = ()


def wrap(number: int) -> int:
    return (number + (1 << 63)) % (1 << 64) - (1 << 63)


def calculate(expression: str, variables: Variables) -> int:
    try:
        return _evaluate(_parse(expression), variables, 0)
    except (BadArithmetic, ZeroDivisionError) as error:
        is_division = isinstance(error, ZeroDivisionError)
        if variables.shell.dialect == "bash":
            raise Failure(f"{expression.strip()}: {'division by 0' if is_division else error}") from None
        raise Failure("divide by zero" if is_division else "arithmetic syntax error", 2) from None


def _parse(expression: str) -> Node:
    if len(expression) > TOKEN_LIMIT * 10:
        raise BadArithmetic("expression too long")
    return _parse_short(expression)


@lru_cache(maxsize=512)
def _parse_short(expression: str) -> Node:
    tokens = ["", *reversed(_TOKEN.findall(expression) or ["0"])]
    if len(tokens) > TOKEN_LIMIT:
        raise BadArithmetic("expression too long")
    if any(token == "[" and before.isidentifier() for token, before in pairwise(tokens)):
        raise unsimulated_syntax("$((name[index]))")
    node = _expression(tokens, 1)
    _expect(tokens, "")
    return node


def _expect(tokens: list[str], symbol: str) -> None:
    if tokens.pop() != symbol:
        raise BadArithmetic("syntax error in expression")


def _expression(tokens: list[str], lowest: int) -> Node:
    left = _operand(tokens)
    while (level := _PRECEDENCE.get(tokens[-1], 0)) >= lowest:
        symbol = tokens.pop()
        if symbol == "?":
            middle = _expression(tokens, 1)
            _expect(tokens, ":")
            left = Node(symbol, (left, middle, _expression(tokens, level)))
        else:
            binds_right = level == _ASSIGNING or symbol == "**"
            left = Node(symbol, (left, _expression(tokens, level + (not binds_right))))
    return left


def _operand(tokens: list[str]) -> Node:
    token = tokens.pop()
    if token == "(":
        node = _expression(tokens, 1)
        _expect(tokens, ")")
        return node
    if token in ("++", "--") and tokens[-1].isidentifier():
        return Node(token[0] + "=", (Node(tokens.pop()), Node("1")))
    if token in ("+", "-", "!", "~", "++", "--"):
        symbol, left = {"-": ("-", "0"), "!": ("==", "0"), "~": ("^", "-1")}.get(token, ("+", "0"))
        return Node(symbol, (Node(left), _expression(tokens, _UNARY)))
    if not token[:1].isalnum() and not token.isidentifier():
        raise BadArithmetic("syntax error: operand expected")
    if tokens[-1] in ("++", "--") and token.isidentifier():
        sign = tokens.pop()[0]
        changed = Node(sign + "=", (Node(token), Node("1")))
        return Node("-" if sign == "+" else "+", (changed, Node("1")))
    return Node(token)


def _number(text: str) -> int:
    base, mark, digits = text.partition("#")
    try:
        if mark:
            return wrap(int(digits, int(base)))
        return wrap(int(text, 16 if text[:2] in ("0x", "0X") else 8 if text[0] == "0" else 10))
    except ValueError:
        raise BadArithmetic("value too great for base") from None


def _evaluate(node: Node, variables: Variables, depth: int) -> int:
    symbol, operands = node
    if not operands:
        if not symbol.isidentifier():
            return _number(symbol)
        # A variable may hold an expression in turn.
        value = variables.get(symbol) or "0"
        if value.isdecimal():
            return _number(value)
        check_nesting(depth + _VARIABLE_DEPTH)
        variables.call.charge(1 + len(value) // 4)
        return _evaluate(_parse(value), variables, depth + _VARIABLE_DEPTH)
    if symbol == "=":
        result = _evaluate(operands[1], variables, depth)
    else:
        left = _evaluate(operands[0], variables, depth)
        if symbol == "?":
            return _evaluate(operands[1 if left else 2], variables, depth)
        if symbol in ("&&", "||"):
            is_decided = bool(left) == (symbol == "||")
            return int(bool(left if is_decided else _evaluate(operands[1], variables, depth)))
        operation = OPERATIONS.get(symbol) or OPERATIONS[symbol[:-1]]
        result = wrap(operation(left, _evaluate(operands[1], variables, depth)))
    if _PRECEDENCE[symbol] == _ASSIGNING:
        if not operands[0].symbol.isidentifier():
            raise BadArithmetic("attempted assignment to non-variable")
        variables.set(operands[0].symbol, str(result))
    return result
