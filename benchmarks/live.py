"""What a live quiz on the default server loses, and how long its players wait.

python -m benchmarks.live --players 600 --questions 3
"""

import argparse
import asyncio
import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import ceil, inf
from typing import NamedTuple

from benchmarks.live_room import FAILURES, Log, play
from benchmarks.server import Server, database_in, serving
from benchmarks.table import Row, print_table

ACKNOWLEDGE_TARGET = 0.25
SEE_TARGET = 1.5


class StoredAnswer(NamedTuple):
    nickname: str
    number: int
    option_order: list[int]
    response: object


def stored_answers(server: Server) -> list[StoredAnswer]:
    query = """
        SELECT nickname, position, option_order, response FROM quizzes_answer
        JOIN live_player USING (attempt_id) WHERE answered_at IS NOT NULL
    """
    with database_in(server.data_dir) as database:
        rows = database.execute(query).fetchall()
    return [
        StoredAnswer(nickname, number, json.loads(order), json.loads(response))
        for nickname, number, order, response in rows
    ]


def percentile_95(times: Sequence[float], expected: int) -> float:
    """What never happened counts as endlessly slow."""
    place = ceil(0.95 * expected)
    return sorted(times)[place - 1] if len(times) >= place else inf


def figures(log: Log, stored: Sequence[StoredAnswer], players: int, questions: int) -> Iterator[Row]:
    expected = players * questions
    intact = set()
    for nickname, number, order, response in stored:
        if form := log.acknowledged.get((nickname, number)):
            sent = form.get("text") or [order[int(place) - 1] for place in form.values()]
            if response == sent:
                intact.add((nickname, number))
    errors = len(log.errors) + players - log.finishers
    lost, doubled = expected - len(intact), len(stored) - len({row[:2] for row in stored})
    acknowledging = percentile_95(log.acknowledging_times, expected)
    seeing = percentile_95(log.seeing_times, expected)

    yield Row(f"Live quiz, {players} players, {questions} questions: errors", str(errors), "0", not errors)
    yield Row(f"Answers lost or changed, of {expected}", str(lost), "0", not lost)
    yield Row("Answers doubled", str(doubled), "0", not doubled)
    for work, measured, target in [
        ("An answer is acknowledged", acknowledging, ACKNOWLEDGE_TARGET),
        ("A player sees a new question", seeing, SEE_TARGET),
    ]:
        yield Row(
            f"{work}, 95th percentile",
            f"{measured * 1000:.0f} ms",
            f"{target * 1000:.0f} ms",
            measured <= target,
        )
    if log.cpu_per_request:
        yield Row(
            "The server's CPU time for a request during the game", f"{log.cpu_per_request * 1000:.2f} ms"
        )


def measure(players: int = 600, questions: int = 3) -> list[Row]:
    _allow_open_files()
    log = Log()
    # Several times what a game takes, so that a stuck one ends by itself.
    limit = 60 + players / 2 + questions * 30
    with serving() as server:
        try:
            asyncio.run(asyncio.wait_for(play(server, players, questions, log), limit))
        except* FAILURES as failures:
            log.errors += map(repr, failures.exceptions)
        stored = stored_answers(server)
    for error in sorted(set(log.errors)):
        print(error, file=sys.stderr)
    return list(figures(log, stored, players, questions))


def _allow_open_files() -> None:
    """Each player holds a connection or two, at both ends, and the usual limit is 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096), hard))


def main() -> int:
    parser = argparse.ArgumentParser(description="Play a live quiz on a server that is started for it.")
    parser.add_argument("--players", type=int, default=600, choices=range(1, 1001), metavar="1..1000")
    parser.add_argument("--questions", type=int, default=3, choices=range(1, 21), metavar="1..20")
    arguments = parser.parse_args()
    return 0 if print_table(measure(arguments.players, arguments.questions)) else 1


if __name__ == "__main__":
    sys.exit(main())
