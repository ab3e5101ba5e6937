"""kubectl apply view-last-applied and set-last-applied."""

from simulator.api.go import go_json
from simulator.api.workloads import LAST_APPLIED
from simulator.api.yaml import dump_yaml
from simulator.tools.kubectl.command import command, unsimulated_commands
from simulator.tools.kubectl.common_flags import ALL, DRY_RUN, FILES, OUTPUT, SELECTOR
from simulator.tools.kubectl.errors import KubectlError, UsageError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.last_applied import last_applied
from simulator.tools.kubectl.manifests import Manifest, for_each_manifest, requests
from simulator.tools.kubectl.printing import Printer
from simulator.tools.kubectl.targets import find_objects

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
