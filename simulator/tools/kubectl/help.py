"""Help, generated from the declarations, and suggestions for a mistyped command."""

from collections.abc import Sequence
from textwrap import fill

from simulator.api.go import plain
from simulator.tools.kubectl.command_tree import ROOT, Command
from simulator.tools.kubectl.flags import Flag

SUGGESTION_DISTANCE = 2
_MEANT = {"list": ("get", "wait"), "ps": ("get", "wait"), "rm": ("delete",)}
_TOPICS = {
    "Basics": "create expose run set explain get edit delete",
    "Deploying": "rollout scale autoscale",
    "Managing the cluster": "certificate cluster-info top cordon uncordon drain taint",
    "Troubleshooting": "describe logs attach exec port-forward proxy cp auth debug events",
    "Working with manifests": "diff apply patch replace wait kustomize",
    "Labels and annotations": "label annotate",
}
_TOPIC_OF = {name: topic for topic, names in _TOPICS.items() for name in names.split()}


def help_text(command: Command) -> str:
    children = [child for child in _in_order(command) if child.summary]
    width = max((len(child.path[-1]) for child in children), default=0)
    topics: dict[str, list[str]] = {}
    for child in children:
        topic = _TOPIC_OF.get(child.path[0], "Other") if command is ROOT else "Available Commands"
        topics.setdefault(topic, []).append(f"  {child.path[-1]:{width}}   {child.summary}")
    usage = f"{command.usage} [options]".lstrip() if command.is_runnable else "COMMAND"
    sections = {
        "Aliases": [f"  {', '.join(command.aliases)}"] if command.aliases else [],
        "Examples": [f"  {example}" for example in command.examples],
        **topics,
        "Options": describe_flags(command.flags),
        "Usage": [f"  {command.name} {usage}"],
    }
    blocks = [
        command.summary,
        *("\n".join([f"{title}:", *lines]) for title, lines in sections.items() if lines),
    ]
    pointer = f'Run "{command.name} COMMAND --help" to learn about a command.\n' if children else ""
    return (
        "\n\n".join(blocks) + f'\n\n{pointer}Run "kubectl options" for the flags that every command takes.\n'
    )


def _in_order(parent: Command) -> list[Command]:
    if parent is not ROOT:
        return parent.children
    by_topic = [ROOT.subcommands[name] for name in _TOPIC_OF]
    return by_topic + [child for child in ROOT.children if child.path[0] not in _TOPIC_OF]


def describe_flags(flags: Sequence[Flag]) -> list[str]:
    return [
        f"    {flag.spelling}{_default(flag)}:\n"
        + fill(flag.summary, 100, initial_indent="\t", subsequent_indent="\t")
        for flag in sorted(flags, key=lambda flag: flag.name)
        if flag.summary
    ]


def _default(flag: Flag) -> str:
    if flag.type == "duration":
        return f"={flag.initial:g}s"
    if flag.type in ("list", "repeated"):
        return f"=[{','.join(flag.initial)}]"
    return f"={flag.initial!r}" if flag.type == "string" else f"={plain(flag.initial)}"


def suggestions(typed: str) -> list[str]:
    """The commands that start with `typed` or are within two edits of it."""
    typed = typed.lower()
    return [
        name
        for name in (child.path[0] for child in _in_order(ROOT))
        if name != "help"
        and (name.startswith(typed) or name in _MEANT.get(typed, ()) or _is_near(typed, name))
    ]


def _is_near(typed: str, name: str) -> bool:
    if abs(len(typed) - len(name)) > SUGGESTION_DISTANCE:
        return False
    distances = list(range(len(name) + 1))
    for row, letter in enumerate(typed, 1):
        previous, distances = distances, [row]
        for column, other in enumerate(name):
            distances.append(
                min(previous[column] + (letter != other), previous[column + 1] + 1, distances[-1] + 1)
            )
    return distances[-1] <= SUGGESTION_DISTANCE
