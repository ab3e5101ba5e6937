"""kubectl explain: the documentation of a kind or of one of its fields."""

import textwrap
from collections.abc import Iterator

from simulator.api.go import quote
from simulator.api.kinds import Kind
from simulator.api.schema.documentation import FieldHelp
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.errors import KubectlError, unknown_type
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation

_WIDTH = 80
_CHOICES_SHOWN = 4


@command(
    "explain",
    "Describe a kind or one of its fields.",
    usage="TYPE[.FIELD...]",
    flags=[
        Flag("recursive", "List the names of all the fields below, without their descriptions.", "bool"),
        Flag("api-version", "The group and version to describe, such as autoscaling/v1."),
    ],
    unsimulated="--output -o",
    examples=["kubectl explain pod.spec.containers", "kubectl explain deployment.spec --recursive"],
)
def explain(invocation: Invocation) -> None:
    if not invocation.args:
        raise KubectlError(
            'You must specify the type of resource to explain. Use "kubectl api-resources" for a complete '
            "list of supported resources."
        )
    if len(invocation.args) > 1:
        raise KubectlError("We accept only this format: explain RESOURCE")
    kind, version, path = _resolve(invocation)
    field = invocation.client.documentation(kind, version)

    group = f"GROUP:      {kind.group}\n" if kind.group else ""
    invocation.out(f"{group}KIND:       {kind.name}\nVERSION:    {version}\n\n")
    for name in path:
        if name not in field.children:
            raise KubectlError(f"field {quote(name)} does not exist")
        field = field.children[name]
    lines = _page(field, is_field=bool(path), recursive=invocation.flags["recursive"])
    invocation.out("".join(f"{line}\n" for line in lines))


def _resolve(invocation: Invocation) -> tuple[Kind, str, list[str]]:
    typed, *path = invocation.args[0].removesuffix(".").split(".")
    kinds, api_version = invocation.client.kinds, invocation.flags["api-version"]
    if (kind := kinds.resolve(typed)) is None:
        raise unknown_type(typed, verbatim=True)
    if not api_version:
        # A group may stand between the type and its fields: `deployments.apps.spec`.
        labels = kind.group.split(".")
        has_group = typed == kind.plural and path[: len(labels)] == labels
        return kind, kind.versions[0], path[len(labels) :] if has_group else path
    if (found := kinds.find(api_version, kind.name)) is None:
        raise KubectlError(f"couldn't find resource for {quote(f'{api_version}, Resource={kind.plural}')}")
    return found, api_version.rpartition("/")[2], path


def _page(field: FieldHelp, *, is_field: bool, recursive: bool) -> Iterator[str]:
    if is_field:
        yield f"FIELD: {field.name} <{field.type}>"
        yield from (
            ["ENUM:", *(f"    {choice or quote('')}" for choice in field.choices)] if field.choices else [""]
        )
        yield ""
    yield "DESCRIPTION:"
    description = "\n".join(filter(None, [field.description, field.type_description]))
    yield from _wrapped(f"{description}\n" if description else "<empty>")
    if field.children:
        yield "FIELDS:"
        yield from _outline(field, "  ", ()) if recursive else _fields(field)
    yield ""


def _fields(parent: FieldHelp) -> Iterator[str]:
    for field in parent.children.values():
        yield from _heading(field, "  ")
        yield from _wrapped(field.description or "<no description>")
        yield ""


def _outline(parent: FieldHelp, indent: str, above: tuple[str, ...]) -> Iterator[str]:
    """A type that holds itself, as a definition's schema does, is opened only once on the way down."""
    for field in parent.children.values():
        yield from _heading(field, indent)
        if not field.type_description or field.type_description not in above:
            yield from _outline(field, indent + "  ", (*above, field.type_description))


def _heading(field: FieldHelp, indent: str) -> Iterator[str]:
    yield f"{indent}{field.name}\t<{field.type}>{' -required-' if field.required else ''}"
    if field.choices:
        shown = [choice or '""' for choice in field.choices[:_CHOICES_SHOWN]]
        yield f"{indent}enum: {', '.join(shown)}{', ....' if len(field.choices) > _CHOICES_SHOWN else ''}"


def _wrapped(text: str) -> Iterator[str]:
    wrapper = textwrap.TextWrapper(
        _WIDTH - 4,
        expand_tabs=False,
        replace_whitespace=False,
        break_long_words=False,
        break_on_hyphens=False,
    )
    return (f"    {line}" for paragraph in text.split("\n") for line in wrapper.wrap(paragraph) or [""])
