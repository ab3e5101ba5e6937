"""Splits a script into commands."""

from collections.abc import Iterator

from simulator.shell import Failure
from simulator.shell.language.tokens import Lexer
from simulator.shell.language.words import BadSyntax


def split_commands(script: str) -> Iterator[str]:
    """The commands as they would be typed at a prompt, each with the lines that continue it."""
    start = 0
    while start < len(script):
        lexer = Lexer(script, "bash", start)
        try:
            lexer.skip_line()
            end = lexer.position
        except (BadSyntax, Failure) as error:
            # Something that is never closed takes the rest. Any other error ends with its line.
            is_open = isinstance(error, BadSyntax) and not error.token
            end = len(script) if is_open else script.find("\n", lexer.position) + 1 or len(script)
        if (command := script[start:end].removesuffix("\n")).strip():
            yield command
        start = end
