"""The keys and values that --from-file, --from-literal and --from-env-file give a ConfigMap or a Secret."""

import posixpath
from collections.abc import Iterable

from simulator.shell import FileError
from simulator.tools.kubectl.arguments import check_variable_name
from simulator.tools.kubectl.errors import KubectlError, file_problem
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation

FROM_FILE = Flag("from-file", "A file as PATH or KEY=PATH, or a directory for a key per file in it.", "list")
SOURCES = (
    FROM_FILE,
    Flag("from-literal", "One KEY=VALUE. May be repeated.", "repeated"),
    Flag("from-env-file", "A file with one KEY=VALUE a line.", "list"),
)

Pairs = Iterable[tuple[str, str]]


def read_sources(invocation: Invocation) -> Pairs:
    flags = invocation.flags
    if flags["from-env-file"] and (flags["from-file"] or flags["from-literal"]):
        raise KubectlError("from-env-file cannot be combined with from-file or from-literal")
    for source in flags["from-file"]:
        yield from read_file_source(invocation, source)
    for literal in flags["from-literal"]:
        key, equals, value = literal.partition("=")
        if not key or not equals:
            raise KubectlError(f"invalid literal source {literal}, expected key=value")
        yield key, value
    for path in flags["from-env-file"]:
        yield from _read_env_file(invocation, path)


def read_file_source(invocation: Invocation, source: str) -> Pairs:
    key, _, path = source.rpartition("=")
    if "=" in key:
        raise KubectlError("key names or file paths cannot contain '='")
    if source.startswith("="):
        raise KubectlError(f"key name for file path {path} missing")
    if key and not path:
        raise KubectlError(f"file path for key name {key} missing")
    if not _is_directory(invocation, path):
        yield key or posixpath.basename(path), invocation.read_file(path)
        return
    if key:
        raise KubectlError("cannot give a key name for a directory path")
    files = invocation.call.files
    for name in files.names(path):
        if not files.is_directory(child := posixpath.join(path, name)):
            yield name, invocation.read_file(child)


def _read_env_file(invocation: Invocation, path: str) -> Pairs:
    """Quotes are part of the value, and a name alone takes its value from the environment."""
    if _is_directory(invocation, path):
        raise KubectlError("env config file cannot be a directory")
    for line in invocation.read_file(path).removeprefix("\ufeff").split("\n"):
        key, equals, value = line.lstrip().removesuffix("\r").partition("=")
        if (key or equals) and not key.startswith("#"):
            check_variable_name(key)
            yield key, value if equals else invocation.call.env.get(key, "")


def _is_directory(invocation: Invocation, path: str) -> bool:
    try:
        return invocation.call.files.stat(path).is_directory
    except FileError as error:
        raise KubectlError(file_problem("error reading", path, error)) from None
