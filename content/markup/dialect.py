"""Our Markdown: CommonMark, which parses in linear time, bent to suit Japanese and texts about shells."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

from markdown_it import MarkdownIt, helpers, rules_block, rules_inline
from markdown_it.common.utils import unescapeAll
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.rules_inline.state_inline import Delimiter

from content.markup.links import REFERENCE, target_of
from content.markup.tables import table

MAX_NESTING = 20
LIST_INDENT = 4
ESCAPABLE = set("\\`*_{}[]()>#+-.!|")
# Not `<host:port>`, which is a placeholder.
AUTOLINK = re.compile(r"<(?:[A-Za-z][A-Za-z0-9+.-]*://[^<>]*|[^<> !@]+@[^@<> ]+)>")
WORD = r"""(?>(?:[^\s()<>"]|\([^()\n]*+\))+)"""
SPACED_ADDRESS = re.compile(rf"""(?<=\(){WORD}(?>(?: ++(?!'){WORD})+)(?= *+(?:"[^"\n]*+" *+)?\))""")
MARKS = re.compile(r"\*+|_+")
LIST_ITEM = re.compile(r"(?:\d+\.|[-+*]) ")
UNDERLINE = re.compile(r"(?:=+|-+) *")


def build_parser() -> MarkdownIt:
    # Authors write `<none>` and `<pod-name>` far more often than they mean HTML.
    parser = Parser("commonmark", {"html": False, "xhtmlOut": False, "maxNesting": MAX_NESTING})
    parser.helpers = SimpleNamespace(**vars(helpers) | {"parseLinkDestination": _address})  # type: ignore[assignment]
    blocks, spans = parser.block.ruler, parser.inline.ruler
    interrupts = ["paragraph", "reference", "blockquote"]
    blocks.before("code", "pipe_table", table)
    blocks.before("code", "code_in_list", _code_in_list)
    blocks.at("reference", rules_block.reference, {"alt": ["paragraph"]})
    blocks.at("paragraph", _paragraph)
    blocks.at("heading", _heading, {"alt": interrupts})
    blocks.at("list", _list, {"alt": interrupts})
    blocks.at("blockquote", _quotation, {"alt": [*interrupts, "list"]})
    blocks.at("lheading", _underlined_heading)
    spans.before("link", "reference", _reference)
    spans.at("escape", _escape)
    spans.at("emphasis", _emphasis)
    spans.at("autolink", _autolink)
    return parser


class Parser(MarkdownIt):
    """Addresses stay as they were written. The sanitiser drops those that are unsafe."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]


def _is_too_deep(state: StateBlock) -> bool:
    """Marks are then shown as text. Left to itself, the parser would drop the rest of the source."""
    return state.level + 2 >= MAX_NESTING


@contextmanager
def _margin(state: StateBlock, column: int) -> Iterator[None]:
    before, state.blkIndent = state.blkIndent, column
    yield
    state.blkIndent = before


def _is_outdented(state: StateBlock, end: int) -> bool:
    """Whether the next line has text that starts left of its list item's."""
    return (
        state.line < end and not state.isEmpty(state.line) and 0 <= state.sCount[state.line] < state.blkIndent
    )


def _paragraph(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A list item goes on until a blank line, even through fenced code that is not indented."""
    rules_block.paragraph(state, start, end, silent)
    interruptions = state.md.block.ruler.getRules("paragraph")
    while _is_outdented(state, end):
        with _margin(state, state.sCount[state.line]):
            if rules_block.fence(state, state.line, end, False):
                continue
        if any(rule(state, state.line, end, True) for rule in interruptions):
            break
        rules_block.paragraph(state, state.line, end, silent)
    return True


def _code_in_list(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Its indentation counts from the item's four spaces, however short the item's mark is."""
    with _margin(state, state.blkIndent + -state.blkIndent % LIST_INDENT):
        return rules_block.code(state, start, end, silent)


def _heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """It needs no space after its marks, as in `##見出し`. An indented `#` is a pasted comment."""
    if state.sCount[start] > state.blkIndent or not (line := _line(state, start)).startswith("#"):
        return False
    if not silent:
        level = min(len(line) - len(line.lstrip("#")), 6)
        title = line[level:].strip()
        state.push("heading_open", f"h{level}", 1)
        state.push("inline", "", 0).content = title if title.endswith("\\#") else title.rstrip("#").rstrip()
        state.push("heading_close", f"h{level}", -1)
        state.line = start + 1
    return True


def _underlined_heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Under several lines, `---` is a rule."""
    is_underlined = start + 1 < end and UNDERLINE.fullmatch(_line(state, start + 1))
    return bool(is_underlined) and rules_block.lheading(state, start, end, silent)


def _quotation(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """It ends where marks resume after unmarked lines. Otherwise each one reads ahead over all the rest."""
    if _is_too_deep(state):
        return False
    if not (is_quotation := rules_block.blockquote(state, start, end, True)) or silent:
        return is_quotation
    last, is_unmarked = start + 1, False
    while last < end and not state.isEmpty(last) and state.sCount[last] >= state.blkIndent:
        is_marked = _line(state, last).startswith(">")
        if is_marked and is_unmarked:
            break
        last, is_unmarked = last + 1, not is_marked
    return rules_block.blockquote(state, start, last, False)


def _list(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Outside a list, one starts only after a blank line, so the lines of a pasted manifest stay text."""
    is_nested = state.sCount[start] >= state.blkIndent
    if not LIST_ITEM.match(_line(state, start)) or (is_nested and _is_too_deep(state)):
        return False
    if silent and (is_nested or state.listIndent < 0):
        return state.listIndent >= 0  # Unlike in CommonMark, it may start at any number.
    return rules_block.list_block(state, start, end, silent)


def _reference(state: StateInline, silent: bool) -> bool:
    """`[[target]]` is short for a link with no text, which shows the name of the item that it leads to."""
    if not (match := REFERENCE.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("link_open", "a", 1).attrs = {"href": target_of(match[1])}
        state.push("link_close", "a", -1)
    state.pos = match.end()
    return True


def _address(source: str, start: int, end: int) -> Any:
    """It may hold spaces, as the name of a file often does."""
    if match := SPACED_ADDRESS.match(source, start, end):
        return SimpleNamespace(ok=True, pos=match.end(), str=unescapeAll(match[0]))
    return helpers.parseLinkDestination(source, start, end)


def _escape(state: StateInline, silent: bool) -> bool:
    """The backslash stays in `\\$HOME`, and at the end of a command's line."""
    return state.src[state.pos + 1 : state.pos + 2] in ESCAPABLE and rules_inline.escape(state, silent)


def _autolink(state: StateInline, silent: bool) -> bool:
    return bool(AUTOLINK.match(state.src, state.pos, state.posMax)) and rules_inline.autolink(state, silent)


def _emphasis(state: StateInline, silent: bool) -> bool:
    """CommonMark wants a space beside a mark that touches punctuation. `は**「必ず」**です` has none."""
    if silent or not (match := MARKS.match(state.src, state.pos, state.posMax)):
        return False
    marks, (start, end) = match[0], match.span()
    before, after = state.src[start - 1 : start], state.src[end : min(end + 1, state.posMax)]
    can_open = bool(after.strip()) and not ("_" in marks and before.isalnum())
    can_close = bool(before.strip()) and not ("_" in marks and after.isalnum())
    for mark in marks:
        state.push("text", "", 0).content = mark
        state.delimiters.append(
            Delimiter(ord(mark), len(marks), len(state.tokens) - 1, end=-1, open=can_open, close=can_close)
        )
    state.pos = end
    return True
