"""Syntax highlighting."""

from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import TextLexer, find_lexer_class_for_filename, get_all_lexers, get_lexer_by_name

FORMATTER = HtmlFormatter[str](nowrap=True)
# Pygments promises no bound on its time. These lexers are quick on any code within the limits below.
LANGUAGES = {
    *("bash", "console", "csharp", "css", "diff", "docker", "go", "html", "http", "ini", "java"),
    *("javascript", "json", "make", "nginx", "php", "powershell", "promql", "properties", "python"),
    *("rego", "ruby", "rust", "sql", "toml", "typescript", "xml", "yaml", "yaml+jinja"),
}
SYNTAXES = {
    alias for _name, aliases, *_ in get_all_lexers(False) if LANGUAGES & {*aliases} for alias in aliases
}
MAX_LENGTH = 10_000
MAX_LINE_LENGTH = 500


def code_block(code: str, syntax: str) -> SafeString:
    """Highlighted code, which takes the focus so that a keyboard can scroll it."""
    is_short = len(code) <= MAX_LENGTH and max(map(len, code.split("\n"))) <= MAX_LINE_LENGTH
    lexer = _lexer(syntax.lower()) if is_short and syntax.lower() in SYNTAXES else TextLexer()
    spans = mark_safe(highlight(code, lexer, FORMATTER).rstrip("\n"))
    return format_html('<pre class="highlight" tabindex="0"><code>{}</code></pre>', spans)


@lru_cache(maxsize=256)
def syntax_of(file_name: str) -> str:
    lexer = find_lexer_class_for_filename(file_name)
    return lexer.aliases[0] if lexer and lexer.aliases else "text"


@lru_cache
def _lexer(syntax: str) -> Lexer:
    return get_lexer_by_name(syntax)
