"""kubectl kustomize, which prints what -k would apply."""

from simulator.api.yaml import dump_yaml
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.manifests.sources import build_kustomization


@command(
    "kustomize",
    "Print the objects that a directory's kustomization.yaml describes.",
    usage="[DIRECTORY]",
    unsimulated="--enable-alpha-plugins --enable-helm --load-restrictor --output -o",
    examples=["kubectl kustomize overlays/prod"],
)
def kustomize(invocation: Invocation) -> None:
    if len(invocation.args) > 1:
        raise KubectlError("specify one path to kustomization.yaml")
    items = build_kustomization(invocation, invocation.args[0] if invocation.args else ".")
    invocation.out("---\n".join(dump_yaml(item.body) for item in items))
