"""Programs about time: `sleep`, `time`, `timeout` and `watch`."""

import math
import re

from simulator.shell.call import Call
from simulator.shell.errors import Failure
from simulator.shell.options import parse_options, require_operands
from simulator.shell.process import SIGKILL, Wait
from simulator.shell.programs.launching import start_child
from simulator.shell.signalling import parse_signal

_INTERVAL = re.compile(r"([0-9]{1,30}\.?[0-9]{0,30}|\.[0-9]{1,30})([smhd]?)")
_UNITS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86400}
# Longer than this is as good as for ever, and keeps the clock within the calendar.
FOR_EVER = 100 * 365 * 86400


def parse_interval(call: Call, text: str) -> float:
    """As `sleep` reads it: one number, with an optional unit. Go's durations are another format."""
    if text in ("inf", "infinity"):
        return FOR_EVER
    if found := _INTERVAL.fullmatch(text):
        return float(found[1]) * _UNITS[found[2]]
    raise Failure(f"invalid {'number' if call.is_busybox else 'time interval'} '{text}'")


def sleep(call: Call) -> int | Wait:
    """With `repeat_until`, it stands for round after round until one of those topics is announced."""
    state = call.state
    if "end" not in state:
        if len(call.argv) < 2:
            raise Failure("missing operand")
        seconds = sum(parse_interval(call, text) for text in call.argv[1:])
        if seconds >= FOR_EVER:
            return Wait(endless=True)
        if "repeat_until" in state and seconds >= 0.001:
            if "period" not in state:
                state["period"] = seconds
                return Wait(topics=tuple(state["repeat_until"]), endless=True)
            seconds *= max(1, math.ceil((call.now - call.process.started_at) / seconds))
        state["end"] = call.process.started_at + seconds
    return 0 if call.now >= state["end"] else Wait(until=state["end"])


def time(call: Call) -> int | Wait:
    """Work takes no simulated time, so only waiting counts."""
    command = require_operands(call, parse_options(call, "", unsimulated="fopv", in_order=True))
    if "child" not in call.state:
        call.state["child"] = start_child(call, command)
    if isinstance(result := call.wait_for(call.state["child"]), Wait):
        return result
    minutes, seconds = divmod(call.now - call.process.started_at, 60)
    layout = "{}\t{:.0f}m {:.2f}s\n" if call.is_busybox else "{}\t{:.0f}m{:.3f}s\n"
    rows = [("real", minutes, seconds), ("user", 0, 0), ("sys", 0, 0)]
    call.err("\n" * (not call.is_busybox) + "".join(layout.format(*row) for row in rows))
    return result


def timeout(call: Call) -> int | Wait:
    options = parse_options(call, "s:", {"signal": "s"}, unsimulated="kv", in_order=True)
    duration, *command = require_operands(call, options, 2)
    state, signal = call.state, parse_signal(options.text("s", "TERM"))
    if "child" not in state:
        state["end"] = call.now + min(parse_interval(call, duration) or FOR_EVER, FOR_EVER)
        if not call.is_busybox:  # GNU's lets the signal through even where the shell ignores it.
            call.reset_signal(signal)
        state["child"] = start_child(call, command)
    if call.now >= state["end"] and "expired" not in state and (child := call.processes.get(state["child"])):
        state["expired"] = True
        for process in call.processes.family(child):
            call.processes.signal(process.pid, signal)
    result = call.wait_for(state["child"])
    if isinstance(result, Wait):
        return result if "expired" in state else Wait(state["end"], result.topics)
    return 124 if "expired" in state and not call.is_busybox and signal != SIGKILL else result


def watch(call: Call) -> int | Wait:
    """There is no screen to redraw, so each round is written after the last."""
    long = {"interval": "n", "no-title": "t"}
    options = parse_options(call, "n:t", long, unsimulated="bcdegpx", in_order=True)
    command, state = " ".join(require_operands(call, options)), call.state
    interval = min(max(parse_interval(call, options.text("n", "2")), 0.1), FOR_EVER)
    if "child" not in state:
        if call.now < state.get("next", 0):
            return Wait(until=state["next"], endless=True)
        if "t" not in options:
            call.out("\n" * ("next" in state) + f"Every {interval:.1f}s: {command}\n\n")
        state["child"] = start_child(call, ["sh", "-c", command], stdin=False)
    if isinstance(result := call.wait_for(state["child"]), Wait):
        return result
    del state["child"]
    state["next"] = call.now + interval
    return Wait(until=state["next"], endless=True)
