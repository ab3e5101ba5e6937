"""What is wrong with a piece of content, and where."""

from dataclasses import dataclass

# The most that are reported at once.
MAX_PROBLEMS = 100


@dataclass(frozen=True)
class Problem:
    """A fault at a line of one field. The admin shows it at that field, and `check_content` at its file."""

    message: str
    line: int = 1
    field: str = ""


class ContentError(Exception):
    """A fault that stops a text from being read any further."""

    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.message = message
        self.line = line


def line_of(fragment: str, text: str) -> int:
    """The first line that holds the fragment, or else line 1."""
    return text.count("\n", 0, max(text.find(fragment), 0)) + 1
