"""curl, for plain requests."""

from simulator.network.clients.dialing import PATIENCE, Dialed, dial, origin_of
from simulator.network.clients.web import Url, head_lines, make_request, parse_url, redirects, take_redirect
from simulator.network.network import Network
from simulator.node.http import HttpRequest, HttpResponse
from simulator.shell import Call, Failure, FileError, Wait
from simulator.shell.options import Options, parse_options
from simulator.shell.programs.timing import parse_interval

USER_AGENT = "curl/7.88.1"
REDIRECT_LIMIT = 50
# Digits stand in for the options that have no letter of their own.
_CONNECT_TIMEOUT, _RESOLVE, _NO_METER, _CACERT = "1", "2", "3", "5"
_LETTERS = f"sSfIivkL4o:w:X:H:d:A:m:{_CONNECT_TIMEOUT}:{_RESOLVE}:{_NO_METER}{_CACERT}:"
_LONG = {
    "silent": "s",
    "no-progress-meter": _NO_METER,
    "show-error": "S",
    "fail": "f",
    "head": "I",
    "include": "i",
    "verbose": "v",
    "insecure": "k",
    "location": "L",
    "output": "o",
    "write-out": "w",
    "request": "X",
    "header": "H",
    "data": "d",
    "user-agent": "A",
    "max-time": "m",
    "connect-timeout": _CONNECT_TIMEOUT,
    "resolve": _RESOLVE,
    "cacert": _CACERT,
}
_REDIRECTS_TO_GET = (301, 302, 303)
_METER = (
    "  % Total    % Received % Xferd  Average Speed   Time    Time     Time  Current\n"
    "                                 Dload  Upload   Total   Spent    Left  Speed\n"
    "100 {size:5}  100 {size:5}    0     0  {size:4}k      0 --:--:-- --:--:-- --:--:-- {size:4}k\n"
)


def curl(network: Network, call: Call) -> int | Wait:
    options = parse_options(call, _LETTERS, _LONG, unsimulated="OubcxFTE")
    if not options.operands:
        raise Failure("try 'curl --help' or 'curl --manual' for more information", 2)
    if (typed := parse_url(options.operands[0])) is None:
        return _fail(call, options, 3, "URL using bad/illegal format or missing URL")
    url = [typed, *redirects(call)][-1]
    limits = options.every("m") + options.every(_CONNECT_TIMEOUT)
    limit = min((parse_interval(call, text) for text in limits), default=None)
    if isinstance(dialed := dial(network, call, _pinned_host(options, url), url.port, limit), Wait):
        return dialed
    if dialed.respond is None:
        return _fail(call, options, *_failure(dialed, url, limit or 0))

    request = _request(network, call, options, url)
    if (response := dialed.respond(request)) is None:
        return _fail(call, options, 52, "Empty reply from server")
    head = head_lines(response, call.now, "keep-alive")
    if "v" in options:
        _trace(call, url, dialed.address, request, head)
    heads = [*call.state.get("heads", ()), *head]
    if "L" in options and take_redirect(call, url, response):
        if len(redirects(call)) > REDIRECT_LIMIT:
            return _fail(call, options, 47, f"Maximum ({REDIRECT_LIMIT}) redirects followed", response.status)
        call.state["heads"] = heads
        if response.status in _REDIRECTS_TO_GET:
            call.state["drops_body"] = True
        return curl(network, call)
    if "f" in options and response.status >= 400:
        return _fail(
            call, options, 22, f"The requested URL returned error: {response.status}", response.status
        )
    # The meter shows only where the output is not a screen, as under `kubectl exec` without -t.
    if not options.has_any("s" + _NO_METER) and origin_of(network, call).pod and not call.has_tty:
        call.err(_METER.format(size=len(response.body.encode())))
    return _deliver(call, options, heads, response)


def _request(network: Network, call: Call, options: Options, url: Url) -> HttpRequest:
    data = [] if "drops_body" in call.state else options.every("d")
    method = options.text("X", "HEAD" if "I" in options else "POST" if data else "GET")
    agent, headers, body = options.text("A", USER_AGENT), options.every("H"), "&".join(data)
    return make_request(network, call, url, method=method, headers=headers, user_agent=agent, body=body)


def _pinned_host(options: Options, url: Url) -> str:
    """--resolve HOST:PORT:ADDRESS takes the place of DNS."""
    prefix = f"{url.host}:{url.port}:"
    return next(
        (it.removeprefix(prefix) for it in options.every(_RESOLVE) if it.startswith(prefix)), url.host
    )


def _failure(dialed: Dialed, url: Url, limit: float) -> tuple[int, str]:
    if dialed.gave_up:
        stage = "Connection" if dialed.address else "Resolving"
        return 28, f"{stage} timed out after {round(limit * 1000)} milliseconds"
    if not dialed.address:
        return 6, f"Could not resolve host: {url.host}"
    code, waited = (28, round(PATIENCE["timeout"] * 1000)) if dialed.symptom == "timeout" else (7, 0)
    return (
        code,
        f"Failed to connect to {url.host} port {url.port} after {waited} ms: Couldn't connect to server",
    )


def _trace(call: Call, url: Url, address: str, request: HttpRequest, head: list[str]) -> None:
    sent = [
        f"{request.method} {request.path} HTTP/1.1",
        f"Host: {request.host}",
        f"User-Agent: {request.user_agent}",
    ]
    call.err(
        f"*   Trying {address}:{url.port}...\n* Connected to {url.host} ({address}) port {url.port} (#0)\n"
    )
    call.err("".join(f"> {line}\r\n" for line in [*sent, "Accept: */*", ""]))
    call.err("".join(f"< {line}\r\n" for line in head))
    call.err(f"* Connection #0 to host {url.host} left intact\n")


def _deliver(call: Call, options: Options, head: list[str], response: HttpResponse) -> int:
    text = "".join(f"{line}\r\n" for line in head) if options.has_any("Ii") else ""
    text += "" if "I" in options else response.body
    if options.text("o", "-") == "-":
        call.out(text)
    else:
        try:
            call.files.write(options.text("o"), text)
        except FileError:
            return _fail(call, options, 23, "Failure writing output to destination", response.status)
    _write_out(call, options, response.status)
    return 0


def _fail(call: Call, options: Options, code: int, message: str, status: int = 0) -> int:
    if "s" not in options or "S" in options:
        call.err(f"curl: ({code}) {message}\n")
    _write_out(call, options, status)
    return code


def _write_out(call: Call, options: Options, status: int) -> None:
    text = options.text("w").replace("\\n", "\n").replace("%{time_total}", "0.001000")
    call.out(text.replace("%{http_code}", f"{status:03}").replace("%{response_code}", f"{status:03}"))
