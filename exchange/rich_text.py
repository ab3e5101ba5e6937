"""Moodle's four text formats, with their media, as our Markdown and back."""

import base64
import html
import re
from collections.abc import Mapping
from functools import cache
from textwrap import dedent
from typing import Any
from urllib.parse import quote, unquote

import nh3
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from markdown_it import MarkdownIt
from markdownify import MarkdownConverter

from content.models import Image
from content.models.image import ADDRESS
from exchange.limits import DATA_ADDRESS, check_length
from exchange.multilang import in_one_language
from exchange.outcomes import ItemError
from exchange.records import Record
from exchange.texts import CODE, composed, escape, fenced, from_plain, outside_code, with_plain_spaces

ATTACHED = "@@PLUGINFILE@@/"
MAX_TAGS = 2_000
PLAYERS = ("audio", "video", "iframe", "embed", "object", "svg", "math")
SANITISER = nh3.Cleaner(
    tags={*nh3.ALLOWED_TAGS, *PLAYERS},
    attributes={"a": {"href"}, "img": {"src", "alt"}, "ol": {"start"}, "td": {"colspan"}, "th": {"colspan"}},
    url_schemes={"http", "https", "mailto", "data"},
)
# Only these make a text HTML: `<pod-name>` does not.
TAG = re.compile(rf"</?(?:{'|'.join([*nh3.ALLOWED_TAGS, *PLAYERS, 'font'])})(?:\s[^<>]*)?/?>", re.IGNORECASE)
TAG_NAME = r"(?=/?[A-Za-z][^\s<>:@]*(?:[\s>]|$))"
MARKDOWN_IMAGE = re.compile(r"(?<!\\)!\[((?:\\.|[^\[\]\\])*)\]\(([^\s()]+)\)")
MARKDOWN = MarkdownIt("commonmark").enable("table")


def to_html(text: str) -> str:
    return str(MARKDOWN.render(to_moodle(text))).strip()


def to_moodle(text: str) -> str:
    """Moodle's Markdown would take `<none>` for a tag, and hide it."""
    return outside_code(text, lambda part: re.sub(f"<{TAG_NAME}", "&lt;", part))


class TextReader(MarkdownConverter):
    """Reads one text of a record, given the files attached to that text by name, in base64."""

    def __init__(self, record: Record, files: Mapping[str, str] | None = None) -> None:
        super().__init__(heading_style="atx", bullets="-", autolinks=False)
        self.record = record
        self.files = files or {}
        self.decode = cache(_decoded)  # A text may show one image many times.

    def read(self, text: str, text_format: str) -> str:
        check_length(text)
        text = in_one_language(self.record, text)
        if text_format == "markdown":
            return self._read_markdown(dedent(text).strip())
        if text_format == "html":
            return self._read_html(text)
        if text_format.startswith("plain"):
            return from_plain(text)
        if TAG.search(text):
            return self._read_html(re.sub(r"(?<=[^>\s]) *\n(?=\s*[^<\s])", "<br>", text))
        return from_plain(re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), text))

    def _read_markdown(self, text: str) -> str:
        if TAG.search(CODE.sub("", text)):
            return self._read_html(MARKDOWN.render(text))

        def restore(part: str) -> str:
            part = MARKDOWN_IMAGE.sub(lambda image: self.image(image[2], image[1]), part)
            return re.sub(f"&lt;{TAG_NAME}", "<", part)

        return with_plain_spaces(outside_code(text, restore))

    def _read_html(self, text: str) -> str:
        if text.count("<") > MAX_TAGS:
            raise ItemError(_("One of its texts has more than %d HTML tags.") % MAX_TAGS)
        try:
            converted = self.convert(SANITISER.clean(text))
        except RecursionError:
            raise ItemError(_("Its HTML is nested too deeply.")) from None
        check_length(converted)  # A table's spans and nested quotations multiply a text.
        tidied = outside_code(
            converted, lambda part: re.sub(r"(?<![ \xa0])(?:[ \xa0]*+\n){2,}", "\n\n", part)
        )
        return with_plain_spaces(tidied.strip())

    def image(self, address: str, label: str) -> str:
        if not address:
            return ""
        if ADDRESS.fullmatch(address):
            return f"![{label}]({address})"
        if address.startswith(("http://", "https://")):
            self.record.note(_("An image on another site became a link."))
            return f"[{label or escape(address)}]({_link_target(address)})"
        inline = DATA_ADDRESS.fullmatch(address)
        name = self._numbered("image") if inline else _file_name(address)
        if not inline and name not in self.files:
            return self._missing(name, _("It is not in the file."))
        image = self.decode(inline[1] if inline else self.files[name])
        if isinstance(image, str):
            return self._missing(name, image)
        self.record.images[image.name] = image
        return f"![{label}]({image.get_absolute_url()})"

    def _numbered(self, name: str) -> str:
        """Or two options that are each a drawing would read alike."""
        return f"{name} {len(self.record.notes) + 1}"

    def _missing(self, name: str, reason: str) -> str:
        message = _("“%(name)s” could not be kept, and ⚠ marks its place. %(reason)s")
        self.record.note(message % {"name": name, "reason": reason}, needs_review=True)
        return f"(⚠ {escape(name)})"

    # The rest adapts markdownify, which finds these methods by name, to our Markdown.

    def escape(self, text: str, parent_tags: set[str]) -> str:
        return escape(text)

    def convert_img(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return self.image(el.get("src", "").strip(), escape(" ".join(el.get("alt", "").split())))

    def convert_a(self, el: Any, text: str, parent_tags: set[str]) -> str:
        address = el.get("href", "")
        if address.startswith(ATTACHED):
            return f"{text} {self._missing(_file_name(address), _('Only images can be kept.'))}"
        if "_noformat" in parent_tags or not (text.strip() and address.startswith(("http", "mailto:"))):
            return text
        return f"[{text}]({_link_target(address)})"

    def convert_pre(self, el: Any, text: str, parent_tags: set[str]) -> str:
        code = dedent(text).strip("\n").rstrip()
        return f"\n\n{fenced(code, 'text')}\n\n" if code else ""

    def convert_sup(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return _script("^", text)

    def convert_sub(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return _script("\\_", text)

    def convert_video(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return self._missing(self._numbered(el.name), _("Only images can be kept."))

    convert_audio = convert_iframe = convert_embed = convert_video
    convert_object = convert_svg = convert_math = convert_video


def _decoded(encoded: str) -> Image | str:
    """The image, or why it is none."""
    try:
        return Image.from_bytes(base64.b64decode(encoded))
    except ValidationError as error:
        return error.messages[0]
    except ValueError:
        return _("It is damaged.")


def _script(mark: str, text: str) -> str:
    """Without a mark, ten to the third would read as 103."""
    return f"{mark}({text})" if len(text) > 1 else text and mark + text


def _file_name(address: str) -> str:
    return composed(unquote(address.partition("?")[0].rpartition("/")[2]))


def _link_target(address: str) -> str:
    return quote(address, safe="%/:?#@!$&+,;=~")
