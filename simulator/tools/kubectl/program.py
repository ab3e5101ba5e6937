"""From a command line to the command that it names, and from its outcome to an exit code."""

from simulator.api.errors import ApiError
from simulator.api.go import quote
from simulator.engine import reason
from simulator.engine.budget import BudgetExhausted
from simulator.shell import Call, Wait
from simulator.tools.environment import ToolEnvironment
from simulator.tools.kubectl.command import HANDLERS
from simulator.tools.kubectl.command_tree import ROOT, Command, find_command
from simulator.tools.kubectl.errors import KubectlError, NotSimulated, UsageError, Waiting
from simulator.tools.kubectl.flags import FlagError, parse_flags
from simulator.tools.kubectl.help import help_text, suggestions
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.registry import load_commands

STEPS_PER_CALL = 10


def kubectl(environment: ToolEnvironment, call: Call) -> int | Wait:
    call.engine.spend(STEPS_PER_CALL)
    load_commands()
    command, words = find_command(call.argv[1:])
    if not command.summary:
        call.engine.note(reason("not-simulated.command", name=command.name))
        return 1
    if command is ROOT and words and not words[0].startswith("-"):
        call.err(_unknown_command(words[0]))
        return 1
    try:
        invocation = Invocation(environment, call, command, parse_flags(words, command.spellings))
    except FlagError as error:
        call.err(f"error: {error}\nSee '{command.name} --help' for usage.\n")
        return 1
    except NotSimulated as error:
        call.engine.note(error.note)
        return 1

    _warn_of_deprecated_flags(invocation)
    outcome = None
    try:
        outcome = _run(command, invocation)
    except (ApiError, KubectlError) as error:
        invocation.fail(error)
    except BudgetExhausted:
        outcome = 1
    except Waiting as waiting:
        outcome = waiting.wait
    if isinstance(outcome, Wait):
        invocation.flush_warnings()
        return outcome
    return invocation.finish(outcome or 0)


def _warn_of_deprecated_flags(invocation: Invocation) -> None:
    for flag in invocation.command.flags:
        if flag.deprecation and flag.name in invocation.given and f"--{flag.name}" not in invocation.state:
            invocation.state[f"--{flag.name}"] = "warned"
            invocation.err(f"Flag --{flag.name} has been deprecated, {flag.deprecation}\n")


def _run(command: Command, invocation: Invocation) -> int | Wait | None:
    if invocation.flags["help"] or (command is ROOT and not invocation.args):
        invocation.out(help_text(command))
        return 0
    if command is ROOT:
        raise KubectlError(_unknown_command(invocation.args[0]))
    if not command.is_runnable:
        if invocation.args:
            raise UsageError(f"unknown command {quote(' '.join(invocation.args))}")
        # Upstream, rollout alone among the groups prints its help to standard output.
        write = invocation.out if command.path == ("rollout",) else invocation.err
        write(help_text(command))
        return 1
    required = {flag.name for flag in command.flags if flag.required}
    if missing := sorted(required - invocation.given):
        raise KubectlError(f"required flag(s) {', '.join(map(quote, missing))} not set")
    return HANDLERS[command.path](invocation)


def _unknown_command(typed: str) -> str:
    message = f'error: unknown command {quote(typed)} for "kubectl"\n'
    if similar := suggestions(typed):
        message += "\nDid you mean this?\n" + "".join(f"\t{name}\n" for name in similar)
    return message
