"""How soon the server serves, and what is left when it is killed while learners answer."""

import asyncio
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from benchmarks.answering import choices_on
from benchmarks.browser import Browser
from benchmarks.school import Guide, School, signed_in
from benchmarks.server import Server, database_in, serving
from benchmarks.table import Row

KILLS = 20
LEARNERS_AT_ONCE = 8
START_SECONDS = 3

# A learner's session, and the revision that they answered.
Receipt = tuple[str, int]


def rows(school: School) -> Iterator[Row]:
    started = perf_counter()
    with serving() as server:
        asyncio.run(_open_home(server))
        yield Row("The first start, until the home page is served", f"{perf_counter() - started:.1f} s")

    starts, receipts, random = [], set[Receipt](), Random(0)
    with school.copy() as folder:
        for number in range(KILLS):
            started = perf_counter()
            with serving(folder) as server:
                asyncio.run(_open_home(server))
                starts.append(perf_counter() - started)
                sessions = list(school.guide.learners)[number * LEARNERS_AT_ONCE :][:LEARNERS_AT_ONCE]
                asyncio.run(_answer_until_killed(server, school.guide, sessions, receipts, random))
        lost, is_sound = _audit(folder, school.guide, receipts)

    start, state = median(starts), "sound" if is_sound else "damaged"
    yield Row(
        "A later start, on the school's data (median)",
        f"{start:.1f} s",
        f"{START_SECONDS} s",
        start <= START_SECONDS,
    )
    yield Row(
        f"{KILLS} SIGKILLs while {LEARNERS_AT_ONCE} learners answer",
        f"{lost} of {len(receipts):,} acknowledged answers lost; database {state}",
        "None lost",
        is_sound and not lost,
    )


async def _open_home(server: Server) -> None:
    with closing(Browser(server.port)) as browser:
        await browser.get("/")


async def _answer_until_killed(
    server: Server, guide: Guide, sessions: list[str], receipts: set[Receipt], random: Random
) -> None:
    """The kill comes straight after an acknowledgement, with the other learners' answers on their way."""
    enough, is_enough = len(receipts) + random.randint(20, 80), asyncio.Event()

    async def answer(session: str) -> None:
        with closing(signed_in(server, session)) as browser, suppress(OSError, EOFError):
            for path in guide.lessons:
                for choice in choices_on((await browser.get(path)).text, random):
                    await choice.send(browser)
                    receipts.add((session, choice.revision_id))
                    if len(receipts) >= enough:
                        is_enough.set()

    async with asyncio.timeout(120), asyncio.TaskGroup() as learners:
        for session in sessions:
            learners.create_task(answer(session))
        await is_enough.wait()
        server.kill()


def _audit(folder: Path, guide: Guide, receipts: set[Receipt]) -> tuple[int, bool]:
    """How many answers are missing from the open attempts, and whether SQLite finds the file sound."""
    query = """
        SELECT answer.user_id, revision_id FROM quizzes_attempt AS attempt
        JOIN quizzes_answer AS answer ON attempt_id = attempt.id
        WHERE finished_at IS NULL AND response IS NOT NULL AND score IS NOT NULL
    """
    with database_in(folder) as database:
        stored = set(database.execute(query))
        is_sound = database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    return sum((guide.learners[session], revision) not in stored for session, revision in receipts), is_sound
