"""The sandbox through the server: one learner at a time, a long session, and a room full."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from itertools import cycle, islice, product
from random import Random
from time import monotonic

from benchmarks.browser import Browser, TooFast, UnexpectedReply
from benchmarks.school import Guide, signed_in
from benchmarks.server import Server, database_in
from benchmarks.simulator import PROBED, deployment
from benchmarks.table import Row
from benchmarks.timing import Timings, empty_view, one_by_one

ROOM = 40
ROOM_SECONDS = 40
# Between one command and the next, a learner reads and types.
PAUSE_SECONDS = (2, 10)
RUNAWAY_TABS = 8
STORED_KB = 200
# Of a young sandbox and an old one. Each pair takes only a few turns, so that the young one stays young.
PAIRS = 15
# An old sandbox holds a little more, and two medians of the same work differ too.
ALLOWANCE = 1.1

# Each round ends with the objects that it began with.
COMMANDS = (
    "kubectl get pods -o wide",
    "kubectl create configmap settings --from-literal=colour=green",
    "kubectl describe deployment web",
    "kubectl expose deployment web --port=80",
    "kubectl exec deploy/web -- cat /etc/hosts",
    "kubectl get deployment web -o yaml",
    "kubectl delete service/web configmap/settings",
    "kubectl logs -l app=web --tail=3",
    "kubectl scale deployment web --replicas=8",
    "kubectl scale deployment web --replicas=10 && kubectl rollout status deployment web",
    "kubectl get all",
    "kubectl run tool --image=busybox:1.36 -- sleep 3600",
    "kubectl top pods",
    "kubectl rollout restart deployment web",
    "sleep 60",
    "kubectl get events | tail",
    "kubectl delete pod tool --now",
    "kubectl describe node worker-1",
    "kubectl explain pod.spec.containers",
    "kubectl get pods -o jsonpath='{.items[*].spec.nodeName}'",
)
SCALINGS = [f"kubectl scale deployment web --replicas={count}" for count in (9, 10, 11, 10)]
RUNAWAYS = (
    "until false; do kubectl get pods -A -o yaml; done",
    "while true; do kubectl rollout restart deployment web; sleep 5; done",
    "until false; do :; done",
    "kubectl scale deployment web --replicas=100000; sleep 86400",
)


class Tab:
    """Sends what sandbox/static/sandbox/workbench.js sends."""

    def __init__(self, browser: Browser) -> None:
        self.browser, self.url, self.seen = browser, "/sandbox/", 0
        self.next_change: float | None = None

    async def send(self, **form: str) -> str:
        """Returns the new output."""
        reply = await self.browser.post(f"{self.url}?seen={self.seen}", form, {"Accept": "application/json"})
        state = json.loads(reply.text)
        self.url, self.seen, self.next_change = state["url"], state["terminal"]["last"], state["nextChange"]
        return str(state["output"])

    async def enter(self, line: str) -> None:
        if 'class="stderr"' in (output := await self.send(action="enter", line=line)):
            raise UnexpectedReply(f"{line} failed: {output}")

    async def apply(self, tag: str = "1.27") -> None:
        text = deployment(10, PROBED.replace("1.27", tag))
        if "deployment.apps/web c" not in await self.send(action="apply", file="web.yaml", manifest=text):
            raise UnexpectedReply("Apply changed nothing.")


async def rows(server: Server, guide: Guide) -> AsyncIterator[Row]:
    tabs = [Tab(signed_in(server, session)) for session in islice(guide.learners, ROOM + 1 + 2 * PAIRS)]
    room, (runaway, *paired) = tabs[:ROOM], tabs[ROOM:]
    empty = await empty_view(server, runaway.browser)
    applies = await one_by_one(server, (tab.apply() for tab in tabs))
    yield applies.row("Apply with 10 Pods, the first time", 100, empty=empty)
    applies = await one_by_one(server, (tab.apply("1.28") for tab in room))
    yield applies.row("Apply with 10 Pods, a rolling update", 100, empty=empty)
    commands = await one_by_one(server, (tab.enter(line) for line in COMMANDS for tab in room[:10]))
    yield commands.row("A terminal command, with 10 Pods", 60, empty=empty)

    for row in await _ageing(server, paired[:PAIRS], paired[PAIRS:]):
        yield row
    yield (await _lesson_in(room)).row(f"{ROOM} learners in the sandbox at once", 300)
    async with asyncio.TaskGroup() as group:
        for line in islice(cycle(RUNAWAYS), RUNAWAY_TABS):
            group.create_task(_run_away(runaway, line))
        others = await _lesson_in(room)
    yield others.row(f"The same, while another sends runaway commands from {RUNAWAY_TABS} tabs", 300)


async def _ageing(server: Server, novices: Sequence[Tab], veterans: Sequence[Tab]) -> list[Row]:
    for tabs, count in (veterans, 200), (novices, 10):
        for line, tab in product(islice(cycle(COMMANDS), count), tabs):
            await _patiently(tab, line)
    query = "SELECT length(snapshot) + length(history) + length(console) FROM sandbox_sandbox WHERE id = ?"
    with database_in(server.data_dir) as database:
        kilobytes = database.execute(query, [veterans[0].url.split("/")[-2]]).fetchone()[0] / 1000

    size = f"{kilobytes:.0f} KB"
    return [
        Row("A stored sandbox after 200 commands", size, f"{STORED_KB} KB", kilobytes <= STORED_KB),
        await _compare("Listing Pods", [COMMANDS[0]] * 3, novices, veterans),
        await _compare("Adding or removing a Pod", SCALINGS, novices, veterans),
    ]


async def _compare(work: str, lines: Sequence[str], novices: Sequence[Tab], veterans: Sequence[Tab]) -> Row:
    """They take turns, so whatever else the machine is doing slows both alike."""
    early, late = Timings(), Timings()
    for (novice, veteran), line in product(zip(novices, veterans, strict=True), lines):
        await early.time(novice.enter(line))
        await late.time(veteran.enter(line))
    return Row(
        f"{work} after 200 commands, and after 10 (medians)",
        f"{late.median:.1f} ms and {early.median:.1f} ms",
        "No slower, within 10%",
        late.median <= ALLOWANCE * early.median,
    )


async def _patiently(tab: Tab, line: str) -> None:
    """Nobody types this fast, so the server may ask for a pause."""
    try:
        await tab.enter(line)
    except TooFast:
        await asyncio.sleep(2)
        await _patiently(tab, line)


async def _lesson_in(room: Sequence[Tab]) -> Timings:
    timings, ends_at = Timings(), monotonic() + ROOM_SECONDS
    await asyncio.gather(*(_work(tab, Random(seat), timings, ends_at) for seat, tab in enumerate(room)))
    return timings


async def _work(tab: Tab, random: Random, timings: Timings, ends_at: float) -> None:
    """Commands, an Apply now and then, and the looks that the page takes while the cluster is changing."""
    acts_at, tags = monotonic() + random.uniform(0, PAUSE_SECONDS[1]), cycle(["1.27", "1.28"])
    while acts_at < ends_at:
        while tab.next_change is not None and monotonic() + max(tab.next_change, 1) < acts_at:
            await asyncio.sleep(max(tab.next_change, 1))
            await timings.time(tab.send(action="look"))
        await asyncio.sleep(acts_at - monotonic())
        if random.random() < 1 / 6:
            text = deployment(10, PROBED.replace("1.27", next(tags)))
            await timings.time(tab.send(action="apply", file="web.yaml", manifest=text))
        else:
            await timings.time(tab.send(action="enter", line=random.choice(COMMANDS)))
        acts_at = monotonic() + random.uniform(*PAUSE_SECONDS)


async def _run_away(tab: Tab, line: str) -> None:
    ends_at = monotonic() + ROOM_SECONDS
    while monotonic() < ends_at:
        try:
            await tab.send(action="beside", line=line)
        except TooFast:
            await asyncio.sleep(0.5)
