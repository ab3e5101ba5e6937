"""Answers the questions on a lesson's page, as its forms would."""

import re
from random import Random
from typing import NamedTuple

from benchmarks.browser import HTMX, Browser, Reply

SINGLE_CHOICE = re.compile(
    r'action="(/quiz/[^"]+/(\d+)/)"(?:(?!</form>).)*?name="seed"\s+value="(.*?)"(.*?)</form>', re.S
)


class Choice(NamedTuple):
    path: str
    revision_id: int
    form: dict[str, str]

    async def send(self, browser: Browser) -> Reply:
        return await browser.post(self.path, self.form, HTMX)


def choices_on(page: str, random: Random) -> list[Choice]:
    """A guess at each single-choice question that is still open."""
    return [
        Choice(path, int(revision_id), {"seed": seed, "choice": random.choice(places)})
        for path, revision_id, seed, fields in SINGLE_CHOICE.findall(page)
        if (places := re.findall(r'type="radio"[^>]*\s+value="(\d+)"', fields))
    ]
