"""How a container runtime reports a command that it cannot start."""

from simulator.shell.errors import CannotRun


def exec_failure(error: CannotRun) -> str:
    if error.code == 126:
        return "open executable: Permission denied: unknown"
    return f"executable file `{error.path}` not found in $PATH: No such file or directory: unknown"


def failed_exec(exec_id: str, error: CannotRun) -> str:
    start = f'failed to exec in container: failed to start exec "{exec_id}"'
    return f"{start}: OCI runtime exec failed: {exec_failure(error)}"
