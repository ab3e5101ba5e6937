"""Charging the engine for work that a learner's input can multiply."""

from simulator.engine.engine import Engine

CHARACTERS_PER_STEP = 64


class BudgetExhausted(Exception):
    """The command has used all its steps. It stops without a message, and the learner gets a note."""


def check_budget(engine: Engine, steps: int) -> None:
    engine.spend(steps)
    if engine.is_exhausted:
        raise BudgetExhausted


def charge_for_text(engine: Engine, text: str) -> None:
    check_budget(engine, len(text) // CHARACTERS_PER_STEP)
