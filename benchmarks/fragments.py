"""The texts that are hardest on a Markdown parser, each repeated to fill a lesson."""

from time import process_time

from content.markup.renderer import Renderer

LENGTH = 100_000
FRAGMENTS = (
    *("[a](", "[", "![", "[a][", "[a](<", '[a](b "', "[[a]] ", "*a_", "**a*", "`a``", "\\", "<a://", "&#"),
    *("## a\n", "a\n=\n", "- a\n", "> - ", "> # a\nb\n", "a|b\n-|-\n", "```yaml\na: b\n```\n", "[a]: b\n"),
    *("[a](b c) ", "[a](b (c) ", "![![a](b c)", "a\n[b]: c '\n", "- a\n```\nb\n```\n", "- "),
)


def print_worst() -> None:
    seconds, fragment = max((_seconds(fragment, LENGTH), fragment) for fragment in FRAGMENTS)
    print(LENGTH, len(FRAGMENTS), seconds, seconds / _seconds(fragment, LENGTH // 10))


def _seconds(fragment: str, length: int) -> float:
    started = process_time()
    Renderer({}).block(fragment * (length // len(fragment)))
    return process_time() - started
