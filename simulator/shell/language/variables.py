"""Reads and changes a shell's variables."""

from simulator.shell.call import Call
from simulator.shell.errors import Failure
from simulator.shell.language.state import Saved, Shell
from simulator.shell.limits import check_names, check_size

# A value so short that a shell full of them stays small.
SHORT_VALUE = 256


class Variables:
    def __init__(self, call: Call, shell: Shell) -> None:
        self.call, self.shell, self.env = call, shell, call.env

    def get(self, name: str) -> str | None:
        value = self.shell.variables.get(name)
        if value is None:
            value = self.env.get(name)
        return self._special(name) if value is None else value

    def _special(self, name: str) -> str | None:
        shell, call = self.shell, self.call
        if name.isdecimal():
            position = int(name)
            if position > len(shell.arguments):
                return None
            return shell.arguments[position - 1] if position else shell.name
        if name in shell.arrays:
            return next(iter(shell.arrays[name]), None)
        if name in ("RANDOM", "SECONDS") and shell.dialect != "dash":
            shell.quiet_since = None
            seconds = int(call.now - call.process.started_at)
            return str(call.engine.random.below(32768) if name == "RANDOM" else seconds)
        match name:
            case "?":
                return str(shell.status)
            case "PIPESTATUS" if shell.dialect == "bash":
                return str(shell.status)
            case "#":
                return str(len(shell.arguments))
            case "$":
                return str(shell.number)
            case "!":
                return str(shell.last_job) if shell.last_job else None
            case "-":
                return "".join(option for option in shell.options if len(option) == 1)
            case "LINENO":
                return str(shell.line)
            case "PWD":
                return call.cwd
            case "HOSTNAME":
                return call.host.hostname
            case "UID" | "EUID" if shell.dialect == "bash":
                return str(call.host.files.user.uid)
        return None

    def set(self, name: str, value: str) -> None:
        shell = self.shell
        if name in shell.readonly:
            raise Failure(f"{name}: {'readonly variable' if shell.dialect == 'bash' else 'is read only'}")
        table = self.env if name in self.env else shell.variables
        if name not in table:
            check_names(table)
        if table.get(name) != value:
            if len(value) > SHORT_VALUE:
                self.check_room(len(value) - len(table.get(name, "")))
            table[name], shell.quiet_since = value, None
        if "a" in shell.options or name in shell.exported:
            self.export(name)

    def set_array(self, name: str, items: list[str]) -> None:
        check_names(self.shell.arrays)
        self.unset(name)
        self.check_room(sum(map(len, items)) + 8 * len(items))
        self.shell.arrays[name] = items

    def check_room(self, growth: int) -> None:
        shell = self.shell
        values = [*shell.variables.values(), *self.env.values(), *shell.aliases.values()]
        values += [item for items in shell.arrays.values() for item in items]
        self.call.charge(len(values) // 64 + (abs(growth) >> 12))
        check_size(growth + sum(map(len, values)) + 8 * len(values))

    def export(self, name: str) -> None:
        if name in self.shell.variables:
            check_names(self.env)
            self.env[name] = self.shell.variables.pop(name)
        elif name not in self.env and name not in self.shell.exported:
            check_names(self.shell.exported)
            self.shell.exported.append(name)

    def unset(self, name: str) -> None:
        for table in (self.shell.variables, self.env, self.shell.arrays):
            table.pop(name, None)
        if name in self.shell.exported:
            self.shell.exported.remove(name)
        self.shell.quiet_since = None

    def save(self, name: str, saved: Saved) -> None:
        saved.setdefault(name, (self.env.get(name, self.shell.variables.get(name)), name in self.env))

    def restore(self, saved: Saved) -> None:
        for name, (value, is_exported) in saved.items():
            self.unset(name)
            if value is not None:
                (self.env if is_exported else self.shell.variables)[name] = value
