"""kubectl, as a program of the simulated shell. Start reading at `program.py`."""

from simulator.tools.kubectl.completion import complete
from simulator.tools.kubectl.program import kubectl

__all__ = ["complete", "kubectl"]
