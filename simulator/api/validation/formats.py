"""The shapes of names, keys, ports and paths (upstream: apimachinery/pkg/util/validation)."""

import re
from collections.abc import Callable
from functools import lru_cache

import re2

from simulator.api.validation.field import Errors, Field
from simulator.api.validation.rules import port_number
from simulator.engine import Reason, reason

Problems = Callable[[str], list[str]]
_ALPHANUMERIC_ENDS = "must start and end with an alphanumeric character"
_LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?"
_SUBDOMAIN = rf"{_LABEL}(\.{_LABEL})*"
_SEARCH_LABEL = "_?[a-z0-9]([-_a-z0-9]*[a-z0-9])?"
_QUALIFIED = "([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]"
_LONGEST_CACHED = 320


class Format:
    """A rule for a text, made from a function that lists what is wrong with one."""

    def __init__(self, problems: Problems, hint: Callable[[str], Reason | None] | None = None) -> None:
        self._problems = problems
        self._cached_problems = lru_cache(maxsize=512)(problems)
        self.hint = hint or (lambda text: None)

    def problems(self, text: str) -> list[str]:
        return self._cached_problems(text) if len(text) <= _LONGEST_CACHED else self._problems(text)

    def __call__(self, field: Field) -> Errors:
        text = field.value or ""
        if problems := self.problems(text):
            return [field.invalid(problem, text, hint=self.hint(text)) for problem in problems]
        return ()


def _matching(pattern: str, description: str, *examples: str, longest: int = 0) -> Problems:
    expression = re2.compile(pattern)
    shown = " or ".join(f"'{example}', " for example in examples)
    mismatch = f"{description} (e.g. {shown}regex used for validation is '{pattern}')"

    def problems(text: str) -> list[str]:
        encoded = text.encode(errors="replace")
        too_long = [f"must be no more than {longest} characters"] if 0 < longest < len(encoded) else []
        return too_long if expression.fullmatch(encoded) else [*too_long, mismatch]

    return problems


def _name_hint(allowed: str, longest: int) -> Callable[[str], Reason | None]:
    def hint(text: str) -> Reason | None:
        suggestion = re.sub(f"[^{allowed}]+", "-", text.lower())[:longest].strip("-.")
        return reason("hint.name-format", suggestion=suggestion) if suggestion not in ("", text) else None

    return hint


_label_problems = _matching(
    _LABEL,
    "a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', "
    f"and {_ALPHANUMERIC_ENDS}",
    "my-name",
    "123-abc",
    longest=63,
)
_subdomain_problems = _matching(
    _SUBDOMAIN,
    "a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', "
    f"and {_ALPHANUMERIC_ENDS}",
    "example.com",
    longest=253,
)
_name_part_problems = _matching(
    _QUALIFIED,
    f"must consist of alphanumeric characters, '-', '_' or '.', and {_ALPHANUMERIC_ENDS}",
    "MyName",
    "my.name",
    "123-abc",
    longest=63,
)
_key_problems = _matching(
    "[-._a-zA-Z0-9]+",
    "a valid config key must consist of alphanumeric characters, '-', '_' or '.'",
    "key.name",
    "KEY_NAME",
    "key-name",
    longest=253,
)


def _dns_label(text: str) -> list[str]:
    problems = _label_problems(text)
    if "." in text and not _subdomain_problems(text):
        return [*problems[:-1], "must not contain dots"]
    return problems


def _qualified_name(text: str) -> list[str]:
    *prefixes, name = text.split("/")
    if len(prefixes) > 1:
        prefix = "an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')"
        return [f"a qualified name {_name_part_problems('')[0]} with {prefix}"]
    problems = []
    for prefix in prefixes:
        of_prefix = _subdomain_problems(prefix) if prefix else ["must be non-empty"]
        problems += [f"prefix part {problem}" for problem in of_prefix]
    if not name:
        problems.append("name part must be non-empty")
    return problems + [f"name part {problem}" for problem in _name_part_problems(name)]


def _config_key(text: str) -> list[str]:
    if text in (".", ".."):
        return [f"must not be '{text}'"]
    return _key_problems(text) + (["must not start with '..'"] if text.startswith("..") else [])


def _path_segment(text: str) -> list[str]:
    if text in (".", ".."):
        return [f"may not be '{text}'"]
    return [f"may not contain '{character}'" for character in "/%" if character in text]


