"""kubectl apply view-last-applied and set-last-applied."""

from simulator.api.go import go_json
from simulator.api.yaml import dump_yaml
from simulator.kubectl.command import command, unsimulated_commands
from simulator.kubectl.common_flags import ALL, DRY_RUN, FILES, OUTPUT, SELECTOR
from simulator.kubectl.errors import KubectlError, UsageError
from simulator.kubectl.flags import Flag
from simulator.kubectl.invocation import Invocation
from simulator.kubectl.last_applied import LAST_APPLIED, last_applied
from simulator.kubectl.manifests import Manifest, for_each_manifest, requests
from simulator.kubectl.printing import Printer
from simulator.kubectl.targets import find_objects

unsimulated_commands("apply edit-last-applied")


@command(
    "apply view-last-applied",
    "Print the manifest that was last applied to an object.",
    usage="(TYPE NAME | TYPE/NAME | -f FILENAME)",
    flags=[*FILES, SELECTOR, ALL, Flag("output", "yaml or json.", short="o", default="yaml")],
    completes=["*"],
)
def view_last_applied(invocation: Invocation) -> None:
    if (output := invocation.flags["output"]) not in ("json", "yaml"):
        raise UsageError(f"Unexpected -o output mode: {output}, the flag 'output' must be one of yaml|json")
    for resource in find_objects(invocation):
        if last := last_applied(resource):
            invocation.out(dump_yaml(last) if output == "yaml" else go_json(last, indent=2) + "\n")


@command(
    "apply set-last-applied",
    "Record a manifest as the one last applied, and change nothing else.",
    usage="-f FILENAME",
    flags=[
        *FILES,
        *OUTPUT,
        DRY_RUN,
        Flag("create-annotation", "Do so even if none is recorded yet.", "bool"),
    ],
)
def set_last_applied(invocation: Invocation) -> None:
    printer = Printer(invocation)

    def record(manifest: Manifest) -> None:
        live = invocation.client.get(manifest.key)
        if LAST_APPLIED not in live.annotations and not invocation.flags["create-annotation"]:
            raise KubectlError(
                f"no last-applied-configuration annotation found on resource: {live.name}, "
                "to create the annotation, run the command with --create-annotation"
            )
        patch = {"metadata": {"annotations": {LAST_APPLIED: go_json(manifest.body, sort_keys=True) + "\n"}}}
        printer.print(
            requests.send_patch(invocation, live.key, manifest.version, patch, "merge"), "configured"
        )

    for_each_manifest(invocation, record, reads_first=True)
