"""Syntax highlighting."""

import re
from functools import lru_cache
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from pygments import format as format_tokens
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import TextLexer, find_lexer_class_for_filename, get_all_lexers, get_lexer_by_name

FORMATTER = HtmlFormatter[str](nowrap=True)
# Pygments promises no bound on its time. These lexers are quick on any code within the limits below.
LANGUAGES = {
    *("apacheconf", "awk", "bash", "batch", "c", "clojure", "cmake", "console", "cpp", "csharp", "css"),
    *("dart", "diff", "docker", "doscon", "elixir", "erlang", "fish", "fsharp", "gherkin", "go"),
    *("graphql", "groovy", "haskell", "html", "html+jinja", "http", "ini", "java", "javascript", "jinja"),
    *("json", "json5", "jsonnet", "jsx", "julia", "kotlin", "kql", "lua", "make", "markdown", "matlab"),
    *("mysql", "nasm", "nginx", "nix", "objective-c", "ocaml", "perl", "php", "postgresql", "powershell"),
    *("promql", "properties", "protobuf", "puppet", "pwsh-session", "pycon", "python", "r", "rego", "rst"),
    *("ruby", "rust", "scala", "scheme", "scss", "sed", "sql", "swift", "systemd", "terraform", "tex"),
    *("toml", "tsx", "typescript", "vb.net", "vim", "wast", "xml", "yaml", "yaml+jinja", "zig"),
}
SYNTAXES = {
    alias for _name, aliases, *_ in get_all_lexers(False) if LANGUAGES & {*aliases} for alias in aliases
}
MAX_LENGTH = 10_000
MAX_LINE_LENGTH = 500
LONG_GAP = re.compile(r"\s{64}|(?:\n *+){10}")


def code_block(code: str, syntax: str) -> SafeString:
    """Highlighted code, which takes the focus so that a keyboard can scroll it."""
    tokens = _coloured(code, syntax.lower()) or TextLexer().get_tokens(code)
    spans = mark_safe(format_tokens(tokens, FORMATTER).rstrip("\n"))
    return format_html('<pre class="highlight" tabindex="0"><code>{}</code></pre>', spans)


@lru_cache(maxsize=256)
def syntax_of(file_name: str) -> str:
    lexer = find_lexer_class_for_filename(file_name)
    return lexer.aliases[0] if lexer and lexer.aliases else "text"


def _coloured(code: str, syntax: str) -> list[tuple[Any, str]]:
    """No tokens for code that is to stay plain."""
    is_short = len(code) <= MAX_LENGTH and max(map(len, code.split("\n"))) <= MAX_LINE_LENGTH
    if syntax not in SYNTAXES or not is_short or LONG_GAP.search(code):
        return []
    tokens, left = [], len(code) + len("\n")
    for kind, text in _lexer(syntax).get_tokens(code):
        tokens.append((kind, text))
        left -= len(text)
        if left < 0:  # Terraform's lexer repeats all that follows a heredoc with no end.
            return []
    return tokens


@lru_cache
def _lexer(syntax: str) -> Lexer:
    # Markdown would hand the code that it quotes to any other lexer.
    return get_lexer_by_name(syntax, handlecodeblocks=False)
