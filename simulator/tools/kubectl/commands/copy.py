"""kubectl cp."""

import posixpath

from simulator.api.go import quote
from simulator.engine import Key
from simulator.shell import FileError, FileSystem
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.containers import CONTAINER, connect
from simulator.tools.kubectl.errors import KubectlError, file_problem
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation


@command(
    "cp",
    "Copy files or directories to or from a container.",
    usage="[[NAMESPACE/]POD:]SOURCE [[NAMESPACE/]POD:]DESTINATION",
    flags=[CONTAINER, Flag("no-preserve", type="bool"), Flag("retries", type="int")],
    examples=[
        "kubectl cp index.html web:/usr/share/nginx/html/",
        "kubectl cp web:/etc/nginx/nginx.conf nginx.conf",
    ],
)
def copy(invocation: Invocation) -> None:
    if len(invocation.args) != 2:
        raise KubectlError("source and destination are required")
    source, destination = invocation.args
    if ":" in source and ":" in destination:
        raise KubectlError("one of src or dest must be a local file specification")
    if ":" in destination:
        _upload(invocation, source, destination)
    elif ":" in source:
        _download(invocation, source, destination)
    else:
        raise KubectlError("one of src or dest must be a remote file specification")


def _upload(invocation: Invocation, source: str, destination: str) -> None:
    local = invocation.call.files
    if local.find(source) is None:
        raise KubectlError(f"{source} doesn't exist in local filesystem")
    remote, path = _remote(invocation, destination)
    if remote.is_directory(path):
        path = posixpath.join(path, posixpath.basename(source.rstrip("/")))
    if not remote.is_directory(parent := posixpath.dirname(path.rstrip("/")) or "."):
        raise _tar_failure(f"can't change directory to '{parent}': No such file or directory")
    try:
        _copy_tree(local, source, remote, path)
    except FileError as error:
        raise _tar_failure(error.message) from None


def _tar_failure(message: str) -> KubectlError:
    return KubectlError(f"tar: {message}\ncommand terminated with exit code 1", verbatim=True)


def _download(invocation: Invocation, source: str, destination: str) -> None:
    """It runs tar in the container, whose remarks it passes on. A missing file is no failure."""
    remote, path = _remote(invocation, source)
    if remote.find(path) is None:
        invocation.out(
            f"tar: {path}: No such file or directory\ntar: error exit delayed from previous errors\n"
        )
        return
    if path.startswith("/"):
        invocation.out("tar: removing leading '/' from member names\n")
    try:
        links = _copy_tree(remote, path, invocation.call.files, destination)
    except FileError as error:
        raise KubectlError(file_problem("open", error.path, error)) from None
    namespace, _, pod = source.partition(":")[0].rpartition("/")
    advice = f"kubectl exec -n {quote(namespace)} {quote(pod)} -- tar cf - {quote(path)} | tar xf -"
    for number, (name, target) in enumerate(links.items()):
        hint = "" if number else f' (consider using "{advice}")'
        invocation.out(f"warning: skipping symlink: {quote(name)} -> {quote(target)}{hint}\n")


def _remote(invocation: Invocation, typed: str) -> tuple[FileSystem, str]:
    owner, _, path = typed.partition(":")
    namespace, _, name = owner.rpartition("/")
    if not (name and path):
        raise KubectlError("filepath can not be empty")
    pod = invocation.client.get(Key("Pod", namespace or invocation.namespace, name))
    container = connect(invocation, pod, invocation.flags["container"], "exec")
    if not container.has_tar:
        raise KubectlError(f"Internal error occurred: {quote('tar')}: executable file not found in $PATH")
    return invocation.streams.files(container), path


def _copy_tree(source: FileSystem, root: str, destination: FileSystem, target: str) -> dict[str, str]:
    """Returns the links that it left out, and what each points at."""
    links = {}
    for path, file in list(source.walk(root)):
        copied = target + path[len(root.rstrip("/")) :]
        if file.is_directory:
            destination.make_directories(copied)
        elif file.kind == "file":
            destination.write(copied, source.read(path))
        elif file.kind == "link":
            links[copied] = file.text
    return links
