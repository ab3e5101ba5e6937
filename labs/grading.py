"""Which goals a cluster meets. Only its state and behaviour count, never how or when it got there."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from labs.commands import install_commands
from labs.plan import Goal, Step
from sandbox.limits import Refusal
from simulator import Cluster, Result
from simulator.engine.engine import STEP_LIMIT

# Whatever is under way gets time to end. The longest wait in Kubernetes is a controller's, of 1,000 s.
SETTLING_SECONDS = 1200
# In the simulator's steps: what one grader may do in all, and what a command or a copy costs at least.
WORK_LIMIT = 15 * STEP_LIMIT
COMMAND_STEPS = 20
COPY_STEPS = 300

Failure = tuple[Step, Result]


class TooMuchWork(Refusal):
    """There is no verdict. A check that was cut short says nothing about the learner's work."""

    def __init__(self) -> None:
        super().__init__(_("The cluster is too busy to check. Stop any loop that you left running."))


class Grader:
    """Grades clusters that began as `start`."""

    def __init__(self, goals: Sequence[Goal], start: Cluster) -> None:
        self.goals, self.start, self.steps = goals, start, 0

    def grade(self, cluster: Cluster, after: float = SETTLING_SECONDS) -> Iterator[Failure | None]:
        """Lets time pass on `cluster`. Then, for each goal, gives the step that fails it, if any."""
        # The learner's context may name another namespace or user. Without it, kubectl is the administrator.
        cluster.run_beside("rm -rf ~/.kube")
        cluster.advance(after)
        self.spend(cluster.world.engine.steps)
        dump = cluster.dump()
        return (self._failure(dump, goal) for goal in self.goals)

    def spend(self, steps: int) -> None:
        self.steps += COMMAND_STEPS + steps
        if self.steps > WORK_LIMIT:
            raise TooMuchWork

    def load(self, dump: str) -> Cluster:
        self.spend(COPY_STEPS + (len(dump) >> 10))
        return Cluster.load(dump)

    def _failure(self, dump: str, goal: Goal) -> Failure | None:
        # A check may delete a Pod or send requests, so each goal gets its own copy.
        cluster = self.load(dump)
        for step in goal.steps:
            if step.unchanged:
                step = step.expecting(self._run(self.load(self.start.dump()), step.command))
            for result in self._results(cluster, step.command, step.within or step.throughout):
                # The first success settles a step that waits, and the first failure any other.
                if (is_accepted := step.accepts(result)) == bool(step.within):
                    break
            if not is_accepted:
                return step, result
        return None

    def _results(self, cluster: Cluster, command: str, seconds: int) -> Iterator[Result]:
        """Run it now, whenever something has happened, and when the time is up."""
        engine, end = cluster.world.engine, cluster.now + seconds
        yield self._run(cluster, command)
        while cluster.now < end:
            next_time = max(engine.agenda.next_time() or end, cluster.now + 1)
            cluster.advance(min(next_time, end) - cluster.now)
            self.spend(engine.steps)
            yield self._run(cluster, command)

    def _run(self, cluster: Cluster, command: str) -> Result:
        install_commands(cluster)
        result = cluster.run_beside(command)
        if cluster.world.engine.is_exhausted:
            raise TooMuchWork
        self.spend(cluster.world.engine.steps)
        return result
