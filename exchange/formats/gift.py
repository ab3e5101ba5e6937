"""GIFT, Moodle's text format: https://docs.moodle.org/en/GIFT_format."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, pairwise

from django.utils.translation import gettext as _

from content.markup.renderer import Renderer
from exchange.formats import moodle
from exchange.limits import MAX_QUESTIONS, all_lines, all_options, all_questions, check_length
from exchange.multilang import in_one_language
from exchange.outcomes import ItemError, Remark
from exchange.records import Choice, Record, note_skipped_start, read_record, true_or_false
from exchange.rich_text import TextReader, to_html, to_moodle
from exchange.texts import displayed, from_plain

# `\neq`, `\nabla` and `\notin` are LaTeX, not line breaks.
ESCAPE = re.compile(r"\\([\\:#={}~]|n(?!eq\b|abla\b|otin\b))")
TEXT_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
TRUTH = re.compile(r"\s*(T|TRUE|F|FALSE)\s*(?:#|\Z)", re.IGNORECASE)
ORDERING = re.compile(r"\s*>\s*\d+[^\n]*\n")
ANSWERS_START = re.compile(rf"\s*(?:[=~#]|\Z)|{TRUTH.pattern}|{ORDERING.pattern}", re.IGNORECASE)
# Other texts have braces too, but not these: after a title, or with a mark before an answer.
SURE_SIGN = re.compile(
    r"\A::(?!:)(?>.*?::)[^{]*+\{|\{\s*+(?:[=~]|#\s*+[-=\d]|>\s*\d|(?:T|F|TRUE|FALSE)\s*+[#}])"
)
# A lone short answer needs no mark, but a letter's placeholder can look the same.
AFTER_A_SENTENCE = re.compile(r"[?？.。]\s*+\{[^{}]*+\}\Z")
# What follows a command, an index or a power in LaTeX, as in \textbf{T}, unless it plainly holds answers.
LATEX_ARGUMENT = re.compile(
    r"(?:\\[dt]?frac\{[^{}]*+\}|\\[A-Za-z]++\*?(?:\[[^\[\]]*+\])?|(?<=[A-Za-z\d])[_^])"
    r"\{(?!\s*+[=~#]\s*+[^}])[^{}]*+\}"
)
WEIGHT = re.compile(r"\s*%(-?[\d.,]+)%")
TAG = re.compile(r"\[tag:([^\[\]]*)\]")
SOURCE = "// source: "


@dataclass
class Block:
    line: int = 0
    lines: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    depth: int = 0
    # What came before has a title and no answers, so a blank line may have cut a question in two.
    follows_text: bool = False

    @property
    def text(self) -> str:
        return "\n".join(self.lines)


def count_questions(text: str) -> int:
    """None, if most of the text is something else."""
    texts = [_without_latex(block.text) for block in islice(_blocks(text), MAX_QUESTIONS)]
    sure = [bool(SURE_SIGN.search(each)) for each in texts]
    count = sum(
        is_sure or bool(AFTER_A_SENTENCE.search(each)) for is_sure, each in zip(sure, texts, strict=True)
    )
    return count if count >= len(texts) / (3 if any(sure) else 1) else 0


def read(text: str, language: str = "") -> Iterator[Record | Remark]:
    for block in all_questions(_blocks(text)):
        record = Record(line=block.line, name=" ".join(block.lines), language=language)
        yield read_record(record, partial(_fill, block))


def _blocks(text: str) -> Iterator[Block]:
    """A blank line ends a question, unless its answers plainly go on."""
    block, follows_blank = Block(), False
    for number, line in enumerate(map(str.strip, all_lines(text)), start=1):
        if not line or line.startswith("$CATEGORY:"):
            follows_blank = True
            continue
        goes_on = line.startswith(("=", "~", "#", "}") if block.depth > 0 else "{")
        if block.lines and follows_blank and not goes_on:
            yield block
            is_open = block.follows_text or block.lines[0].startswith("::")
            block = Block(follows_text=is_open and "{" not in block.text)
        follows_blank = False
        if line.startswith("//"):
            block.comments.append(line)
        else:
            block.follows_text &= not line.startswith("::")
            block.line = block.line or number
            block.lines.append(line)
            bare = line.replace("\\\\", "").replace("\\{", "").replace("\\}", "")
            block.depth += bare.count("{") - bare.count("}")
    if block.lines:
        yield block


def _fill(block: Block, record: Record) -> None:
    text = block.text
    check_length(text, *block.comments)
    if text.startswith("::"):
        title, text = _cut(text[2:], "::")
        record.name = _unescaped(title).strip()
    start, end = _answer_braces(text)
    may_be_bare = block.text.startswith("::") or AFTER_A_SENTENCE.search(text)
    if not (may_be_bare or ANSWERS_START.match(text[start + 1 : end])):
        raise ItemError(_("Its first answer does not start with = or ~."))
    declared = TEXT_FORMAT.match(text)
    text_format = declared[1] if declared else "moodle"
    blank = r"\_" * 5 if text_format == "markdown" else "_" * 5
    before, after = text[:start], text[end + 1 :]
    answers, why = _cut(text[start + 1 : end], "####")
    record.prompt = _text(record, before + blank + after if after.strip() else before, text_format)
    record.why = _text(record, why, text_format)
    _fill_answers(record, answers.strip(), text_format)
    for comment in block.comments:
        record.take_tags(TAG.findall(comment))
        if comment.startswith(SOURCE):
            record.source = comment.removeprefix(SOURCE)
    record.keep_order_if_needed()
    if block.follows_text:
        note_skipped_start(record)


def _answer_braces(text: str) -> tuple[int, int]:
    """Braces that were left unescaped in a formula or a command are told apart by what they hold."""
    masked, groups = _without_latex(text), []
    depth = start = 0
    for brace in re.finditer("[{}]", masked):
        start = start if depth else brace.start()
        depth += 1 if brace[0] == "{" else -1
        if depth < 0:
            break
        if depth == 0:
            groups.append((start, brace.start()))
    if depth:
        raise ItemError(_("Its braces do not pair up. Put a backslash before a brace that is text."))
    if not groups:
        raise ItemError(_("It has no answers in braces, so it is a description and not a question."))
    likely = [(start, end) for start, end in groups if ANSWERS_START.match(masked, start + 1, end)] or groups
    if len(likely) > 1:
        raise ItemError(
            _("It has several sets of answers: it is a cloze question, or a blank line is missing.")
        )
    return likely[0]


def _fill_answers(record: Record, text: str, text_format: str) -> None:
    if not text:
        raise moodle.unsupported_type("essay")
    if text.startswith("#"):
        raise moodle.unsupported_type("numerical")
    if settings := ORDERING.match(text):
        steps = all_options(filter(str.strip, text[settings.end() :].split("\n")))
        record.kind = moodle.TYPES["ordering"]
        record.choices = [Choice(_text(record, step, text_format)) for step in steps]
        return
    if truth := TRUTH.match(text):
        is_true = truth[1][0] in "Tt"
        if_wrong, if_right = (_text(record, why, text_format) for why in _cut(text[truth.end() :], "#"))
        record.kind = moodle.TYPES["truefalse"]
        record.choices = true_or_false(is_true, *((if_right, if_wrong) if is_true else (if_wrong, if_right)))
        return

    answers = _split_answers(text)
    marks = {answer[0] for answer in answers}
    if "~" in marks:
        weighted = [_weighted(record, answer, text_format) for answer in answers]
        weighted = [each._replace(text=_text(record, each.text, text_format)) for each in weighted]
        is_single = "=" in marks and any(each.percent > moodle.FULL_MARKS for each in weighted)
        moodle.fill_choices(record, weighted, is_single=is_single)
    elif any("->" in _cut(answer, "#")[0] for answer in answers):
        pairs = [_cut(answer[1:], "->") for answer in answers]
        moodle.fill_pairs(
            record,
            [
                Choice(_text(record, item, text_format), match=from_plain(_typed(record, match)))
                for item, match in pairs
            ],
        )
    else:
        if any(not answer[-1].isspace() for answer in answers[:-1]):
            record.note(_("An answer was split at “=”. If that is text, write “\\=”."), needs_review=True)
        weighted = [_weighted(record, answer, text_format) for answer in answers]
        moodle.fill_short_answers(
            record, [each._replace(text=_typed(record, each.text)) for each in weighted]
        )


def _split_answers(text: str) -> list[str]:
    """Each answer with its mark. Where each has its own line, the sign in `app=web` or `x = 3` is text."""
    masked = _masked(text)
    if text[0] not in "=~":
        if re.search("[=~]", masked):
            raise ItemError(_("Its first answer does not start with = or ~."))
        return [f"={text}"]
    has_own_lines = re.search(r"\n[=~]", masked)
    marks = r"(?m)~|^=|(?<=\s)=(?![\s=])" if has_own_lines else "[=~]"
    starts = [mark.start() for mark in all_options(re.finditer(marks, masked))]
    return [text[start:end] for start, end in pairwise([*starts, len(text)])]


def _weighted(record: Record, answer: str, text_format: str) -> moodle.Weighted:
    text, why = _cut(answer[1:], "#")
    percent = 100.0 if answer[0] == "=" else 0.0
    if weight := WEIGHT.match(text):
        text, percent = text[weight.end() :], moodle.percent_of(weight[1])
    return moodle.Weighted(text, percent, _text(record, why, text_format))


def _text(record: Record, text: str, text_format: str) -> str:
    if declared := TEXT_FORMAT.match(text):
        text, text_format = text[declared.end() :], declared[1]
    return TextReader(record).read(_unescaped(text.strip()), text_format)


def _typed(record: Record, text: str) -> str:
    return in_one_language(record, _unescaped(text))


def _masked(text: str) -> str:
    """The same length, with nothing special where a character was escaped."""
    return ESCAPE.sub("__", text)


def _without_latex(text: str) -> str:
    """Masked, and with no braces that belong to LaTeX."""
    return LATEX_ARGUMENT.sub(lambda argument: "_" * len(argument[0]), _masked(text))


def _cut(text: str, separator: str) -> tuple[str, str]:
    index = _masked(text).find(separator)
    return (text, "") if index < 0 else (text[:index], text[index + len(separator) :])


def _unescaped(text: str) -> str:
    return ESCAPE.sub(lambda match: "\n" if match[1] == "n" else match[1], text)


def write(records: Sequence[Record]) -> bytes:
    return "\n".join("\n".join(_lines(record)) + "\n" for record in records).encode()


def _lines(record: Record) -> Iterator[str]:
    if record.source:
        yield SOURCE + record.source
    if record.tags:
        yield "// " + " ".join(f"[tag:{tag}]" for tag in sorted(record.tags))
    yield f"::{_escaped(record.name)}::[markdown]{_escaped(to_moodle(record.prompt))} {{"
    yield from (f"\t{answer}" for answer in WRITERS[moodle.NAMES[record.kind]](record))
    if record.why:
        yield f"\t####{_markdown(record.why)}"
    yield "}"


def _choices(record: Record) -> Iterator[str]:
    for choice in record.choices:
        yield f"{'=' if choice.is_right else '~'}{_markdown(choice.text)}{_feedback(choice)}"


def _weighted_choices(record: Record) -> Iterator[str]:
    for choice, weight in zip(record.choices, moodle.shared_weights(record), strict=True):
        yield f"~%{weight}%{_markdown(choice.text)}{_feedback(choice)}"


def _truth(record: Record) -> Iterator[str]:
    wrong, right = sorted(record.choices, key=lambda choice: choice.is_right)
    yield f"{right.text.upper()} #{_markdown(wrong.why)} #{_markdown(right.why)}".rstrip(" #")


def _short_answers(record: Record) -> Iterator[str]:
    for choice, weight in zip(record.choices, moodle.weights(record), strict=True):
        why = f" #{_without_arrows(choice.why)}" if choice.why else ""
        yield f"=%{weight}%{_escaped(moodle.as_pattern(choice.text))}{why}"


def _pairs(record: Record) -> Iterator[str]:
    renderer = Renderer({})
    for choice in record.choices:
        yield f"={_without_arrows(choice.text)} -> {_escaped(displayed(choice.match, renderer))}"


WRITERS = {
    "multichoice": _choices,
    "multiresponse": _weighted_choices,
    "truefalse": _truth,
    "shortanswer": _short_answers,
    "matching": _pairs,
}
KINDS = tuple(moodle.TYPES[name] for name in WRITERS)


def _feedback(choice: Choice) -> str:
    return f" #{_markdown(choice.why)}" if choice.why else ""


def _without_arrows(text: str) -> str:
    """Moodle takes any `->` among the answers for a pair's. In code, only HTML can spell it otherwise."""
    return f"[html]{_escaped(to_html(text))}" if "->" in text else _markdown(text)


def _markdown(text: str) -> str:
    """A text inherits its format, which needs saying again only where the text could pass for a prefix."""
    return ("[markdown]" if text.startswith(("[", "%")) else "") + _escaped(to_moodle(text))


def _escaped(text: str) -> str:
    return re.sub(r"[\\:#={}~]", r"\\\g<0>", text).replace("\n", "\\n")
