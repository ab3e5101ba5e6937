"""The texts that are hardest on a Markdown parser, each repeated to fill a lesson."""

from collections.abc import Iterator
from time import process_time

from django.conf import settings

from benchmarks.table import Row
from content.markup.renderer import Renderer

LENGTH = 100_000
MOST_SECONDS = 2
FRAGMENTS = (
    *("[a](", "[", "![", "[a][", "[a](<", '[a](b "', "[[a]] ", "*a_", "**a*", "`a``", "\\", "<a://", "&#"),
    *("## a\n", "a\n=\n", "- a\n", "> - ", "> # a\nb\n", "a|b\n-|-\n", "```yaml\na: b\n```\n", "[a]: b\n"),
    *("[a](b c) ", "[a](b (c) ", "![![a](b c)", "a\n[b]: c '\n", "- a\n```\nb\n```\n", "- "),
)
# The renderer looks links up among the site's pages, and here there are none.
urlpatterns: list[object] = []


def rows() -> Iterator[Row]:
    settings.configure(ROOT_URLCONF=__name__)
    seconds, fragment = max((_seconds(fragment, LENGTH), fragment) for fragment in FRAGMENTS)
    work = f"Render {LENGTH:,} characters of the worst of {len(FRAGMENTS)} repeated Markdown fragments"
    measured = f"{seconds:.1f} s of CPU, {seconds / _seconds(fragment, LENGTH // 10):.0f}× a tenth of it"
    yield Row(work, measured, f"{MOST_SECONDS} s", seconds <= MOST_SECONDS)


def _seconds(fragment: str, length: int) -> float:
    started = process_time()
    Renderer({}).block(fragment * (length // len(fragment)))
    return process_time() - started
