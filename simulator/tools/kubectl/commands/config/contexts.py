"""The subcommands of kubectl config that are about contexts."""

from simulator.api.go import quote
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.commands.config.file import ConfigFile, exact_args
from simulator.tools.kubectl.common_flags import NO_HEADERS
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.printing import format_rows
from simulator.tools.kubectl.tabwriter import format_table

CONTEXT_FIELDS = ("cluster", "user", "namespace")


@command("config current-context", "Print the name of the context in use.")
def current_context(invocation: Invocation) -> None:
    if not (name := ConfigFile(invocation).current):
        raise KubectlError("current-context is not set")
    invocation.out(f"{name}\n")


@command(
    "config get-contexts",
    "List the contexts.",
    usage="[NAME...]",
    flags=[Flag("output", "`name` prints the names alone.", short="o", choices=("name",)), NO_HEADERS],
)
def get_contexts(invocation: Invocation) -> None:
    config, output = ConfigFile(invocation), invocation.flags["output"]
    if output not in ("", "name"):
        raise KubectlError(
            f"--output {output} is not available in kubectl config get-contexts; "
            "resetting to default output format"
        )
    contexts, rows = config.entries["context"], []
    for name in sorted(invocation.args or contexts):
        if name not in contexts:
            invocation.fail(KubectlError(f"context {name} not found"))
            continue
        settings = [str(contexts[name].get(field) or "") for field in CONTEXT_FIELDS]
        rows.append([name] if output else ["*" if name == config.current else " ", name, *settings])
    headings = ["CURRENT", "NAME", "CLUSTER", "AUTHINFO", "NAMESPACE"]
    invocation.out(format_table(rows) if output else format_rows(invocation, headings, rows))


@command("config use-context", "Switch to another context.", usage="NAME", aliases=["use"])
def use_context(invocation: Invocation) -> None:
    (name,) = exact_args(invocation, 1)
    config = ConfigFile(invocation)
    if name not in config.entries["context"]:
        raise KubectlError(f"no context exists with the name: {quote(name)}")
    config.current = name
    config.save()
    invocation.out(f"Switched to context {quote(name)}.\n")


@command(
    "config set-context",
    "Create or change a context: a cluster, a user and a namespace under one name.",
    usage="(NAME | --current)",
    flags=[
        Flag("current", "Change the context in use.", "bool"),
        *(Flag(field, f"The context's {field}.") for field in CONTEXT_FIELDS),
    ],
    examples=["kubectl config set-context --current --namespace=dev"],
)
def set_context(invocation: Invocation) -> None:
    config, is_current = ConfigFile(invocation), invocation.flags["current"]
    name = exact_args(invocation, 1)[0] if invocation.args else ""
    if name and is_current:
        raise KubectlError("you cannot specify both a context name and --current")
    if not name and not is_current:
        raise KubectlError("you must specify a non-empty context name or --current")
    if not (name := name or config.current):
        raise KubectlError("no current context is set")
    contexts = config.entries["context"]
    outcome = "modified" if name in contexts else "created"
    given = {field: invocation.flags[field] for field in CONTEXT_FIELDS if field in invocation.given}
    contexts.setdefault(name, {}).update(given)
    config.save()
    invocation.out(f"Context {quote(name)} {outcome}.\n")


@command("config rename-context", "Give a context another name.", usage="NAME NEW_NAME")
def rename_context(invocation: Invocation) -> None:
    old, new = exact_args(invocation, 2)
    config = ConfigFile(invocation)
    contexts, refusal = config.entries["context"], f"cannot rename the context {quote(old)}"
    if old not in contexts:
        raise KubectlError(f"{refusal}, it's not in {config.path}")
    if new in contexts:
        raise KubectlError(f"{refusal}, the context {quote(new)} already exists in {config.path}")
    contexts[new] = contexts.pop(old)
    if config.current == old:
        config.current = new
    config.save()
    invocation.out(f"Context {quote(old)} renamed to {quote(new)}.\n")
