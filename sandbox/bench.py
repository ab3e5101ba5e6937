"""A sandbox taken out of the database to be worked on, and put back."""

import posixpath
from collections.abc import Callable, Container
from datetime import datetime
from functools import cached_property

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.refusals import LimitReached, Refusal
from sandbox import limits
from sandbox.faults import FAULTS
from sandbox.files import Edit, check_file, digest, put_file, read_file, spare_name
from sandbox.mishaps import Mishap, guarded
from sandbox.models import Sandbox
from sandbox.storage.console import Console, Outcome
from sandbox.storage.history import History, Step
from sandbox.storage.packing import compress, decompress, pack, unpack
from simulator import Cluster, Result
from simulator.faults import NoSuchTarget, inject
from simulator.files import HOME, changed_paths, learner_files, merge_files
from simulator.manifests import apply_command
from simulator.terminal import TerminalStatus, terminal_status

SAVE_ATTEMPTS = 12
SAVED_FIELDS = ("snapshot", "history", "console", "is_paused", "ticked_at")


def load_cluster(snapshot: bytes | memoryview) -> Cluster:
    return Cluster.load(decompress(snapshot)) if snapshot else Cluster()


class Bench:
    """Every method works in memory. `work_on` is what saves."""

    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox
        self._loaded = decompress(sandbox.snapshot) if sandbox.snapshot else Cluster().dump().encode()
        self.console = unpack(sandbox.console, Console) if sandbox.console else Console()
        self.cluster = self._connect(Cluster.load(self._loaded))
        self.is_changed = self.is_used = False
        self.notices: list[str] = []
        self.file_to_open = ""

    @cached_property
    def history(self) -> History:
        return History(self.sandbox.history, self._loaded)

    @property
    def terminal(self) -> TerminalStatus:
        return terminal_status(self.cluster)

    @property
    def seconds_to_next_change(self) -> float | None:
        """None if the cluster stays as it is until the learner acts."""
        due = self.cluster.next_timer
        return None if due is None or self.sandbox.is_paused else max(0, due - self.cluster.now)

    def catch_up(self, now: datetime) -> None:
        """Let the time pass that has passed for the learner."""
        elapsed = min(max(0, (now - self.sandbox.ticked_at).total_seconds()), limits.CATCH_UP)
        self.sandbox.ticked_at = now
        if not self.sandbox.is_paused:
            due = self.seconds_to_next_change
            result = self._take(self.cluster.advance(round(elapsed, 3)))
            # Time in which nothing happened is worked out again next time, until the cap would swallow it.
            is_due = due is not None and elapsed >= min(due, limits.CATCH_UP / 4)
            self.is_changed = is_due or bool(result.trace or result.output)

    def save_file(self, edit: Edit) -> None:
        """Text that another tab or the terminal wrote meanwhile is kept too, under a new name."""
        name, text = edit.name, edit.text and edit.text.replace("\r\n", "\n")
        current = read_file(self.cluster, name)
        # A plain form sends its file whether or not the learner has touched it.
        is_untouched = text is not None and digest(text) == edit.base and (current is not None or not text)
        if text == current or is_untouched:
            return
        check_file(self.cluster, name, text or "")
        if current is not None and edit.base not in (None, digest(current)):
            spare = spare_name(self.cluster, name)
            self._write(spare, current)
            message = _("%(name)s was also changed somewhere else. That version is kept as %(spare)s.")
            self.notices.append(message % {"name": name, "spare": spare})
        elif current and not text:
            self.console.versions.keep(name, current)
        self._write(name, text)
        if self.console.outcome and self.console.outcome.file == name:
            self.console.outcome = None

    def bring_back(self, number: int) -> None:
        """An earlier version becomes a file again, and overwrites none."""
        if (version := self.console.versions.find(number)) is None:
            raise Refusal(_("That version is no longer kept."))
        name = spare_name(self.cluster, version.name)
        self.save_file(Edit(name, version.text))
        self.console.versions.kept.remove(version)
        self.file_to_open = name

    def apply(self, name: str) -> None:
        """As a second terminal would, and then on until the cluster is quiet, unless time is paused."""
        command = apply_command(name)
        self._begin(command)
        self.console.echo("$ ", command)
        result = self._act(lambda: self.cluster.run_beside(command))
        runs_on = result.trace and not self.sandbox.is_paused
        later = self._take(self.cluster.run_until_quiet() if runs_on else self.cluster.advance(0))
        self.console.outcome = Outcome.of(name, result, later.notes)

    def enter(self, line: str) -> None:
        self.console.remember(line)
        self.console.echo(self.terminal.prompt, line)
        if line.strip():
            self._begin(line)
        self._act(lambda: self.cluster.enter(line))

    def run_beside(self, line: str) -> None:
        self._begin(line)
        self.console.echo("$ ", line)
        self._act(lambda: self.cluster.run_beside(line))
        self._take(self.cluster.advance(0))

    def run(self, line: str) -> Result:
        """One line of a script, with nobody at the keyboard."""
        self._begin(line)
        self.console.echo(self.terminal.prompt, line)
        self.console.remember(line)
        return self._take(self.cluster.run(line))

    def clear(self) -> None:
        self.console.blocks.clear()
        self.is_changed = True

    def interrupt(self, line_id: int | None) -> None:
        if any(line_id in (None, line.id) for line in self.terminal.lines):
            self.console.echo("", "^C")
            self._act(lambda: self.cluster.interrupt(line_id))

    def end_input(self) -> None:
        self._act(self.cluster.end_input)

    def finish_edit(self, text: str | None, line_id: int | None) -> None:
        """The text is also kept as a version, for it may be refused, or saved in a Pod that then goes."""
        edit, before = self.terminal.edit, learner_files(self.cluster)
        is_open = edit is not None and line_id in (None, edit.id)
        if text:
            self.console.versions.keep(edit.name if edit and is_open else "", text)
            self.is_changed = True
        if is_open:
            self._act(lambda: self.cluster.finish_edit(text))
            self.history.note_edits(changed_paths(before, learner_files(self.cluster)))
        elif text:
            self.notices.append(_("That edit had already ended. Your text is under File → Earlier versions."))

    def skip(self, seconds: int) -> None:
        self._take(self.cluster.advance(seconds))

    def pause(self, is_paused: bool) -> None:
        self.sandbox.is_paused, self.is_changed = is_paused, True

    def inject_fault(self, name: str, target: str) -> None:
        label = f"{FAULTS[name].label}: {target}"
        self._begin(label)
        self.history.undone.clear()
        self.console.remark(label)
        try:
            self._take(inject(self.cluster, FAULTS[name].fault, target))
        except NoSuchTarget as error:
            raise Refusal(_("That is no longer possible: the cluster has moved on.")) from error

    def undo(self, number: int | None = None) -> None:
        """`number` is the step that the learner saw on the button."""
        if not self.history.steps:
            raise Refusal(_("There is nothing to undo."))
        self._turn(self.history.steps[-1], number, _("Undone: %s"))

    def redo(self, number: int | None = None) -> None:
        if not self.history.undone:
            raise Refusal(_("There is nothing to redo."))
        self._turn(self.history.undone[-1], number, _("Redone: %s"))

    def reset(self) -> None:
        """Back to the cluster as it began, with the learner's files as they are now."""
        label = _("Reset the cluster")
        self._begin(label)
        self.history.undone.clear()
        self._replace(load_cluster(self.sandbox.origin), label, keeping=learner_files(self.cluster))

    def write_back(self) -> None:
        """Bring the fields of `sandbox` up to date."""
        sandbox, dump = self.sandbox, self._dump()
        if len(dump) > limits.DUMP_LENGTH or len(snapshot := compress(dump)) > limits.SNAPSHOT_BYTES:
            raise Refusal(_("The cluster would grow too large to keep. Delete something, or reset it."))
        if len(snapshot) > limits.GUEST_SNAPSHOT_BYTES and sandbox.owner.is_guest:
            raise Refusal(_("The cluster would grow too large for a guest. Delete something, or sign up."))
        self.history.seal(dump)
        self.console.trim()
        sandbox.snapshot, sandbox.history, sandbox.console = snapshot, self.history.pack(), pack(self.console)

    def _connect(self, cluster: Cluster) -> Cluster:
        """Set what a dump does not hold."""
        cluster.use_history(self.console.shell_history)
        # The learner watches a line that polls, so it need not skip far.
        cluster.longest_skip = limits.CATCH_UP
        cluster.stale_event_limit = limits.EVENTS_OF_THE_GONE
        return cluster

    def _dump(self) -> bytes:
        return self.cluster.dump().encode()

    def _begin(self, label: str) -> None:
        dump = self._dump() if self.is_changed else self._loaded
        self.history.begin(label, dump, cause=self.cluster.begin_action(), now=self.cluster.now)
        self.is_used = True

    def _act(self, act: Callable[[], Result]) -> Result:
        """Redo outlasts a command that only looks."""
        before = learner_files(self.cluster)
        result = self._take(act())
        after = learner_files(self.cluster)
        self.console.versions.keep_displaced(before, after)
        if result.trace or before != after:
            self.history.undone.clear()
        return result

    def _take(self, result: Result) -> Result:
        self.console.show(result)
        self.history.record(result.trace)
        self.is_changed = True
        return result

    def _write(self, name: str, text: str | None) -> None:
        put_file(self.cluster, name, text)
        self.history.note_edits({posixpath.join(HOME, name)})
        self.is_changed = self.is_used = True

    def _turn(self, step: Step, seen: int | None, remark: str) -> None:
        """What a command overwrote comes back. What was typed in an editor stays."""
        if seen not in (None, step.number):
            self.notices.append(_("Nothing was changed, because the last command is now a different one."))
            return
        before, cluster = learner_files(self.cluster), Cluster.load(self.history.turn(step, self._dump()))
        edited = {posixpath.join(HOME, name) for name in step.edited}
        self._replace(cluster, remark % step.label, keeping=edited)
        if names := self.console.versions.keep_displaced(before, learner_files(self.cluster)):
            self.notices.append(
                _("The text that %s had is under File → Earlier versions.") % ", ".join(names[:5])
            )

    def _replace(self, cluster: Cluster, remark: str, *, keeping: Container[str]) -> None:
        merge_files(self.cluster, cluster, keeping=keeping)
        self.cluster, self.console.outcome = self._connect(cluster), None
        self.console.remark(remark)
        self.is_changed = self.is_used = True


