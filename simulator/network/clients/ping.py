"""BusyBox's ping."""

from simulator.network.clients.dialing import origin_of
from simulator.network.network import Network
from simulator.network.resolver import Resolver
from simulator.network.route import Blocked, Route
from simulator.shell import SIGINT, Call, Failure, Wait
from simulator.shell.options import parse_options, require_operands

ROUND_TRIP = "0.100"


def ping(network: Network, call: Call) -> int | Wait:
    options = parse_options(call, "c:W:w:q4", unsimulated="isItpA6")
    host, state, origin = require_operands(call, options)[0], call.state, origin_of(network, call)
    if "address" not in state:
        try:
            address = network.resolve(Route(), origin, Resolver.read(call.files), host)
        except Blocked:
            raise Failure(f"bad address '{host}'") from None
        call.on_signal(SIGINT, exit_code=0)
        state.update(address=address, sent=0, received=0, next=call.now)
        call.out(f"PING {host} ({address}): 56 data bytes\n")

    count = options.count("c") or options.count("w")
    if call.now >= state["next"] and (not count or state["sent"] < count):
        answered = state["address"].startswith("127.") or network.answers_ping(origin, state["address"])
        if answered and "q" not in options:
            call.out(f"64 bytes from {state['address']}: seq={state['sent']} ttl=63 time={ROUND_TRIP} ms\n")
        state.update(sent=state["sent"] + 1, received=state["received"] + answered)
        lingering = 0 if answered else options.count("W", 10)
        state["next"] = call.now + (lingering if state["sent"] == count else 1)
    if call.now < state["next"]:
        return Wait(until=state["next"], endless=not count)

    sent, received = state["sent"], state["received"]
    loss = 100 - 100 * received // sent
    call.out(f"\n--- {host} ping statistics ---\n")
    call.out(f"{sent} packets transmitted, {received} packets received, {loss}% packet loss\n")
    if received:
        call.out(f"round-trip min/avg/max = {ROUND_TRIP}/{ROUND_TRIP}/{ROUND_TRIP} ms\n")
    return int(not received)
