"""Corrects a query: katakana to English, plurals to singulars, and typos to the course's spelling."""

import re
from collections import Counter
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from content.searching import HIRAGANA, KANJI, KATAKANA, LATIN_WORD, query_words
from kcna.search.katakana import in_english

# The words of a question that do not name its subject. A lone kanji is one: 何, or each of 使い方.
FILLER = re.compile(
    "an?|and|are|between|can|differences?|do|does|for|how|i|in|is|my|of|or|s|the|to|use|versus|vs"
    f"|what|when|why|with|意味|方法|{KANJI}"
)
PLURAL_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"))
# A word that names something is likelier to be meant than one that is merely common.
WEIGHT_OF_A_NAME = 1000


class Vocabulary:
    """The English words of the index, with how often each is used."""

    def __init__(self, names_and_texts: Iterable[tuple[str, str]]) -> None:
        self.counts: Counter[str] = Counter()
        for names, text in names_and_texts:
            self.counts.update(re.findall(LATIN_WORD, text))
            self.counts.update(dict.fromkeys(re.findall(LATIN_WORD, names), WEIGHT_OF_A_NAME))

    def meant(self, query: str) -> str:
        words = [word.casefold() for word in query_words(query)]
        return " ".join(map(self._meant, [word for word in words if not FILLER.fullmatch(word)] or words))

    def _meant(self, word: str) -> str:
        if re.fullmatch(f"{KATAKANA}|{HIRAGANA}", word):
            return in_english(word) or word
        if not re.fullmatch(LATIN_WORD, word):
            return word
        return self._singular(word) or self._singular(nearest := self._nearest(word)) or nearest

    def _singular(self, word: str) -> str | None:
        """A stem that is far rarer than the word is an accident: `qos` is not the plural of `qo`."""
        stems = [word.removesuffix(end) + other for end, other in PLURAL_ENDINGS if word.endswith(end)]
        if not stems:
            return None
        usual = max((self.counts[known] for known in self._completions(word)), default=0)
        return next((stem for stem in stems if len(stem) > 1 and self.counts[stem] * 50 > usual), None)

    def _nearest(self, word: str) -> str:
        """Allows one typo from four letters, and two from seven. A prefix of a word is only completed."""
        slips = min((len(word) - 1) // 3, 2)
        choices = self._completions(word) or self.counts.keys()
        near = process.extract(word, choices, scorer=OSA.distance, score_cutoff=slips, limit=None)

        def unlikeliness(match: tuple[str, float, int]) -> tuple[float, bool, int, int]:
            # A letter is more often left out than mistaken.
            known, distance, _place = match
            return distance, self.counts[known] < WEIGHT_OF_A_NAME, -len(known), -self.counts[known]

        return min(near, key=unlikeliness)[0] if near else word

    def _completions(self, word: str) -> list[str]:
        return [known for known in self.counts if known.startswith(word)]
