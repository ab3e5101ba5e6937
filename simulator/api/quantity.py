"""Amounts such as `250m` and `1.5Gi` (upstream: apimachinery/pkg/api/resource)."""

import math
import re
from fractions import Fraction
from functools import lru_cache

Quantity = str | int | float

MEBIBYTE = 1024 * 1024
# Components count every resource in thousandths.
ONE = 1000

_SYNTAX = re.compile(r"([+-]?)([0-9]*)(?:\.([0-9]*))?([eEinumkKMGTP]*[-+]?[0-9]*)")
_EXPONENT = re.compile(r"[eE][-+]?[0-9]{1,18}")
_WRONG_FORMAT = "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'"
_DECIMAL = {"n": -9, "u": -6, "m": -3, "": 0, "k": 3, "M": 6, "G": 9, "T": 12, "P": 15, "E": 18}
_DECIMAL_SUFFIXES = {exponent: suffix for suffix, exponent in _DECIMAL.items()}
_BINARY = ("", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei")
_NANOS = 10**9
_LARGEST_BINARY = 2**63 - 1
# Far past any real amount. Without a bound, `1e999999999` is a number of a billion digits.
_MAX_DIGITS = 400


@lru_cache(maxsize=4096)
def parse_quantity(value: Quantity) -> Fraction:
    """The amount, rounded away from zero to a billionth. Raises ValueError with Kubernetes' message."""
    text = str(value).strip()
    if not text or not (match := _SYNTAX.fullmatch(text)):
        raise ValueError(_WRONG_FORMAT)
    sign, whole_digits, decimals, suffix = match.groups("")
    whole_digits, decimals = whole_digits.lstrip("0")[:_MAX_DIGITS], decimals[:_MAX_DIGITS]
    number = Fraction(int(whole_digits + decimals or "0"), 10 ** len(decimals))
    amount = Fraction(math.ceil(_scale(number, suffix) * _NANOS), _NANOS)
    return -amount if sign == "-" else amount


def _scale(number: Fraction, suffix: str) -> Fraction:
    if suffix in _DECIMAL:
        return number * Fraction(10) ** _DECIMAL[suffix]
    if suffix in _BINARY:
        return min(number * (1 << 10 * _BINARY.index(suffix)), Fraction(_LARGEST_BINARY))
    if _EXPONENT.fullmatch(suffix):
        return number * Fraction(10) ** max(-_MAX_DIGITS, min(int(suffix[1:]), _MAX_DIGITS))
    raise ValueError("unable to parse quantity's suffix")


@lru_cache(maxsize=4096, typed=True)
def canonical_quantity(value: Quantity) -> str:
    """As the API server stores it: `0.5` becomes `500m`, and `1024Mi` becomes `1Gi`."""
    return format_quantity(parse_quantity(value), like=str(value).strip())


@lru_cache(maxsize=4096)
def milli(value: Quantity) -> int:
    return math.ceil(_within_int64(value) * 1000)


@lru_cache(maxsize=4096)
def whole(value: Quantity) -> int:
    return math.ceil(_within_int64(value))


def _within_int64(value: Quantity) -> Fraction:
    """Components count in 64 bits, so no sum or ratio of theirs is too large for a float."""
    return max(Fraction(-_LARGEST_BINARY), min(parse_quantity(value), Fraction(_LARGEST_BINARY)))


def format_quantity(amount: Fraction | int, like: str = "") -> str:
    """With the largest suffix that loses nothing: binary, decimal or an exponent, as `like` has."""
    if not amount:
        return "0"
    if like.endswith("i") and amount.denominator == 1 and abs(amount.numerator) >= 1024:
        number, power = int(amount), 0
        while number % 1024 == 0 and power < len(_BINARY) - 1:
            number, power = number // 1024, power + 1
        return f"{number}{_BINARY[power]}"

    number, exponent = math.ceil(amount * _NANOS), -9
    while number and number % 1000 == 0:
        number, exponent = number // 1000, exponent + 3
    if exponent and (_EXPONENT.search(like) or exponent not in _DECIMAL_SUFFIXES):
        return f"{number}e{exponent}"
    return f"{number}{_DECIMAL_SUFFIXES[exponent]}"


def format_amount(name: str, amount: int) -> str:
    """Thousandths of a resource. Bytes get binary units where those are exact, as sums of `Mi` are."""
    is_bytes = name.endswith(("memory", "storage")) or "hugepages-" in name
    return format_quantity(Fraction(amount, ONE), "1Ki" if is_bytes and amount % (1024 * ONE) == 0 else "")
