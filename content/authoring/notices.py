"""What an author is told about the effects of a change on other content."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from content.authoring.dependants import is_assigned
from content.models import Article, Content

MAX_NAMED = 5
ONLY_THE_OWNER = gettext_lazy("Only the site's owner decides what is in the shared course.")


def named(items: Sequence[Content], user: User) -> str:
    """A few of them by name. Other instructors' unpublished work is only counted."""
    readable = [item for item in items if item.is_visible_to(user)]
    names = [_("“%s”") % item for item in readable[:MAX_NAMED]]
    if rest := len(items) - len(names):
        names.append((_("%d more") if names else _("%d that you cannot see")) % rest)
    return ", ".join(names)


def broken_links(linkers: Sequence[Content], user: User) -> Iterator[str]:
    if linkers:
        yield _("This breaks the links in: %s.") % named(linkers, user)


def closed_to_classes(items: Sequence[Content]) -> Iterator[str]:
    if is_assigned([item for item in items if isinstance(item, Article)]):
        yield _("A class has been set this, and its students can no longer open it.")
