"""What a script compiles to. A target is a position in the same list of instructions."""

from dataclasses import dataclass, field

from simulator.shell.errors import Failure
from simulator.shell.language.tokens import Assignment, Redirection
from simulator.shell.language.words import Word


@dataclass(slots=True)
class Expand:
    """Begins a simple command, by expanding its words."""

    words: list[Word]
    line: int
    literals: list[str] | None


@dataclass(slots=True)
class Redirect:
    """Opens a block in which the redirections hold. If one fails, goes to `target`."""

    redirections: list[Redirection]
    target: int = 0


@dataclass(slots=True)
class Assign:
    """Lasts only for the block at hand, if the command has a name."""

    assignment: Assignment


@dataclass(slots=True)
class Run:
    """Runs the expanded words. `words` are the ones written, for an alias."""

    words: list[Word]
    is_tested: bool


@dataclass(slots=True)
class Leave:
    """Closes the innermost block."""


@dataclass(slots=True)
class Check:
    """Exits after a failure, under `set -e`."""


@dataclass(slots=True)
class Jump:
    """Always, or only if whether the last command succeeded equals `on_success`."""

    on_success: bool | None = None
    target: int = 0


@dataclass(slots=True)
class Negate:
    pass


@dataclass(slots=True)
class Succeed:
    pass


@dataclass(slots=True)
class Loop:
    """Opens a block that `continue` repeats from `again` and `break` ends at `target`."""

    words: list[Word]
    again: int = 0
    target: int = 0
    is_endless: bool = False


@dataclass(slots=True)
class Next:
    """Puts a `for` loop's next item in `name`. With no name, goes on if the condition held."""

    name: str = ""


@dataclass(slots=True)
class Repeat:
    """Ends one round of a loop."""

    is_endless: bool = False


@dataclass(slots=True)
class Case:
    """Opens a block for the subject of a `case`."""

    subject: Word


@dataclass(slots=True)
class Match:
    """Goes to `target` unless a pattern matches the subject."""

    patterns: list[Word]
    target: int = 0


@dataclass(slots=True)
class Calculate:
    expression: Word


@dataclass(slots=True)
class Test:
    """`[[ words ]]`."""

    words: list[Word]


@dataclass(slots=True)
class Define:
    """The function's body follows, up to `target`."""

    name: str
    target: int = 0


@dataclass(slots=True)
class Fork:
    """Runs a pipeline of subshells, which start at `entries`, and goes on at `target`."""

    is_tested: bool
    job_name: str = ""
    entries: list[int] = field(default_factory=list)
    target: int = 0


@dataclass(slots=True)
class Reject:
    """Stands for a line that did not compile."""

    failure: Failure
    line: int


@dataclass(slots=True)
class End:
    pass


Jumping = Redirect | Jump | Loop | Match | Define | Fork
Instruction = (
    Jumping | Expand | Assign | Run | Leave | Check | Negate | Succeed | Next | Repeat | Case
    | Calculate | Test | Reject | End
)  # fmt: skip
