"""Servers of a folder: Apache, BusyBox's httpd and Python's http.server."""

import html
import posixpath
from collections.abc import Sequence
from datetime import UTC, datetime
from urllib.parse import unquote

from simulator.node.http import HttpRequest, HttpResponse
from simulator.node.programs.serving import (
    FOREVER,
    filled,
    flag_letters,
    is_loopback,
    is_settled,
    option,
    parse_address,
    settle_in,
)
from simulator.node.sockets import Socket, listen, own_host
from simulator.shell import Call, Failure, FileError, FileSystem, Wait
from simulator.shell.files import absolute

HTML = ("Content-Type", "text/html")


def read_page(
    files: FileSystem, root: str, path: str, indexes: Sequence[str] = ("index.html",)
) -> tuple[int, str]:
    """The status and the text. A directory without an index is 403, and one without its slash 301."""
    target = root.rstrip("/") + absolute(path, "/")
    if files.is_directory(target):
        if not path.endswith("/"):
            return 301, ""
        pages = (posixpath.join(target, index) for index in indexes)
        if not (target := next((page for page in pages if files.find(page)), "")):
            return 403, ""
    try:
        return 200, files.read(target)
    except FileError:
        return 403 if files.find(target) else 404, ""


def request_path(request: HttpRequest) -> str:
    return unquote(request.path.partition("?")[0])


def access_line(call: Call, request: HttpRequest, response: HttpResponse) -> str:
    """In the Common Log Format."""
    time = datetime.fromtimestamp(call.now, UTC).strftime("%d/%b/%Y:%H:%M:%S +0000")
    asked = f"{request.method} {request.path} HTTP/1.1"
    return f'{request.source} - - [{time}] "{asked}" {response.status} {len(response.body.encode())}'


def respond(call: Call, socket: Socket, request: HttpRequest) -> HttpResponse:
    path, root = request_path(request), socket["root"]
    status, text = read_page(call.files, root, path)
    if status == 403 and call.files.is_directory(directory := root + absolute(path)):
        status = 200 if socket["lists_directories"] else 404
        text = _listing(call.files, directory, path) if status == 200 else ""
    headers = [("Server", socket["server"]), HTML] if socket["server"] else [HTML]
    if status == 301:
        headers.append(("Location", f"{path}/"))
    response = HttpResponse(status, text, tuple(headers))
    if status != 200:
        title = f"{status} {response.phrase}"
        response = response._replace(
            body=f"<html><head><title>{title}</title></head>\n<body><h1>{title}</h1></body></html>\n"
        )
    if socket["logs"]:
        call.out(access_line(call, request, response) + "\n")
    return response


def _listing(files: FileSystem, directory: str, path: str) -> str:
    try:
        names = [html.escape(name) for name in files.names(directory)]
    except FileError:
        names = []
    items = "".join(f'<li><a href="{name}">{name}</a></li>\n' for name in names)
    heading = f"Directory listing for {html.escape(path)}"
    return f"<html>\n<body>\n<h1>{heading}</h1>\n<ul>\n{items}</ul>\n</body>\n</html>\n"


def apache(call: Call) -> int | Wait:
    if is_settled(call):
        return FOREVER
    if not call.files.is_writable("/usr/local/apache2/logs"):
        raise Failure("AH00099: could not create /usr/local/apache2/logs/httpd.pid")
    server = filled(call, "Apache/{version} (Unix)")
    if not listen(
        call, 80, "files", root="/usr/local/apache2/htdocs", server=server, lists_directories=True, logs=True
    ):
        call.err("(98)Address already in use: AH00072: make_sock: could not bind to address 0.0.0.0:80\n")
        return 1
    settle_in(call)
    call.err(filled(call, own_host(call).image.server.log))
    return FOREVER


def busybox_httpd(call: Call) -> int | Wait:
    """Without `-f` it goes into the background. It has no handler for SIGTERM."""
    if "sockets" in call.state:
        return FOREVER
    flags = flag_letters(call)
    if "f" not in flags:
        call.start([*call.argv, "-f"])
        return 0
    port, on_loopback = parse_address(option(call.argv, "p", "fp", "vfp", "fvp", default="80"))
    root = absolute(option(call.argv, "h", default="."), call.cwd)
    if not call.files.is_directory(root):
        raise Failure(f"can't change directory to '{root}': No such file or directory")
    details = {"root": root, "server": "", "lists_directories": False, "logs": "v" in flags}
    if not listen(call, port, "files", is_loopback=on_loopback, **details):
        raise Failure("bind: Address already in use")
    return FOREVER


def python_server(call: Call, arguments: Sequence[str]) -> int | Wait:
    """Python has no handler for SIGTERM either, so as PID 1 it lasts out the grace period."""
    if is_settled(call):
        return FOREVER
    address = option(arguments, "b", "bind", default="0.0.0.0")
    root = absolute(option(arguments, "d", "directory", default="."), call.cwd)
    port, _ = parse_address(next((word for word in arguments if word.isdigit()), "8000"))
    details = {
        "root": root,
        "server": filled(call, "SimpleHTTP/0.6 Python/{version}"),
        "lists_directories": True,
    }
    if not listen(call, port, "files", is_loopback=is_loopback(address), logs=True, **details):
        call.err("OSError: [Errno 98] Address already in use\n")
        return 1
    settle_in(call, exit_code=None)
    call.out(f"Serving HTTP on {address} port {port} (http://{address}:{port}/) ...\n")
    return FOREVER
