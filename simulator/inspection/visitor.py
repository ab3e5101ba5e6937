"""`visitor`: runs a command in a new Pod, so that a check needs no tool in the learner's own."""

from simulator.shell import Call, Wait
from simulator.shell.options import parse_options, require_operands

RUN = "kubectl run lab-visitor --image=nicolaka/netshoot --restart=Never --rm --stdin --quiet"


def visitor(call: Call) -> Wait:
    options = parse_options(call, "n:l:", in_order=True)
    flags = [f"-{letter}={options.text(letter)}" for letter in options.values]
    return call.become([*RUN.split(), *flags, "--command", "--", *require_operands(call, options)])
