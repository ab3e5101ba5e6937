"""Converts katakana to the English terms that Japanese texts on Kubernetes leave untranslated."""

import re
from functools import cache, lru_cache
from pathlib import Path

import yaml
from rapidfuzz import process
from rapidfuzz.distance import OSA

from content.searching import compact

LONGEST_COMPOUND = 40
# In a shorter piece, one wrong kana makes another word.
SHORTEST_MISSPELT = 4
V_AS_B = {"ゔぁ": "ば", "ゔぃ": "び", "ゔぇ": "べ", "ゔぉ": "ぼ", "ゔ": "ぶ", "っ": ""}


def in_english(kana: str) -> str | None:
    """レプリカセット is "replica set". None unless every piece of it is known."""
    sound = _sound(kana)
    reading = _read(sound) if 0 < len(sound) <= LONGEST_COMPOUND else None
    return " ".join(reading[1]) if reading else None


def _sound(kana: str) -> str:
    return re.sub("|".join(V_AS_B), lambda match: V_AS_B[match[0]], compact(kana))


@cache
def words_by_sound() -> dict[str, str]:
    spellings = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    return {_sound(kana): word for word, each in spellings.items() for kana in each.split()}


@lru_cache(maxsize=1024)
def _read(sound: str) -> tuple[int, tuple[str, ...]] | None:
    """The typos and the words of the best reading: that with the fewest typos, then the fewest words."""
    if not sound:
        return 0, ()
    readings = []
    for end in range(1, len(sound) + 1):
        allowed = int(end >= SHORTEST_MISSPELT)
        piece = process.extractOne(
            sound[:end], words_by_sound().keys(), scorer=OSA.distance, score_cutoff=allowed
        )
        if piece and (rest := _read(sound[end:])) and (slips := int(piece[1]) + rest[0]) <= 1:
            readings.append((slips, (words_by_sound()[piece[0]], *rest[1])))
    return min(readings, key=lambda reading: (reading[0], len(reading[1])), default=None)
