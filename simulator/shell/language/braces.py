"""Bash's brace expansion: `{a,b}` and `{1..5}`."""

import re

from simulator.shell.language.words import Part, Text
from simulator.shell.limits import check_fields, check_nesting, check_size

_RANGE = re.compile(r"(-?[0-9]{1,18}|[A-Za-z])\.\.(-?[0-9]{1,18}|[A-Za-z])(?:\.\.-?([0-9]{1,18}))?")
_OPEN, _COMMA, _CLOSE = Text("{", False), Text(",", False), Text("}", False)


def expand_braces(parts: tuple[Part, ...]) -> list[list[Part]]:
    if not any(isinstance(part, Text) and not part.is_quoted and "{" in part.text for part in parts):
        return [list(parts)]
    pieces: list[Part] = []
    for part in parts:
        if isinstance(part, Text) and not part.is_quoted:
            pieces += [Text(text, False) for text in re.split(r"([{,}])", part.text) if text]
        else:
            pieces.append(part)
    check_fields(len(pieces) * 10)
    return _expand(pieces, 0)


def _expand(pieces: list[Part], depth: int) -> list[list[Part]]:
    check_nesting(depth)
    for start, commas, end in _groups(pieces):
        if commas:
            bounds = zip([start, *commas], [*commas, end], strict=True)
            choices: list[list[Part]] = []
            for left, right in bounds:
                choices += _expand(pieces[left + 1 : right], depth + 1)
                check_fields(len(choices))
        else:
            choices = [[Text(item, False)] for item in _range(pieces[start + 1 : end])]
        if choices:
            endings = _expand(pieces[end + 1 :], depth + 1)
            check_fields(len(choices) * len(endings))
            check_size(len(choices) * len(endings) * len(pieces) * 16)
            return [[*pieces[:start], *choice, *ending] for choice in choices for ending in endings]
    return [pieces]


def _groups(pieces: list[Part]) -> list[tuple[int, list[int], int]]:
    """Each pair of braces with its own commas, from the left."""
    groups = []
    opened: list[tuple[int, list[int]]] = []
    for index, piece in enumerate(pieces):
        if not isinstance(piece, Text):
            continue
        if piece == _OPEN:
            opened.append((index, []))
        elif opened and piece == _COMMA:
            opened[-1][1].append(index)
        elif opened and piece == _CLOSE:
            groups.append((*opened.pop(), index))
    return sorted(groups)


def _range(pieces: list[Part]) -> list[str]:
    piece = pieces[0] if len(pieces) == 1 else None
    found = _RANGE.fullmatch(piece.text) if isinstance(piece, Text) and not piece.is_quoted else None
    if not found or found[1].isalpha() != found[2].isalpha():
        return []
    first, last = (ord(end) if end.isalpha() else int(end) for end in found.group(1, 2))
    direction = 1 if first <= last else -1
    numbers = range(first, last + direction, (int(found[3] or 1) or 1) * direction)
    check_fields(len(numbers))
    if found[1].isalpha():
        return [chr(number) for number in numbers]
    is_padded = any(len(end) > 1 and end[0] == "0" for end in found.group(1, 2))
    return [str(number).zfill(max(len(found[1]), len(found[2])) * is_padded) for number in numbers]
