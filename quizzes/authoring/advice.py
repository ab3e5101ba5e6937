"""What makes a question weak without making it wrong."""

from collections.abc import Iterator

from django.db.models import Q
from django.utils.translation import gettext as _

from content.languages import LANGUAGES
from quizzes.checks.guessing import guessing_scores, single_choice
from quizzes.checks.wording import NEAR_DUPLICATE, content_words, near_duplicates
from quizzes.models import Question
from quizzes.models.question import QuestionQuerySet

# One right option in four is the longest, or echoes the question, by chance. These mark a clear lead.
MUCH_LONGER = 1.5
MANY_MORE_LETTERS = 10
MANY_MORE_WORDS = 2
# SQLite refuses a query of a thousand conditions.
MAX_SEARCHED_WORDS = 100


def giveaways(question: Question) -> Iterator[str]:
    """Each way in which a test-taker's trick finds the right option of a valid question."""
    for language in LANGUAGES:
        texts = [option[f"text_{language}"] for option in sorted(question.options, key=_is_wrong)]
        if not (single_choice([question], language) and len(texts) > 2 and all(texts)):
            continue
        length, *lengths = map(len, texts)
        if length >= max(MUCH_LONGER * max(lengths), max(lengths) + MANY_MORE_LETTERS):
            yield _("Easy to guess: the right option is much longer than the others.")
        asked = content_words(getattr(question, f"prompt_{language}"))
        echo, *echoes = (len(asked & content_words(text)) for text in texts)
        if echo >= max(echoes) + MANY_MORE_WORDS:
            yield _("Easy to guess: the right option repeats the most words of the question.")
        if guessing_scores([question], language)["no absolutes"] == 1:
            yield _("Easy to guess: every wrong option has a word such as “always” or “only”.")


def near_duplicate_of(question: Question, among: QuestionQuerySet) -> Question | None:
    """A question that is nearly the same in either language."""
    for language in LANGUAGES:
        words = sorted(content_words(getattr(question, f"prompt_{language}")), key=len, reverse=True)
        # A twin lacks few of the words, so it has one of these. Long ones are rare, and leave few to compare.
        telling = words[: int(len(words) * (1 - NEAR_DUPLICATE)) + 2][:MAX_SEARCHED_WORDS]
        shares_one = Q(*((f"prompt_{language}__icontains", word) for word in telling), _connector=Q.OR)
        for other in among.filter(shares_one).exclude(pk=question.pk).order_by() if telling else ():
            if any(near_duplicates([other, question], language)):
                return other
    return None


def _is_wrong(option: dict[str, object]) -> bool:
    return not option["is_right"]
