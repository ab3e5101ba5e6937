"""The types of question. Each is a module here that registers a subclass of `QuestionType`.

Other code asks a question's type what to do, and never which type it is.
"""

from importlib import import_module
from pkgutil import iter_modules

from django_stubs_ext import StrOrPromise

from quizzes.question_types.base import QUESTION_TYPES, QuestionType, Response

__all__ = ["DEFAULT_KIND", "QUESTION_TYPES", "QuestionType", "Response", "exam_kinds", "kind_choices"]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

(DEFAULT_KIND,) = (each.kind for each in QUESTION_TYPES.values() if each.is_default)


def kind_choices() -> list[tuple[str, StrOrPromise]]:
    in_order = sorted(QUESTION_TYPES.values(), key=lambda each: each.menu_position)
    return [(each.kind, each.label) for each in in_order]


def exam_kinds() -> list[str]:
    return [each.kind for each in QUESTION_TYPES.values() if each.is_exam_style]
