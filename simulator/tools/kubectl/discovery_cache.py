"""kubectl remembers the kinds that it has seen, and so goes on asking for one whose definition is gone."""

from contextlib import suppress

from simulator.api.errors import ApiError
from simulator.api.go import quote
from simulator.api.kinds import Kind
from simulator.api.resource import Resource
from simulator.shell import FileError
from simulator.tools.kubectl.invocation import Invocation

LIFETIME = 6 * 3600


def remember_deleted(invocation: Invocation, definition: Resource) -> None:
    kind, files = Kind.from_definition(definition), invocation.call.files
    with suppress(FileError):
        files.make_directories(_folder(invocation))
        for name in (kind.resource, kind.plural, kind.singular, *kind.short_names) if kind.versions else ():
            files.write(f"{_folder(invocation)}/{name}", f"{kind.api_version} {kind.resource}")


def refuse_if_remembered(invocation: Invocation, typed: str, name: str) -> None:
    """For a type that the server does not have. It is then the server that says so, and not kubectl."""
    entry = invocation.call.files.find(f"{_folder(invocation)}/{typed.lower()}")
    if entry is None or entry.is_directory or invocation.now - entry.modified > LIFETIME:
        return
    api_version, _, resource = entry.text.partition(" ")
    problem = f"the server could not find the requested resource (get {f'{resource} {name}'.strip()})"
    listed = quote(f"{api_version}, Resource={resource.partition('.')[0]}")
    raise ApiError("NotFound", problem if name else f"Unable to list {listed}: {problem}")


def _folder(invocation: Invocation) -> str:
    return f"{invocation.call.env.get('HOME', '')}/.kube/cache/discovery"
