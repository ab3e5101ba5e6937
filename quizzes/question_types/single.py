"""One right option among several."""

from collections.abc import Sequence

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from quizzes.question_types.base import register
from quizzes.question_types.choice import OneChoice
from quizzes.question_types.options import Option


@register
class SingleChoice(OneChoice):
    kind = "single"
    label = _("Single choice")
    menu_position = 10
    is_default = True
    guidance = _("Tick the right option. The options are shuffled, unless you keep their order.")
    can_keep_order = True
    is_exam_style = True

    def broken_rule(self, options: Sequence[Option]) -> str:
        is_valid = len(options) >= 2 and len(self.key_of(options)) == 1
        return "" if is_valid else gettext("Give two options or more, of which exactly one is right.")
