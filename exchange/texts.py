"""Text as people save it, and the Markdown that displays as it."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from content.markup.renderer import Renderer, plain_text

# An underscore inside a word means nothing in Markdown.
MARKS = re.compile(r"[\\`*\[\]|]|(?<![^\W_])_|_(?![^\W_])")
# Markdown has no backslash escape for these: an entity, an automatic link, a fence and an underline.
NEEDS_ENTITY = re.compile(r"&(?=#|\w+;)|<(?=[^\s<>]*[:@])|^~(?=~~)|^=(?=[=-]*\s*$)", re.MULTILINE)
BLOCK_START = re.compile(r"^( *\d+(?=\.(?:\s|$))| *(?=[#>]|[-+](?:[-=\s]|$)))", re.MULTILINE)
# Each length of fence that is never closed costs a pass over the text, so only likely ones count.
CODE = re.compile(r"(?<![\\`])(`{1,12})(?!`).+?(?<!`)\1(?!`)", re.DOTALL)
SIMPLE = re.compile(r"(?!\d+\.)[^\W_][^\\`*_\[<&|\n]*")
CODE_BLOCK = r"^~~~.*?^~~~|^(?: {4}|\t)[^\n]*"
NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"
CODE_OR_WORD_GAP = re.compile(
    rf"{CODE.pattern}|{CODE_BLOCK}|(?<=\S){NO_BREAK_SPACE}(?=\S)", re.DOTALL | re.MULTILINE
)
# NFC would replace these variant kanji, in which people's names are written, with the common ones.
# It takes short runs, since the time to sort a run of marks is quadratic.
NOT_VARIANT_KANJI = re.compile(
    "[^\uf900-\ufaff\U0002f800-\U0002fa1f]{1,100}[\u0300-\u036f\u1160-\u11ff\u3099\u309a]{0,9}"
)
MAX_LISTED = 20


def composed(text: str) -> str:
    """With each accent or voicing mark joined to its letter, where macOS saves the two apart."""
    return NOT_VARIANT_KANJI.sub(lambda run: unicodedata.normalize("NFC", run[0]), text)


def with_plain_spaces(text: str) -> str:
    """Pasting puts no-break spaces between words. Those in code, or that indent or align, are kept."""
    if NO_BREAK_SPACE not in text:
        return text
    return CODE_OR_WORD_GAP.sub(lambda found: " " if found[0] == NO_BREAK_SPACE else found[0], text)


def folded(heading: str) -> str:
    """Its letters and digits alone, in one case and width."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", heading).casefold())


def listed(names: Sequence[str]) -> str:
    """For a message, which a file must not be able to make vast."""
    return ", ".join([name[:60] for name in names[:MAX_LISTED]] + ["…"] * (len(names) > MAX_LISTED))


def escape(text: str) -> str:
    text = BLOCK_START.sub(r"\1\\", MARKS.sub(r"\\\g<0>", text))
    return NEEDS_ENTITY.sub(lambda match: f"&#{ord(match[0])};", text)


def from_plain(text: str) -> str:
    """Line breaks and indentation are kept, since a manifest means nothing without them."""
    lines = [line.rstrip() for line in with_plain_spaces(text).strip().expandtabs(4).splitlines()]
    text = re.sub(r"(?m)^ +", lambda spaces: NO_BREAK_SPACE * len(spaces[0]), "\n".join(lines))
    return re.sub(r"(?<=[^\n])\n(?=[^\n])", "  \n", escape(text))


def from_typed(answer: str) -> str:
    """Grading ignores backticks but not backslashes, so a short answer is quoted instead of escaped."""
    answer = " ".join(answer.replace("`", "").split())
    return answer if escape(answer) == answer else f"`{answer}`"


def displayed(markdown: str, renderer: Renderer) -> str:
    """What a reader sees, on one line."""
    text = markdown if SIMPLE.fullmatch(markdown) else plain_text(renderer.inline(markdown))
    return " ".join(composed(text).split())


def fenced(code: str, syntax: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}{syntax}\n{code}\n{fence}"


def outside_code(markdown: str, change: Callable[[str], str]) -> str:
    parts, position = [], 0
    for code in CODE.finditer(markdown):
        parts += [change(markdown[position : code.start()]), code[0]]
        position = code.end()
    return "".join([*parts, change(markdown[position:])])