def work_on(sandbox: Sandbox, work: Callable[[Bench], object]) -> Bench:
    """Do `work` and save it. If another request saved first, do it again on top of that one's result.

    The simulator runs outside any transaction, so a slow command holds no lock.
    """
    for _attempt in range(SAVE_ATTEMPTS):
        now = timezone.now()
        bench = _caught_up(sandbox, now)
        work(bench)
        if not bench.is_changed or _save(bench, now):
            return bench
        sandbox.refresh_from_db()
    raise LimitReached(_("This sandbox is busy in another tab. Try again."))


def _caught_up(sandbox: Sandbox, now: datetime) -> Bench:
    """If time cannot pass, it is paused. Every later request would otherwise fail, even one to undo."""
    bench = Bench(sandbox)
    try:
        with guarded():
            bench.catch_up(now)
    except Mishap as mishap:
        bench = Bench(sandbox)
        bench.pause(True)
        bench.notices.append(str(mishap))
    return bench


def _save(bench: Bench, now: datetime) -> bool:
    bench.write_back()
    sandbox = bench.sandbox
    fields = {name: getattr(sandbox, name) for name in SAVED_FIELDS}
    if bench.is_used:
        fields |= {"used_at": now, "is_disposable": False}
    unchanged = Sandbox.objects.filter(pk=sandbox.pk, version=sandbox.version)
    sandbox.version += 1
    return unchanged.update(version=sandbox.version, **fields) == 1
