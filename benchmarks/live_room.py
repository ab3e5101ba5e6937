"""A host and a room of phones, which play a live quiz through the requests that browsers make."""

import asyncio
import html
import json
import re
import secrets
import sys
from dataclasses import dataclass, field
from random import Random
from time import monotonic
from typing import Any

from benchmarks.browser import HTMX, Browser, UnexpectedReply
from benchmarks.server import Server

ANSWER_WITHIN = 5
PAUSE = 2
JOINING_AT_ONCE = 8
SHARE_TAPPING_TWICE = 0.05
FAILURES = (OSError, EOFError, UnexpectedReply)


@dataclass
class Log:
    """What the room saw. Answers are by nickname and the number of the question."""

    asked_at: dict[int, float] = field(default_factory=dict)
    seeing_times: list[float] = field(default_factory=list)
    acknowledging_times: list[float] = field(default_factory=list)
    acknowledged: dict[tuple[str, int], dict[str, str]] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)
    finishers: int = 0
    cpu_per_request: float | None = None


def find(pattern: str, text: str) -> str:
    if found := re.search(pattern, text, re.DOTALL):
        return html.unescape(found[1])
    raise UnexpectedReply(f"A page lacks {pattern}")


class Phone:
    """Does what live/static/live/phone.js does, at the addresses and the interval that its page gives."""

    def __init__(self, port: int, nickname: str, log: Log) -> None:
        self.browser, self.nickname, self.log = Browser(port), nickname, log
        self.random = Random(nickname)
        self.state: dict[str, Any] = {"version": 0, "screen": "", "isOver": False}

    async def join(self, pin: str) -> None:
        path = await self.browser.submit("/join/", {"pin": pin, "nickname": self.nickname})
        page = (await self.browser.get(path)).text
        self.settings = {
            name: find(f'data-{name}="(.*?)"', page) for name in ("ticket", "poll", "answer", "interval")
        }

    async def play(self) -> None:
        interval = int(self.settings["interval"]) / 1000
        async with asyncio.TaskGroup() as answering:
            while not self.state["isOver"]:
                started = monotonic()
                try:
                    reply = await self.browser.get(self.settings["poll"], self._headers())
                    if reply.status == 200:
                        self._show(json.loads(reply.text), answering)
                except FAILURES as error:
                    self.log.errors.append(repr(error))
                await asyncio.sleep(started + interval - monotonic())
        self.log.finishers += 1

    def _headers(self) -> dict[str, str]:
        return {
            "X-Ticket": self.settings["ticket"],
            "X-Seen": str(self.state["version"]),
            "Accept-Language": "en",
        }

    def _show(self, state: dict[str, Any], answering: asyncio.TaskGroup) -> None:
        if state["screen"] != self.state["screen"] and state["screen"].startswith("question"):
            answering.create_task(self._answer(state["html"]))
        self.state = state

    async def _answer(self, screen: str) -> None:
        number = int(find(r'name="number"\s+value="(\d+)"', screen))
        waited = monotonic() - self.log.asked_at[number]
        self.log.seeing_times.append(waited)
        await asyncio.sleep(self.random.uniform(0, max(0, ANSWER_WITHIN - waited)))
        try:
            form, sent_at = self._fill_in(screen), monotonic()
            await self.browser.post(self.settings["answer"], {"number": number, **form}, self._headers())
            self.log.acknowledging_times.append(monotonic() - sent_at)
            self.log.acknowledged[self.nickname, number] = form
            if self.random.random() < SHARE_TAPPING_TWICE:
                second = {"number": number, **self._fill_in(screen)}
                await self.browser.post(self.settings["answer"], second, self._headers())
        except FAILURES as error:
            self.log.errors.append(repr(error))

    def _fill_in(self, screen: str) -> dict[str, str]:
        if choices := re.findall(r'name="choice"\s+value="(\d+)"', screen):
            return {"choice": self.random.choice(choices)}
        if rows := re.findall(r'name="(row\d+)"', screen):
            last = max(map(int, re.findall(r'<option\s+value="(\d+)"', screen)))
            return {row: str(min(place, last)) for place, row in enumerate(rows, start=1)}
        return {"text": f"guess {self.random.randrange(100)}"}


class Host:
    def __init__(self, port: int, log: Log) -> None:
        self.browser, self.log = Browser(port), log
        self.stage = self.pulse = self.step = ""

    async def open_lobby(self, owner_path: str, questions: int) -> str:
        """Returns the PIN."""
        password = secrets.token_urlsafe()
        await self.browser.submit(
            owner_path, {"username": "host", "password1": password, "password2": password}
        )
        source = find(r'value="(competency:.*?)"', (await self.browser.get("/live/")).text)
        choices = {"source": source, "count": questions, "seconds": 30, "has_leaderboard": "on"}
        self._show((await self.browser.get(await self.browser.submit("/live/", choices))).text)
        return find(r'class="pin"\s*>(.*?)<', self.stage)

    async def watch(self) -> None:
        """The projector's count of players and answers."""
        while not self.step.startswith("over"):
            asked = self.pulse
            reply = await self.browser.get(asked, HTMX)
            if reply.status == 200 and self.pulse == asked:
                self.pulse = self._pulse_in(reply.text)
            await asyncio.sleep(1)

    async def run(self) -> None:
        while not self.step.startswith("over"):
            asked_at = monotonic()
            # Noted beforehand, since a phone may hear of the question before the host does.
            number = int(self.step.rpartition("-")[2])
            self.log.asked_at[number + 1] = asked_at
            form = {"action": "advance", "step": self.step}
            control = find(r'id="control"[^>]*action="(.*?)"', self.stage)
            self._show((await self.browser.post(control, form, HTMX)).text)
            await asyncio.sleep(PAUSE + ANSWER_WITHIN * self.step.startswith("question"))

    def _show(self, stage: str) -> None:
        self.stage, self.pulse = stage, self._pulse_in(stage)
        self.step = find(r'name="step"\s+value="(.*?)"', stage)

    def _pulse_in(self, text: str) -> str:
        return find(r'id="pulse"\s+hx-get="(.*?)"', text)


async def play(server: Server, players: int, questions: int, log: Log) -> None:
    host = Host(server.port, log)
    phones = [Phone(server.port, f"Player {number}", log) for number in range(1, players + 1)]
    browsers = [host.browser, *(phone.browser for phone in phones)]
    pin = await host.open_lobby(server.owner_path, questions)
    door = asyncio.Semaphore(JOINING_AT_ONCE)

    async with asyncio.TaskGroup() as room:

        async def enter(phone: Phone) -> None:
            async with door:
                await phone.join(pin)
            room.create_task(phone.play())

        room.create_task(host.watch())
        started = monotonic()
        await asyncio.gather(*map(enter, phones))
        print(f"{players} players joined in {monotonic() - started:.0f} s.", file=sys.stderr)
        await asyncio.sleep(PAUSE)
        cpu_before, requests_before = server.cpu_seconds(), sum(browser.requests for browser in browsers)
        await host.run()

    cpu_after, requests = server.cpu_seconds(), sum(browser.requests for browser in browsers)
    if cpu_before and cpu_after:
        log.cpu_per_request = (cpu_after - cpu_before) / (requests - requests_before)
    for browser in browsers:
        browser.close()
