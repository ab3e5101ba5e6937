"""Runs recorded cases on the simulator, and sets each answer beside the real one."""

import traceback
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from simulator import Cluster
from tests.reference.cases import Case, Step
from tests.reference.normalize import outcome

CRASH = "crash"


class Comparison(NamedTuple):
    """Each answer is a list of normalised lines, of which the first is the exit code."""

    case: Case
    step: Step
    real: list[str]
    simulated: list[str]

    @property
    def crashed(self) -> bool:
        return self.simulated[0] == CRASH

    @property
    def command(self) -> str:
        return self.step.run.splitlines()[0]


def replay(cases: Iterable[Case]) -> Iterator[Comparison]:
    """Every step that is compared, and any other that crashes."""
    # Dry runs leave nothing behind, so they share a cluster, as they did when they were recorded.
    shared = Cluster(addons=False)
    for case in cases:
        if not case.recorded:
            raise SystemExit(f"{case.name} has no answers yet: run record.py on it")
        cluster = shared if case.is_dry_run else Cluster(addons=False)
        for name, text in case.files.items():
            cluster.write_file(name, text)
        for step in case.steps:
            real = outcome(step.run, step.exit, step.stdout, step.stderr, case.typed)
            comparison = Comparison(case, step, real, _answer(cluster, case, step))
            if step.compared or comparison.crashed:
                yield comparison


def _answer(cluster: Cluster, case: Case, step: Step) -> list[str]:
    try:
        result = cluster.run(step.run)
    except Exception:
        return [CRASH, *traceback.format_exc().splitlines()[-4:]]
    return outcome(step.run, result.exit_code, result.stdout, result.stderr, case.typed)
