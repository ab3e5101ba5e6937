"""One small shell, with its files and processes, for the learner's terminal and for containers.

Nothing is really executed, and nothing here knows of Kubernetes. Start reading at `call.py`.
"""

from simulator.shell.call import Call, Program
from simulator.shell.errors import CannotRun, Failure, FileError
from simulator.shell.files import FileSystem, Mount, image_files
from simulator.shell.host import TERMINAL, Flavour, Host
from simulator.shell.process import SIGINT, SIGKILL, SIGQUIT, SIGTERM, Edit, Process, Wait
from simulator.shell.processes import Processes, ProcessesState
from simulator.shell.programs import standard_program
from simulator.shell.streams import Log, Output
from simulator.shell.terminal import Terminal, TerminalState
from simulator.shell.volumes import ROOT, File, User, Volume

__all__ = [
    "ROOT", "SIGINT", "SIGKILL", "SIGQUIT", "SIGTERM", "TERMINAL",
    "Call", "CannotRun", "Edit", "Failure", "File", "FileError", "FileSystem", "Flavour", "Host", "Log",
    "Mount", "Output", "Process", "Processes", "ProcessesState", "Program", "Terminal", "TerminalState",
    "User", "Volume", "Wait", "image_files", "standard_program",
]  # fmt: skip
