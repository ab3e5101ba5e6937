"""Printing objects in the format that -o asks for."""

from collections.abc import Callable, Sequence

from simulator.api.formatting import object_name
from simulator.api.go import go_json, quote
from simulator.api.go_values import in_struct_order
from simulator.api.resource import Fields, dig
from simulator.api.yaml import dump_yaml
from simulator.engine import Key
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.tabwriter import format_table
from simulator.tools.kubectl.template_formats import TEMPLATE_FORMATS, template_format

DRY_RUN_SUFFIXES = {"": "", "client": " (dry run)", "server": " (server dry run)"}

Format = Callable[[Fields], str]


class Printer:
    """Make it before changing anything, so that a bad -o fails first."""

    def __init__(self, invocation: Invocation, other_formats: Sequence[str] = ()) -> None:
        self.invocation = invocation
        self.output = output_of(invocation)
        self._format = _choose_format(invocation, self.output, other_formats)
        self._suffix = DRY_RUN_SUFFIXES[invocation.dry_run]

    def print(self, body: Fields, operation: str = "") -> None:
        """The object in the format asked for, or else a line such as `pod/web created (dry run)`."""
        if self._format is None:
            self.invocation.out(f"{typed_name(body)} {operation}{self._suffix}\n")
            return
        text, state = self._format(body), self.invocation.state
        self.invocation.engine.spend(len(text) // 128)
        self.invocation.out(f"---\n{text}" if self.output == "yaml" and "printed" in state else text)
        state["printed"] = True

    def print_typed(self, body: Fields, operation: str = "") -> None:
        """For an object that kubectl holds as a Go struct, whose JSON has its fields in declared order."""
        if self.output == "json":
            self.invocation.out(go_json(in_struct_order(body), indent=4) + "\n")
        else:
            self.print(body, operation)


def output_of(invocation: Invocation) -> str:
    """The value of -o, which --template implies."""
    return invocation.flags.get("output") or ("go-template" if invocation.flags.get("template") else "")


def typed_name(body: Fields) -> str:
    name = dig(body, "metadata", "name") or "<unknown>"
    return object_name(str(body.get("apiVersion", "")), str(body.get("kind", "")), name)


def as_list(bodies: Sequence[Fields], **metadata: str) -> Fields:
    return {"apiVersion": "v1", "items": list(bodies), "kind": "List", "metadata": metadata}


def one_or_list(bodies: Sequence[Fields]) -> Fields:
    return bodies[0] if len(bodies) == 1 else as_list(bodies)


def format_rows(
    invocation: Invocation, headings: Sequence[str], rows: Sequence[Sequence[str]], *, streams: bool = False
) -> str:
    """A table that `streams` prints its headings once, and keeps its columns as wide as they have been."""
    widths = invocation.state.setdefault("widths", []) if streams else []
    return format_table(rows if widths or invocation.flags["no-headers"] else [headings, *rows], widths)


def dump_json(value: object) -> str:
    return go_json(value, sort_keys=True, indent=4) + "\n"


def _names(body: Fields) -> str:
    items = body["items"] if body.get("kind") == "List" else [body]
    return "".join(f"{typed_name(item)}\n" for item in items)


def _choose_format(invocation: Invocation, output: str, other_formats: Sequence[str]) -> Format | None:
    plain: dict[str, Format | None] = {"": None, "json": dump_json, "yaml": dump_yaml, "name": _names}
    if output.lower() in plain:
        return plain[output.lower()]
    name, _, template = output.partition("=")
    if name in TEMPLATE_FORMATS:
        return template_format(invocation, name, template or invocation.flags.get("template", ""))
    raise unknown_format(output, ["json", "name", "yaml", *TEMPLATE_FORMATS, *other_formats])


def unknown_format(output: str, allowed: Sequence[str]) -> KubectlError:
    return KubectlError(
        f"unable to match a printer suitable for the output format {quote(output)}, "
        f"allowed formats are: {','.join(sorted(allowed))}"
    )


def deletion(type_name: str, key: Key, operation: str = "deleted") -> str:
    """`pod "web" deleted from default namespace`."""
    place = f" from {key.namespace} namespace" if key.namespace else ""
    return f'{type_name} "{key.name}" {operation}{place}'
