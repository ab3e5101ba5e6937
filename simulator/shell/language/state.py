"""Where a shell is in its script, as plain data. Exported variables are its process's `env`."""

from typing import Literal

import msgspec

from simulator.shell.streams import Descriptor

# A variable's earlier value, and whether it was exported.
Saved = dict[str, tuple[str | None, bool]]


class Block(msgspec.Struct, omit_defaults=True):
    """A loop, or the reach of some redirections and assignments, with what to put back after it."""

    again: int | None = None
    end: int = 0
    items: list[str] = []
    status: int = 0
    descriptors: dict[int, Descriptor] | None = None
    variables: Saved = {}


class Frame(msgspec.Struct, omit_defaults=True):
    """A position in the instructions that `source` compiles to."""

    source: str
    position: int = 0
    kind: Literal["script", "function", "source", "eval", "alias", "trap"] = "script"
    blocks: list[Block] = []
    # In a condition, a failure does not trigger `set -e`.
    is_tested: bool = False
    alias: str = ""
    outer_arguments: list[str] | None = None
    outer_status: int = 0
    variables: Saved = {}


class Shell(msgspec.Struct, omit_defaults=True):
    name: str
    dialect: Literal["bash", "dash", "ash"]
    number: int
    # Where more commands come from once `frames` is empty.
    input: Literal["none", "stdin", "prompt", "terminal"] = "none"
    frames: list[Frame] = []
    arguments: list[str] = []
    variables: dict[str, str] = {}
    readonly: list[str] = []
    # Names that were exported before they had a value.
    exported: list[str] = []
    arrays: dict[str, list[str]] = {}
    functions: dict[str, tuple[str, int]] = {}
    aliases: dict[str, str] = {}
    traps: dict[int, str] = {}
    options: list[str] = []
    status: int = 0
    line: int = 1
    is_interactive: bool = False
    is_script_file: bool = False
    unfinished: str = ""
    # The expanded words of the command at hand, and the children whose end it awaits.
    words: list[str] = []
    awaited: list[int] = []
    # Each job number with its pid and its name.
    jobs: dict[int, tuple[int, str]] = {}
    last_job: int = 0
    # The next letter that `getopts` takes from the word that OPTIND points at.
    option_column: int = 1
    # An instruction starts over after each `$(...)`, and finds here what it has already worked out.
    results: list[list[str]] = []
    capture: int = 0
    has_substituted: bool = False
    has_redirected: bool = False
    # The position of the last `sleep`, for as long as nothing has had an effect since.
    quiet_since: int | None = None
