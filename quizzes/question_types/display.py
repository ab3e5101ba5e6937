"""What a type hands to the templates. A text is escaped unless it is marked safe."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from quizzes.question_types.options import Option


@dataclass(frozen=True)
class Input:
    """An option or a row, before answering. Nothing in it depends on the key."""

    place: str
    text: str
    is_checked: bool = False
    selected: str = ""


@dataclass(frozen=True)
class Verdict:
    """An option or a row, after answering. A row shows its right value, and `given` is the learner's."""

    text: str
    why: str
    is_right: bool
    is_chosen: bool = True
    is_row: bool = False
    given: str = ""


@dataclass(frozen=True)
class Share:
    """A line of a tally: an answer, and how many gave it."""

    text: str
    count: int
    is_right: bool
    why: str = ""
    marker: str = ""


def html_of(option: Option, name: str = "text") -> SafeString:
    """The `text` or `why` of an option of a revision, which was sanitised when the revision was made."""
    return SafeString(option[name])
