"""Charging the engine for work that a learner's input can multiply."""

from simulator.engine import Engine
from simulator.kubectl.errors import KubectlError

CHARACTERS_PER_STEP = 64


def check_budget(engine: Engine, steps: int) -> None:
    """Once the budget is spent the command stops, with no message of kubectl's: the learner gets a note."""
    engine.spend(steps)
    if engine.is_exhausted:
        raise KubectlError("")


def charge_for_text(engine: Engine, text: str) -> None:
    check_budget(engine, len(text) // CHARACTERS_PER_STEP)
