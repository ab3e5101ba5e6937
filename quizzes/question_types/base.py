"""What every type of question must say, and the register of types."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar, TypeVar

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from content.languages import translated
from content.markup.renderer import Renderer
from quizzes.question_types.display import Input, Share, Verdict
from quizzes.question_types.options import MATCH, MAX_OPTIONS, TEXT, WHY, Option, OptionField
from quizzes.question_types.wording import Key, Wording, option_texts, prompts
from quizzes.similarity import is_negated

# What a learner answered, as it is stored: a typed text, or positions among the options as written.
# It is never empty.
Response = str | list[int]
# Responses, each with the number of times that it was given.
Counted = Sequence[tuple[Any, int]]
# The positions of the options as written, in the order in which one learner sees them.
Order = Sequence[int]


class QuestionType(ABC):
    """All that differs between types. Revisions store what `key_of` and `render_option` return."""

    # Stored in the database and in packs, so it never changes. At most 10 characters.
    kind: ClassVar[str]
    label: ClassVar[StrOrPromise]
    menu_position: ClassVar[int] = 100
    # Of a new question, of a drill, and of one whose file names no type.
    is_default: ClassVar[bool] = False
    # The inputs of the response form. It gets `asked`, and an `id` that is unique on the page.
    template: ClassVar[str]
    # For the author, above the options.
    guidance: ClassVar[StrOrPromise]
    # For the learner, above the inputs.
    instruction: ClassVar[StrOrPromise] = ""
    # For the learner, above the verdicts on a wrong response.
    key_caption: ClassVar[StrOrPromise] = ""

    # What an option has besides its text and its explanation.
    extra_fields: ClassVar[tuple[OptionField, ...]] = ()
    # The texts of the options, if the author cannot choose them.
    fixed_options: ClassVar[tuple[str, ...]] = ()
    # The author marks each option as right or wrong.
    has_right_options: ClassVar[bool] = True
    # Exactly one option is right, and the learner picks one.
    has_one_right_option: ClassVar[bool] = False
    # An option may have no text.
    has_decoys: ClassVar[bool] = False
    # The order in which the author writes the options is the key.
    is_sequence: ClassVar[bool] = False
    # The author may turn shuffling off.
    can_keep_order: ClassVar[bool] = False
    # The learner chooses among options, which a game calls A, B and C.
    has_letters: ClassVar[bool] = False
    # The learner types the response and sees no options.
    is_typed: ClassVar[bool] = False
    # As in the real exam. Only these are in mock exams, count for readiness and are checked for guessing.
    is_exam_style: ClassVar[bool] = False

    # Writing a question

    @property
    def has_matches(self) -> bool:
        return MATCH in self.extra_fields

    @property
    def columns(self) -> dict[str, StrOrPromise]:
        """The keys of an option that the author fills in, with their labels."""
        columns: dict[str, StrOrPromise] = {"is_right": _("Right")} if self.has_right_options else {}
        for field in (TEXT, *self.extra_fields, WHY):
            columns |= field.columns
        return columns

    def role_of(self, *, is_right: bool) -> str:
        """The key under which a pack gives an option's text."""
        if not self.has_right_options:
            return "item"
        return "right" if is_right else "wrong"

    def options_problem(self, options: Sequence[Option]) -> str:
        """Why a question cannot be asked with these options, if it cannot."""
        if len(options) > MAX_OPTIONS:
            return gettext("A question has at most %d options.") % MAX_OPTIONS
        if not (self.has_decoys or all(translated(option, "text") for option in options)):
            return gettext("Each option needs a text.")
        if self.has_duplicates(options):
            return gettext("Two options have the same text.")
        return self.broken_rule(options)

    def has_duplicates(self, options: Sequence[Option]) -> bool:
        """Whether a learner would be shown the same text twice, in the active language."""
        texts = [text for option in options if (text := translated(option, "text"))]
        return len(set(texts)) < len(texts) and not self.is_typed

    def has_lookalikes(self, options: Sequence[Option]) -> bool:
        """Whether a learner could only guess between two entries, in the active language."""
        return self.has_duplicates(options)

    @abstractmethod
    def broken_rule(self, options: Sequence[Option]) -> str:
        """The type's own rule for options, if these break it."""

    @abstractmethod
    def key_of(self, options: Sequence[Option]) -> Key:
        """The author's preview also calls this and `render_option` with options that break a rule."""

    def render_option(self, option: Option, renderer: Renderer) -> dict[str, Any]:
        return {name: renderer.inline(translated(option, name)) for name in ("text", "why")}

    def right_response(self, options: Sequence[Option]) -> Response:
        return self.key_of(options)

    def options_to_explain(self, options: Sequence[Option]) -> Sequence[Option]:
        """Those whose explanation a learner may see."""
        return options

    # Asking it

    def offered(self, wording: Wording) -> list[int]:
        """The positions of the options to offer, as written."""
        return list(range(len(wording.options)))

    def shuffle(self, wording: Wording, random: Random) -> list[int]:
        order = self.offered(wording)
        if not (self.is_typed or self.fixed_options or wording.html.get("keeps_order")):
            random.shuffle(order)
        return order

    @abstractmethod
    def inputs(self, wording: Wording, order: Order, data: QueryDict) -> list[Input]:
        """The options or rows to show, filled in from the form's `data`."""

    def menu(self, wording: Wording, order: Order) -> list[Input]:
        """What each row chooses from, if the inputs are rows."""
        return []

    @abstractmethod
    def response_fields(self, wording: Wording, order: Order) -> dict[str, forms.Field]:
        """They share a form with the page's own fields, such as `number`, `seed` and `version`."""

    @abstractmethod
    def response_error(self) -> str:
        """What to tell a learner if any of the fields is invalid."""

    @abstractmethod
    def read_response(self, values: list[Any], order: Order) -> Response:
        """From the clean values of the fields. It may raise `ValidationError`."""

    # Grading it

    @abstractmethod
    def is_right(self, key: Key, response: Any) -> bool: ...

    @abstractmethod
    def verdicts(self, wording: Wording, order: Order, response: Any) -> list[Verdict]:
        """The key, with explanations, beside a response or None."""

    @abstractmethod
    def receipt(self, wording: Wording, order: Order, response: Any) -> list[tuple[str, str]]:
        """The lines of a response, each after its letter if it has one. Nothing in it depends on the key."""

    @abstractmethod
    def key_in_words(self, wording: Wording) -> str:
        """As plain text."""

    # Correcting its key

    @abstractmethod
    def key_fields(self, wording: Wording) -> dict[str, forms.Field]:
        """They start at the present key. None is required, since the same form voids the question."""

    @abstractmethod
    def read_key(self, values: list[Any]) -> Key:
        """From the clean values of the fields. Empty if no key was given. It may raise `ValidationError`."""

    def reads_the_same(self, one: Wording, other: Wording) -> bool:
        """Whether a learner could not tell them apart before answering."""
        if one.kind != other.kind or prompts(one) != prompts(other):
            return False
        shown = () if self.is_typed else (TEXT, *self.extra_fields)
        return all(option_texts(one, field.name) == option_texts(other, field.name) for field in shown)

    def carry_key(self, source: Wording, target: Wording) -> Key | None:
        """The key of `source`, as a key of `target`. None if that would take a guess."""
        if self.reads_the_same(source, target):
            return list(source.key)
        if target.kind != self.kind or is_negated(prompts(source), prompts(target)):
            return None
        return self.key_after_edit(source, target)

    @abstractmethod
    def key_after_edit(self, source: Wording, target: Wording) -> Key | None:
        """As `carry_key`, for two of this type that read differently. Go by texts, never by position."""

    # Counting what people answered

    @abstractmethod
    def tally(self, wording: Wording, responses: Counted, *, limit: int | None) -> list[Share]:
        """For an instructor. Where the possible answers have no end, the `limit` commonest."""

    @abstractmethod
    def public_tally(self, wording: Wording, order: Order, responses: Counted) -> list[Share]:
        """For a projector: the key with its explanations, and nothing that a learner typed."""


class WholeResponses(QuestionType):
    """A type whose tally lists the commonest responses, since they are too many to list them all."""

    @abstractmethod
    def response_in_words(self, wording: Wording, response: Any) -> str:
        """Responses that read the same are counted together."""

    def tally(self, wording: Wording, responses: Counted, *, limit: int | None) -> list[Share]:
        counts = Counter[tuple[str, bool]]()
        for response, count in responses:
            counts[self.response_in_words(wording, response), self.is_right(wording.key, response)] += count
        return [Share(text, count, is_right) for (text, is_right), count in counts.most_common(limit)]


QUESTION_TYPES: dict[str, QuestionType] = {}
TypeT = TypeVar("TypeT", bound=QuestionType)


def register(question_type: type[TypeT]) -> type[TypeT]:
    """A type that leaves out an abstract method fails here, when its module is imported."""
    if question_type.kind in QUESTION_TYPES:
        raise ValueError(f"Another question type has the kind {question_type.kind!r}.")
    QUESTION_TYPES[question_type.kind] = question_type()
    return question_type


def place_choices(order: Order) -> list[tuple[int, int]]:
    """The page knows an option only by its place on the screen, so the markup gives nothing away."""
    return [(place, place) for place in range(1, len(order) + 1)]
