"""Renders Markdown to sanitised HTML, resolving links to other content."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from html import unescape
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

import nh3
from django.urls import Resolver404, resolve, reverse
from django.utils.html import strip_tags
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import slugify
from markdown_it.token import Token

from content.markup.code import code_block
from content.markup.dialect import MAX_NESTING, build_parser
from content.markup.links import linkings_by_prefix

PARSER = build_parser()
END = Token("end", "", 0)
# Two of these in a row are one.
JOINED = {(f"{kind}_close", f"{kind}_open") for kind in ("blockquote", "bullet_list")}
# Japanese has no spaces, but a browser would show one where the source breaks a line.
JAPANESE = re.compile(r"[\u3000-\u9fff\uff00-\uffef]")
# An address that is defined once can be used any number of times.
MAX_ADDRESS_GROWTH = 10
MAX_AGAINS = 3

SANITISER = nh3.Cleaner(
    tags={*nh3.ALLOWED_TAGS, "button"},
    attributes={
        "*": {"class", "align", "tabindex"},
        "a": {"href", "title"},
        "img": {"src", "alt", "title"},
        "ol": {"start"},
        "button": {"type", "popovertarget"},
        "h2": {"id"},
        "h3": {"id"},
    },
    url_schemes={"http", "https", "mailto"},
)


class Heading(NamedTuple):
    anchor: str
    title: str


class Renderer:
    """Renders the texts of one page, and remembers the headings, terms and broken links that it met.

    `names` maps the key of each item that may be linked to, `model:slug`, to its name.
    With `in_place`, a term opens its definition instead of linking to its page.
    """

    def __init__(self, names: Mapping[str, str], *, in_place: bool = False) -> None:
        self.names = names
        self.in_place = in_place
        self.linkings = linkings_by_prefix()
        self.headings: list[Heading] = []
        self.anchors = Counter[str]()
        self.terms: list[str] = []
        self.fragments: list[str] = []
        self.broken: list[str] = []

    def block(self, text: str) -> SafeString:
        if not text:
            return mark_safe("")
        tokens = PARSER.parse(text.expandtabs(4))
        _limit_addresses(tokens, MAX_ADDRESS_GROWTH * len(text))
        for token in tokens:
            if token.children:
                token.children = list(self._finish_spans(token.children))
        html = PARSER.renderer.render(list(self._finish_blocks(tokens)), PARSER.options, {})
        return mark_safe(SANITISER.clean(html.rstrip()))

    def inline(self, text: str) -> SafeString:
        """As `block`, without the paragraph around a single line."""
        # A label such as "1. Build" or "> 90%" is not the start of a list or a quotation.
        html = self.block(text if "\n" in text else re.sub(r"^(\d*)([-+*.](?= )|[>#])", r"\1\\\2", text))
        if html.startswith("<p>") and html.endswith("</p>") and html.count("<p>") == 1:
            return mark_safe(html[3:-4])
        return html

    def _finish_blocks(self, tokens: Sequence[Token]) -> Iterator[Token]:
        """Highlights code, gives headings anchors and lets wide tables scroll."""
        for previous, token, following in _with_neighbours(tokens):
            if (previous.type, token.type) in JOINED or (token.type, following.type) in JOINED:
                continue
            if token.type == "heading_open" and token.tag in ("h2", "h3"):
                self._add_anchor(token, _text_of(following.children or []))
            if token.type == "fence":
                yield _html(code_block(token.content, _syntax_of(token)) + "\n")
            elif token.type == "table_open":
                yield _html('<div class="table-scroll" tabindex="0"><table>')
            elif token.type == "table_close":
                yield _html("</table></div>\n")
            else:
                yield token

    def _finish_spans(self, tokens: Sequence[Token]) -> Iterator[Token]:
        links: list[Token] = []
        for previous, token, following in _with_neighbours(tokens):
            if token.type == "link_open":
                links.append(token)
                name = self._resolve_link(token, is_empty=following.type == "link_close")
                yield from (token, Token("text", "", 0, content=name))
                continue
            if token.type == "link_close":
                token.tag = links.pop().tag
            elif token.type == "image":
                token.attrs = dict(sorted(token.attrs.items()))  # As in the revisions that are stored.
            elif token.type == "code_inline":
                token.content = token.content.strip()
            elif token.type == "softbreak" and _is_japanese_break(previous, following):
                continue
            elif token.markup.startswith(("*", "_")) and token.level >= MAX_NESTING:
                continue  # The sanitiser takes longer over each element the deeper it lies.
            yield token

    def _resolve_link(self, link: Token, *, is_empty: bool) -> str:
        """Returns the name that a reference shows for want of a text."""
        target = str(link.attrs.get("href", ""))
        kind, _, slug = target.partition(":")
        if kind not in self.linkings:
            if target.startswith("#"):
                self.fragments.append(unquote(target[1:]))
            elif is_empty or not self._leads_somewhere(target):
                self.broken.append(target)
            return ""

        name = self.names.get(target)
        if name is None:
            self.broken.append(target)
            link.tag, link.attrs = "span", {}
        elif self.linkings[kind].is_term and self.in_place:
            self.terms.append(slug)
            link.tag = "button"
            link.attrs = {"class": "term", "popovertarget": f"{kind}-{slug}", "type": "button"}
        else:
            link.attrs["href"] = reverse(self.linkings[kind].view_name, args=[slug])
        return (name or slug) if is_empty else ""

    def _leads_somewhere(self, target: str) -> bool:
        """A link inside the site must reach a page. Links to other sites are taken on trust."""
        try:
            url = urlsplit(target)
            if url.scheme or url.netloc:
                return True
            match = resolve(url.path)
        except (Resolver404, ValueError):
            return False
        kind = next((kind for kind, each in self.linkings.items() if each.view_name == match.view_name), None)
        return kind is None or f"{kind}:{match.kwargs['slug']}" in self.names

    def _add_anchor(self, heading: Token, title: str) -> None:
        anchor = slugify(title, allow_unicode=True) or "section"
        while repeats := self.anchors[anchor]:
            self.anchors[anchor] += 1
            anchor += "-again" * repeats if repeats <= MAX_AGAINS else f"-{repeats + 1}"
        self.anchors[anchor] = 1
        heading.attrs["id"] = anchor
        if heading.tag == "h2":
            self.headings.append(Heading(anchor, title))


def plain_text(html: str) -> str:
    return unescape(strip_tags(html))


def as_line(text: str) -> str:
    """Markdown without its marks, for a list or a menu."""
    return " ".join(plain_text(Renderer({}).block(text)).split())


def _with_neighbours(tokens: Sequence[Token]) -> Iterator[tuple[Token, Token, Token]]:
    return zip([END, *tokens], tokens, [*tokens[1:], END], strict=False)


def _html(html: str) -> Token:
    return Token("html_block", "", 0, content=html)


def _syntax_of(fence: Token) -> str:
    """It may be written `yaml`, `.yaml` or `{.yaml}`."""
    return next(iter(fence.info.strip("{.} ").split()), "")


def _text_of(spans: Sequence[Token]) -> str:
    return "".join(span.content for span in spans if span.type != "image")


def _is_japanese_break(before: Token, after: Token) -> bool:
    first, second = (each.content if each.type == "text" else "" for each in (before, after))
    return bool(JAPANESE.search(first[-1:] + second[:1]))


def _limit_addresses(tokens: Sequence[Token], allowance: int) -> None:
    """Links that are past the allowance lose their address, and so lead nowhere."""
    for span in (span for token in tokens for span in token.children or ()):
        allowance -= sum(len(str(value)) for value in span.attrs.values())
        if allowance < 0 and span.attrs:
            span.attrs = {}
