"""Rolls a Deployment from one Pod template to the next, with a ReplicaSet for each."""

from simulator.api.errors import ApiError
from simulator.api.resource import Resource
from simulator.controllers.deployment.rollout import Rollout
from simulator.controllers.deployment.scaling import is_rescaled, rescale
from simulator.controllers.deployment.status import note_pause, report
from simulator.controllers.deployment.strategies import recreate, roll
from simulator.controllers.framework import Context, Controller
from simulator.controllers.ownership import claim
from simulator.controllers.watches import its_claimants, its_spec


def reconcile(context: Context, deployment: Resource) -> None:
    """Take one step of the rollout (upstream: syncDeployment)."""
    replica_sets = claim(context, deployment, "ReplicaSet")
    # Acting on stale counts could breach maxUnavailable. The ReplicaSet's report queues another pass.
    if any(item.status.get("observedGeneration") != item.generation for item in replica_sets):
        return

    rollout = Rollout(context, deployment, replica_sets)
    if deployment.is_terminating:
        report(rollout, judge_progress=False)
        return

    note_pause(rollout)
    rollout.refresh_new()
    is_paused = deployment.spec.get("paused", False)
    only_scaling = is_paused or is_rescaled(rollout)
    try:
        if only_scaling:
            rescale(rollout)
        elif deployment.spec["strategy"]["type"] == "Recreate":
            recreate(rollout)
        else:
            roll(rollout)
    except ApiError:
        report(rollout, judge_progress=False)
        raise
    is_complete = report(rollout, judge_progress=not only_scaling)
    if is_complete or is_paused:
        rollout.prune()


CONTROLLER = Controller(
    "deployment-controller", reconcile, {"Deployment": its_spec, "ReplicaSet": its_claimants("Deployment")}
)
