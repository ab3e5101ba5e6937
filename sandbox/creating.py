"""Creates sandboxes: blank, from an example or a link, or for another app's page."""

from collections.abc import Container, Mapping
from functools import cache
from itertools import count, islice

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from sandbox import limits
from sandbox.examples import starter_files
from sandbox.files import Edit
from sandbox.limits import TooManySandboxes
from sandbox.models import NAME_LENGTH, Sandbox, Share
from sandbox.storage.snapshots import take_snapshot
from sandbox.workspace import Workspace
from simulator import STEP_LIMIT, Cluster
from simulator.terminal import split_commands

# The budget of steps for all the commands of one example.
SCRIPT_STEPS = 3 * STEP_LIMIT


def blank_sandbox() -> Sandbox:
    """What a visitor sees, not yet saved."""
    return Sandbox(name=_("My sandbox"), snapshot=_blank_snapshot())


def create_blank(
    owner: User, name: str = "", files: Mapping[str, str] | None = None, *, replacing: int | None = None
) -> Sandbox:
    """A new cluster, with `files` or else the starter."""
    sandbox = _build(owner, files, "") if files else blank_sandbox()
    limit = limits.GUEST_SANDBOXES if owner.is_guest and not files else None
    return _save_named(sandbox, owner, name or _("My sandbox"), replacing, limit)


def create_copy(owner: User, share: Share, *, replacing: int | None = None) -> Sandbox:
    return _save_named(Sandbox(snapshot=share.snapshot), owner, share.sandbox.name, replacing)


def create_example(
    owner: User, files: Mapping[str, str], script: str, name: str = "", *, replacing: int | None = None
) -> Sandbox:
    return save_disposable(_build(owner, files, script), owner, name or _("Example"), replacing=replacing)


@transaction.atomic
def save_disposable(sandbox: Sandbox, owner: User, name: str, *, replacing: int | None = None) -> Sandbox:
    """Save a sandbox that the next disposable one replaces, unless its owner has changed it by then."""
    Sandbox.objects.filter(owner=owner, is_disposable=True).delete()
    sandbox.is_disposable = True
    return _save_named(sandbox, owner, name, replacing)


def prepare_cluster(files: Mapping[str, str], script: str) -> Cluster:
    """The cluster that a set-up script leaves. Its commands may fail."""
    cluster = Cluster(files)
    for command in split_commands(script):
        cluster.run(command)
    return cluster


def create_embedded(
    owner: User, cluster: Cluster, *, name: str, page_url: str, withholds_why: bool = False
) -> Sandbox:
    """A sandbox for the page at `page_url`. It is not listed or shared, and Reset returns to `cluster`."""
    snapshot = take_snapshot(cluster)
    return Sandbox.objects.create(
        owner=owner,
        name=name[:NAME_LENGTH],
        snapshot=snapshot,
        origin=snapshot,
        page_url=page_url,
        withholds_why=withholds_why,
    )


def free_name(name: str, taken: Container[str]) -> str:
    numbered = (f"{name[: NAME_LENGTH - 4]} {number}" if number > 1 else name for number in count(1))
    return next(it for it in numbered if it not in taken)


@cache
def _blank_snapshot() -> bytes:
    return take_snapshot(Cluster(starter_files()))


def _build(owner: User, files: Mapping[str, str], script: str) -> Sandbox:
    """A new cluster on which `script` has run, with the commands and their output in the terminal."""
    if len(script) > limits.FILE_LENGTH:
        raise Refusal(_("An example's commands hold at most %s characters.") % f"{limits.FILE_LENGTH:,}")
    commands = list(islice(split_commands(script), limits.SCRIPT_COMMANDS + 1))
    if len(commands) > limits.SCRIPT_COMMANDS:
        raise Refusal(_("An example holds at most %s commands.") % limits.SCRIPT_COMMANDS)
    workspace = Workspace(Sandbox(owner=owner))
    for file_name, text in files.items():
        workspace.save_file(Edit(file_name, text))
    steps = 0
    for command in commands:
        steps += workspace.run(command).steps
        if steps > SCRIPT_STEPS:
            raise Refusal(_("This example is too large for a sandbox."))
    workspace.update_model()
    return workspace.sandbox


@transaction.atomic
def _save_named(
    sandbox: Sandbox, owner: User, name: str, replacing: int | None, limit: int | None = None
) -> Sandbox:
    """Save under a free name, within the limit. `replacing` is a sandbox to delete to make room."""
    own, limit = Sandbox.objects.open_to(owner).listed(), limit or limits.SANDBOXES
    has_made_room = replacing is not None and own.filter(pk=replacing).delete()[0] > 0
    taken = list(own.values_list("name", flat=True))
    if len(taken) >= limit and not has_made_room:
        raise TooManySandboxes(
            _("You have reached the limit of %s sandboxes. Delete one to make room.") % limit
        )
    sandbox.owner, sandbox.name = owner, free_name(name, taken)
    sandbox.save()
    return sandbox
