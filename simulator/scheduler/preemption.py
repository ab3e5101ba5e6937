"""Preemption: which Pods of lower priority would have to go for this one to fit."""

from typing import NamedTuple

from simulator.api.pods import priority
from simulator.api.resource import Resource
from simulator.api.workloads import budgets_covering
from simulator.scheduler.assessment import Assessment, rejections, summarize
from simulator.scheduler.cycle import Cycle
from simulator.scheduler.occupancy import Occupancy


class Plan(NamedTuple):
    node_name: str
    victims: list[Resource]
    budget_violations: int

    @property
    def harm(self) -> tuple[int, int, int, int]:
        priorities = [priority(victim) for victim in self.victims]
        return self.budget_violations, max(priorities), len(priorities), sum(priorities)


def plan_preemption(cycle: Cycle, assessment: Assessment) -> Plan | str:
    """The least harmful plan, or the scheduler's words for why there is none."""
    if cycle.pod.spec.get("preemptionPolicy") == "Never":
        return "not eligible due to preemptionPolicy=Never."
    if _awaits_victims(cycle):
        return "not eligible due to a terminating pod on the nominated node."

    plans, obstacles = [], []
    for occupancy in cycle.nodes:
        if not all(rejection.resolvable for rejection in assessment.rejected[occupancy.node.name]):
            obstacles.append("Preemption is not helpful for scheduling")
        elif isinstance(outcome := _plan_for(cycle, occupancy), Plan):
            plans.append(outcome)
        else:
            obstacles += outcome
    return min(plans, key=lambda plan: plan.harm) if plans else summarize(len(cycle.nodes), obstacles)


def _awaits_victims(cycle: Cycle) -> bool:
    nominated = cycle.pod.status.get("nominatedNodeName")
    others = cycle.store.pods_on(nominated) if nominated else []
    return any(other.is_terminating and priority(other) < priority(cycle.pod) for other in others)


def _plan_for(cycle: Cycle, occupancy: Occupancy) -> Plan | list[str]:
    """Take away every Pod of lower priority, then put back as many as fit, the most important first."""
    lower = [pod for pod in occupancy.pods.values() if priority(pod) < priority(cycle.pod)]
    if not lower:
        return ["No preemption victims found for incoming pod"]
    trial = occupancy.copy()
    cycle = cycle._replace(nodes=[trial if it is occupancy else it for it in cycle.nodes])
    for pod in lower:
        trial.discard(pod.key)
    if remaining := rejections(cycle, [trial]):
        return [rejection.message for rejection in remaining[trial.node.name]]

    protected = {pod.key for pod in lower if _is_protected(cycle, pod)}
    victims = []
    for pod in sorted(lower, key=lambda it: (it.key not in protected, -priority(it), it.created_at, it.key)):
        trial.add(pod)
        if rejections(cycle, [trial]):
            trial.discard(pod.key)
            victims.append(pod)
    return Plan(trial.node.name, victims, sum(victim.key in protected for victim in victims))


def _is_protected(cycle: Cycle, pod: Resource) -> bool:
    """A disruption budget is respected where possible, but does not prevent preemption."""
    return any(not budget.status.get("disruptionsAllowed") for budget in budgets_covering(cycle.store, pod))
