"""Carries out a shell's instructions, for a slice of time, until it must wait or has ended."""

import shlex
from collections.abc import Callable
from typing import Any

from simulator.shell.errors import Failure
from simulator.shell.language import instructions as op
from simulator.shell.language.arithmetic import calculate
from simulator.shell.language.commands import collect, run_command
from simulator.shell.language.compiler import compile_script, is_incomplete
from simulator.shell.language.conditions import DoubleBrackets
from simulator.shell.language.context import Context
from simulator.shell.language.expansion import NeedsOutput
from simulator.shell.language.loops import may_be_cut_off
from simulator.shell.language.redirection import redirect
from simulator.shell.language.state import Block, Frame
from simulator.shell.language.subshells import finish_capture, start_capture, start_job, start_pipeline
from simulator.shell.limits import check_fields, check_names, check_size
from simulator.shell.patterns import escape_glob, matches_glob
from simulator.shell.process import SIGINT, YIELD, Wait

SLICE_STEPS = 100
EXIT_TRAP = 0


class Machine(Context):
    """An instruction that must wait returns its `Wait`, and is carried out again later."""

    code: list[op.Instruction]

    def run(self) -> int | Wait:
        engine, shell = self.call.engine, self.shell
        last_step = engine.steps + SLICE_STEPS
        while engine.steps < last_step and self.call.write_failure is None:
            try:
                if self.process.signals:
                    self._take_signal()
                if shell.capture and (wait := finish_capture(self)):
                    return wait
                result = self._run_frame(last_step) if shell.frames else self._read_commands()
                if result is not None:
                    return result
            except NeedsOutput as need:
                self._substitute(need.source)
            except Failure as failure:
                self._fail(failure)
        return YIELD

    def _run_frame(self, last_step: int) -> Wait | None:
        shell, engine, process = self.shell, self.call.engine, self.process
        frames, frame = shell.frames, shell.frames[-1]
        self.code = code = compile_script(frame.source, shell.dialect).instructions
        while True:
            position = frame.position
            instruction = code[position]
            self.expander.used = 0
            frame.position += 1
            try:
                wait = _HANDLERS[type(instruction)](self, frame, instruction)
            except NeedsOutput:
                frame.position = position
                raise
            if wait:
                frame.position = position
                return wait
            if shell.results:
                shell.results = []
            if not frames or frames[-1] is not frame or process.signals or engine.steps >= last_step:
                return None

    def _substitute(self, source: str) -> None:
        try:
            start_capture(self, source)
        except Failure as failure:
            self._fail(failure)

    def _fail(self, failure: Failure) -> None:
        self.complain(failure)
        if self.shell.input == "prompt":
            self.abandon(failure.code)
        else:
            self.exit(failure.code)

    def _take_signal(self) -> None:
        """A trap waits for the command at hand. Ctrl-C brings an interactive shell back to its prompt."""
        shell, signals = self.shell, self.process.signals
        if SIGINT in signals and shell.input in ("prompt", "terminal"):
            signals.clear()
            # A program that catches it chooses its own exit code.
            caught = self.process.children.get(shell.awaited[-1]) if shell.awaited else None
            self.abandon(caught or 128 + SIGINT)
            return
        is_between_commands = not (shell.words or shell.awaited or shell.results)
        if is_between_commands and (trap := shell.traps.get(signals.pop(0))):
            self.push(Frame(trap, kind="trap", outer_status=shell.status))

    def _read_commands(self) -> int | Wait | None:
        shell = self.shell
        if shell.input == "terminal":
            return None if self.process.signals else Wait()
        if shell.input == "none":
            if (trap := shell.traps.pop(EXIT_TRAP, None)) is None:
                return shell.status
            self.push(Frame(trap, kind="trap", outer_status=shell.status))
            return None
        line = self.call.read_line()
        if isinstance(line, Wait):
            self.process.prompt = self._prompt() if shell.input == "prompt" else ""
            return line
        source, self.process.prompt = shell.unfinished + line, ""
        check_size(len(source))
        self.call.charge(1 + len(source) // 16)
        if not line:
            shell.input = "none"
        shell.unfinished = source if line and is_incomplete(source, shell.dialect) else ""
        if source and not shell.unfinished:
            self.push(Frame(source, kind="eval"))
        return None

    def _prompt(self) -> str:
        call = self.call
        if self.shell.unfinished:
            return "> "
        sign = "#" if call.host.files.user.uid == 0 else "$"
        place = "~" if call.cwd == call.env.get("HOME") else call.cwd
        if self.shell.dialect == "bash":
            return f"{call.user_name or 'I have no name!'}@{call.host.hostname}:{place}{sign} "
        return f"{place} {sign} " if self.shell.dialect == "ash" else f"{sign} "

    def _expand(self, frame: Frame, instruction: op.Expand) -> None:
        shell = self.shell
        self.call.engine.steps += 1 + (len(instruction.words) >> 4)
        shell.line, shell.has_substituted = instruction.line, bool(shell.results) and shell.has_substituted
        literals, shell.has_redirected = instruction.literals, False
        shell.words = self.expander.fields(instruction.words) if literals is None else literals.copy()
        if shell.words and "x" in shell.options:
            self._trace(" ".join(shell.words) if shell.dialect == "dash" else shlex.join(shell.words))

    def _trace(self, text: str) -> None:
        self.shell.quiet_since = None
        self.call.err(f"+ {text}\n")

    def _redirect(self, frame: Frame, instruction: op.Redirect) -> None:
        targets = [self.expander.text(redirection.target) for redirection in instruction.redirections]
        frame.blocks.append(Block(descriptors=dict(self.process.descriptors)))
        self.shell.has_redirected = True
        self.call.charge(len(targets))
        try:
            for redirection, target in zip(instruction.redirections, targets, strict=True):
                self.shell.quiet_since = None
                redirect(self.call, redirection, target, self.shell.dialect)
        except Failure as failure:
            self.complain(failure)
            self.shell.status, self.shell.words, frame.position = failure.code, [], instruction.target

    def _assign(self, frame: Frame, instruction: op.Assign) -> None:
        name, words, appends, is_array, subscript = instruction.assignment
        variables, items = self.variables, self.shell.arrays.get(name, [])
        if is_array:
            variables.set_array(name, (items if appends else []) + self.expander.fields(words))
            return
        value = self.expander.text(words[0])
        if "x" in self.shell.options:
            self._trace(f"{name}={value and shlex.quote(value)}")
        if subscript is not None:
            index = calculate(subscript.replace("$", ""), variables)
            check_fields(abs(index))
            items = items + [""] * (max(index + 1, -index) - len(items))
            items[index] = items[index] + value if appends else value
            variables.set_array(name, items)
            return
        if self.shell.words:
            variables.save(name, frame.blocks[-1].variables)
        variables.set(name, (variables.get(name) or "") + value if appends else value)
        if self.shell.words:
            variables.export(name)

    def _run(self, frame: Frame, instruction: op.Run) -> Wait | None:
        is_last = frame.kind == "script" and self.shell.input == "none" and self._ends_at(frame.position)
        if wait := run_command(self, frame, instruction, is_last=is_last):
            return wait
        self.shell.words = []
        return None

    def _ends_at(self, position: int) -> bool:
        """A shell's last program takes its place, and so becomes PID 1 in a container."""
        ahead = self.code[position : position + 3]
        return type(next((one for one in ahead if type(one) not in (op.Leave, op.Check)), None)) is op.End

    def _leave(self, frame: Frame, instruction: op.Leave) -> None:
        self.leave_block()

    def _check(self, frame: Frame, instruction: op.Check) -> None:
        if self.shell.status and "e" in self.shell.options and not frame.is_tested:
            self.exit(self.shell.status)

    def _jump(self, frame: Frame, instruction: op.Jump) -> None:
        if instruction.on_success in (None, self.shell.status == 0):
            frame.position = instruction.target

    def _negate(self, frame: Frame, instruction: op.Negate) -> None:
        self.shell.status = int(not self.shell.status)

    def _succeed(self, frame: Frame, instruction: op.Succeed) -> None:
        self.shell.status = 0

    def _loop(self, frame: Frame, instruction: op.Loop) -> None:
        items = self.expander.fields(instruction.words)
        if instruction.is_endless and (job := self.processes.get(self.process.job)) and job.usage:
            job.usage.is_endless = True
        frame.blocks.append(Block(instruction.again, instruction.target, items[::-1]))

    def _next(self, frame: Frame, instruction: op.Next) -> None:
        block, shell = frame.blocks[-1], self.shell
        if instruction.name and block.items:
            shell.quiet_since = None
            self.variables.set(instruction.name, block.items.pop())
        elif instruction.name or shell.status:
            shell.status, frame.position = block.status, block.end

    def _repeat(self, frame: Frame, instruction: op.Repeat) -> None:
        block = frame.blocks[-1]
        block.status, frame.position = self.shell.status, block.again or 0
        if instruction.is_endless and not may_be_cut_off(self.process):
            job = self.processes.get(self.process.job)
            if job and job.is_foreground and job.usage:
                job.usage.give_up_on_endless_loop()

    def _case(self, frame: Frame, instruction: op.Case) -> None:
        frame.blocks.append(Block(items=[self.expander.text(instruction.subject)]))

    def _match(self, frame: Frame, instruction: op.Match) -> None:
        subject = frame.blocks[-1].items[0]
        for word in instruction.patterns:
            if matches_glob(self.call, subject, self.expander.text(word, escape_glob)):
                return
        frame.position = instruction.target

    def _calculate(self, frame: Frame, instruction: op.Calculate) -> None:
        self.shell.status = int(not self.expander.number(instruction.expression))

    def _test(self, frame: Frame, instruction: op.Test) -> None:
        self.call.charge(len(instruction.words))
        self.shell.status = int(not DoubleBrackets(self.expander, instruction.words).holds())

    def _define(self, frame: Frame, instruction: op.Define) -> None:
        shell = self.shell
        check_names(shell.functions)
        shell.functions[instruction.name] = frame.source, frame.position
        check_size(sum(len(source) for source, _ in shell.functions.values()))
        self.call.charge(1 + len(shell.functions) // 64)
        shell.status, shell.quiet_since, frame.position = 0, None, instruction.target

    def _fork(self, frame: Frame, instruction: op.Fork) -> Wait | None:
        if instruction.job_name:
            start_job(self, frame, instruction)
        else:
            if not self.shell.awaited:
                start_pipeline(self, frame, instruction)
            if wait := collect(self, self.shell.awaited):
                return wait
        frame.position = instruction.target
        return None

    def _reject(self, frame: Frame, instruction: op.Reject) -> None:
        self.shell.line = instruction.line
        if frame.kind == "eval" and self.shell.dialect == "bash":
            self.complain(instruction.failure)
            self.shell.status = instruction.failure.code
            self.pop()
        else:
            self._fail(instruction.failure)

    def _end(self, frame: Frame, instruction: op.End) -> None:
        self.pop()


_HANDLERS: dict[type, Callable[[Machine, Frame, Any], Wait | None]] = {
    op.Expand: Machine._expand,
    op.Redirect: Machine._redirect,
    op.Assign: Machine._assign,
    op.Run: Machine._run,
    op.Leave: Machine._leave,
    op.Check: Machine._check,
    op.Jump: Machine._jump,
    op.Negate: Machine._negate,
    op.Succeed: Machine._succeed,
    op.Loop: Machine._loop,
    op.Next: Machine._next,
    op.Repeat: Machine._repeat,
    op.Case: Machine._case,
    op.Match: Machine._match,
    op.Calculate: Machine._calculate,
    op.Test: Machine._test,
    op.Define: Machine._define,
    op.Fork: Machine._fork,
    op.Reject: Machine._reject,
    op.End: Machine._end,
}