def _port_name(text: str) -> list[str]:
    is_plain = re.fullmatch("[-a-z0-9]+", text)
    faults = {
        "must be no more than 15 characters": len(text.encode(errors="replace")) > 15,
        "must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)": not is_plain,
        "must contain at least one letter (a-z)": not re.search("[a-z]", text),
        "must not contain consecutive hyphens": "--" in text,
        "must not begin or end with a hyphen": text.startswith("-") or text.endswith("-"),
    }
    return [problem for problem, found in faults.items() if found]


def _port_name_hint(text: str) -> Reason | None:
    return reason("hint.quoted-port", port=text) if text.isdecimal() else _name_hint("a-z0-9", 15)(text)


def _variable_name(text: str) -> list[str]:
    if text.isascii() and text.isprintable() and "=" not in text:
        return []
    return [
        "a valid environment variable name must consist only of printable ASCII characters other than '='"
    ]


def _no_backsteps(text: str) -> list[str]:
    return ["must not contain '..'"] if ".." in text.split("/") else []


def _relative_path(text: str) -> list[str]:
    return (["must be a relative path"] if text.startswith("/") else []) + _no_backsteps(text)


def _projected_path(text: str) -> list[str]:
    """Names that start with `..` are the kubelet's own."""
    is_reserved = text.startswith("..") and not text.startswith("../")
    return _relative_path(text) + (["must not start with '..'"] if is_reserved else [])


dns_label = Format(_dns_label, _name_hint("a-z0-9", 63))
dns_subdomain = Format(_subdomain_problems, _name_hint("a-z0-9.", 253))
service_name = Format(
    _matching(
        "[a-z]([-a-z0-9]*[a-z0-9])?",
        "a DNS-1035 label must consist of lower case alphanumeric characters or '-', "
        "start with an alphabetic character, and end with an alphanumeric character",
        "my-name",
        "abc-123",
        longest=63,
    ),
    _name_hint("a-z0-9", 63),
)
wildcard_subdomain = Format(
    _matching(
        rf"\*\.{_SUBDOMAIN}",
        "a wildcard DNS-1123 subdomain must start with '*.', followed by a valid DNS subdomain, which must "
        "consist of lower case alphanumeric characters, '-' or '.' and end with an alphanumeric character",
        "*.example.com",
        longest=253,
    )
)
search_domain = Format(
    _matching(
        rf"{_SEARCH_LABEL}(\.{_SEARCH_LABEL})*",
        "a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '_', '-' or '.', "
        f"and {_ALPHANUMERIC_ENDS}",
        "example.com",
        longest=253,
    )
)
label_value = Format(
    _matching(
        f"({_QUALIFIED})?",
        "a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', "
        f"and {_ALPHANUMERIC_ENDS}",
        "MyValue",
        "my_value",
        "12345",
        longest=63,
    ),
    lambda text: reason("hint.label-value"),
)
header_name = Format(
    _matching(
        "[-A-Za-z0-9]+", "a valid HTTP header must consist of alphanumeric characters or '-'", "X-Header-Name"
    )
)
percent = Format(
    _matching(
        "[0-9]+%", "a valid percent string must be a numeric string followed by an ending '%'", "1%", "93%"
    ),
    lambda text: reason("hint.quoted-number", number=text) if text.isdecimal() else None,
)
qualified_name = Format(_qualified_name)
config_key = Format(_config_key)
path_segment = Format(_path_segment)
port_name = Format(_port_name, _port_name_hint)
variable_name = Format(_variable_name)
no_backsteps = Format(_no_backsteps)
relative_path = Format(_relative_path)
projected_path = Format(_projected_path)


def port(field: Field) -> Errors:
    """A number, or the name of a container's port."""
    return port_name(field) if isinstance(field.value, str) else port_number(field)


def domain_prefixed_path(field: Field) -> Errors:
    domain, _, path = field.text.partition("/")
    if not field:
        yield field.required()
    elif not domain or not path:
        yield field.invalid('must be a domain-prefixed path (such as "acme.io/foo")')
    else:
        yield from dns_subdomain(field.holding(domain))
        pattern = r"[A-Za-z0-9/\-._~%!$&'()*+,;=:]+"
        if not re.fullmatch(pattern, path):
            yield field.invalid(f"Invalid path (regex used for validation is '{pattern}')", path)
