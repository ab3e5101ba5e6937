"""The course as it is stored."""

from lessons.models.card import Card, Category, Scope
from lessons.models.content import Article, Bundled, Content, ContentQuerySet, LoadedBundle, Original, Reader
from lessons.models.curriculum import Competency, Domain, ExamFormat
from lessons.models.image import Image
from lessons.models.lesson import Lesson, LessonProgress
from lessons.models.remnant import Remnant

__all__ = [
    "Article",
    "Bundled",
    "Card",
    "Category",
    "Competency",
    "Content",
    "ContentQuerySet",
    "Domain",
    "ExamFormat",
    "Image",
    "Lesson",
    "LessonProgress",
    "LoadedBundle",
    "Original",
    "Reader",
    "Remnant",
    "Scope",
]
