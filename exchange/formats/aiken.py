"""Aiken, a text format for single-choice questions: https://docs.moodle.org/en/Aiken_Format."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

from django.utils.translation import gettext as _

from exchange.outcomes import Remark, Unfit
from exchange.records import Choice, Record, read_record
from exchange.texts import displayed, from_plain
from lessons.markup.renderer import Renderer
from quizzes.kinds import Kind

KINDS = (Kind.SINGLE,)
OPTION = re.compile(r"\s*([A-ZＡ-Ｚ]|[a-z](?=.\s))[.)．）](.*)")
ANSWER = re.compile(r"[^\S\n]*(?:ANSWER|正解)[^\S\n]*[:：](.*)", re.IGNORECASE)
# A common dialect names the type above a question, and gives feedback below it.
TYPE_LINE = "multichoice"
FEEDBACK = re.compile(r"\s*(?:(?:feedback|explanation|解説)\s*[:：]|gfeed\.)(.*)", re.IGNORECASE)


@dataclass
class Block:
    line: int
    stem: list[str] = field(default_factory=list)
    options: list[tuple[str, str]] = field(default_factory=list)
    answer: str | None = None
    feedback: list[str] = field(default_factory=list)

    def take(self, line: str, *, follows_blank: bool) -> bool:
        """False if the line starts another question."""
        answer, option, feedback = ANSWER.match(line), OPTION.match(line), FEEDBACK.match(line)
        if feedback and self.stem:
            self.feedback.append(feedback[1])
        elif self.answer is not None:
            return False
        elif answer:
            self.answer = _folded(answer[1])
        elif option and (self.options or _folded(option[1]) == "A"):
            self.options.append((_folded(option[1]), option[2]))
        elif self.options or (self.stem and follows_blank):
            return False
        else:
            self.stem.append(line)
        return True

    def fill(self, record: Record) -> None:
        letters = [letter for letter, _text in self.options]
        if not self.stem:
            raise Unfit(_("No question comes before this line."))
        if len(letters) < 2:
            raise Unfit(_("It does not have two options or more that start with A., B. and so on."))
        if letters != list(ascii_uppercase[: len(letters)]):
            raise Unfit(_("Its options are not lettered A, B, C in order."))
        if not self.answer:
            raise Unfit(_("No line such as “ANSWER: A” follows its options."))
        right = set(re.split(r"[\s,、;]+", self.answer.rstrip(".)")))
        if not right <= set(letters):
            raise Unfit(_("The answer “%s” does not name its options.") % self.answer)
        record.kind = Kind.SINGLE if len(right) == 1 else Kind.MULTIPLE
        stem = self.stem[1:] if self.stem[0].strip() == TYPE_LINE else self.stem
        record.prompt = from_plain("\n".join(stem))
        record.choices = [Choice(from_plain(text), letter in right) for letter, text in self.options]
        record.why = from_plain("\n".join(self.feedback))


def read(text: str) -> Iterator[Record | Remark]:
    for block in _blocks(text):
        yield read_record(block.line, " ".join(block.stem), block.fill)


def _blocks(text: str) -> Iterator[Block]:
    block, previous = None, 0
    for number, line in enumerate(text.split("\n"), start=1):
        if not line.strip():
            continue
        if not (block and block.take(line, follows_blank=number > previous + 1)):
            if block:
                yield block
            block = Block(number)
            block.take(line, follows_blank=False)
        previous = number
    if block:
        yield block


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().upper()


def write(records: Sequence[Record]) -> bytes:
    renderer = Renderer({})
    lines = []
    for record in records:
        lines.append(displayed(record.prompt, renderer))
        lettered = list(zip(ascii_uppercase, record.choices, strict=False))
        lines += [f"{letter}. {displayed(choice.text, renderer)}" for letter, choice in lettered]
        lines += [f"ANSWER: {letter}\n" for letter, choice in lettered if choice.is_right]
    return "\n".join(lines).encode()
