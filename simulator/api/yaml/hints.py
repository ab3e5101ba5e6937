"""Hints for text that was pasted from a web page, a word processor, a chart or a Japanese keyboard."""

import re
from typing import NamedTuple

from simulator.engine import Reason, reason


class Hint(NamedTuple):
    line: int
    reason: Reason


# Each pattern looks only where its character does harm: not in a comment, nor in the middle of a value.
_KEY = r"^[ -]*+[\w./-]*+"
_SUSPECTS = [
    (re.compile(pattern, re.MULTILINE), hint)
    for pattern, hint in [
        (r"^[ -]*+\t", reason("hint.tab")),
        (rf"{_KEY}:? *+\u00a0", reason("hint.no-break-space")),
        (rf"{_KEY}:? *+\u3000", reason("hint.full-width-space")),
        (rf"{_KEY}:? *+[\u200b-\u200d\u2060\ufeff]", reason("hint.invisible-character")),
        (rf"{_KEY}：", reason("hint.full-width-colon")),
        (rf"{_KEY}(: ++)?\[?[“”‘’]", reason("hint.curly-quotes")),
        (r"^ *+[–—−－]", reason("hint.long-dash")),
        (rf"{_KEY}(: ++)?[\w./:-]*+\{{\{{", reason("hint.helm-template")),
        (r"^```", reason("hint.markdown-fence")),
    ]
]
_KIND = re.compile(r"^(apiVersion|kind):", re.MULTILINE)


def pasted_text_hint(text: str, lines_before: int = 0, near: int | None = None) -> Hint | None:
    """The first suspect character. With `near`, only one within a line or two of that line of the file."""
    if near is not None:
        first = max(near - lines_before - 3, 0)
        text = "\n".join(text.split("\n")[first : near - lines_before + 1])
        lines_before += first
    found = [(match.start(), hint) for pattern, hint in _SUSPECTS if (match := pattern.search(text))]
    if not found:
        return None
    position, hint = min(found, key=lambda suspect: suspect[0])
    return Hint(lines_before + text.count("\n", 0, position) + 1, hint)


def missing_separator(text: str, lines_before: int = 0) -> Hint | None:
    """Two objects with no `---` between them. kubectl says nothing, and the second overwrites the first."""
    seen = set()
    for match in _KIND.finditer(text):
        if match[1] in seen:
            return Hint(
                lines_before + text.count("\n", 0, match.start()) + 1, reason("hint.missing-separator")
            )
        seen.add(match[1])
    return None
