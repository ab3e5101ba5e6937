"""The published course in the order of study, with one learner's progress through it."""

from dataclasses import dataclass, field
from itertools import pairwise

from content.languages import in_each_language
from content.models import Competency, Domain, Reader
from lessons.models import Lesson, LessonProgress


@dataclass
class Section:
    domain: Domain
    lessons: dict[Competency, list[Lesson]] = field(default_factory=dict)
    total: int = 0
    completed: int = 0


class Course:
    def __init__(self, reader: Reader) -> None:
        self.lessons = list(Lesson.objects.published().listed())
        own = reader.lesson_progress.all() if reader.is_authenticated else LessonProgress.objects.none()
        visits = own.order_by("visited_at").values_list("lesson", "completed_at")
        published = {lesson.pk for lesson in self.lessons}
        self.visited = [lesson for lesson, _completed_at in visits if lesson in published]
        self.completed = {lesson for lesson, completed_at in visits if completed_at} & published

    def sections(self) -> list[Section]:
        competencies = Competency.objects.select_related("domain").in_bulk()
        sections = {each.domain_id: Section(each.domain) for each in competencies.values()}
        for lesson in self.lessons:
            competency = competencies[lesson.competency_id]
            section = sections[competency.domain_id]
            section.lessons.setdefault(competency, []).append(lesson)
            section.total += 1
            section.completed += lesson.pk in self.completed
        return list(sections.values())

    def next_lesson(self) -> Lesson | None:
        """Where the learner left off: the last lesson seen, or else the first unfinished one after it."""
        start = [lesson.pk for lesson in self.lessons].index(self.visited[-1]) if self.visited else 0
        onwards = self.lessons[start:] + self.lessons[:start]
        return next((lesson for lesson in onwards if lesson.pk not in self.completed), None)


def neighbours(lesson: Lesson) -> tuple[Lesson | None, Lesson | None]:
    """The published lessons before and after this one, with only what a link to them needs."""
    order = list(Lesson.objects.published().values("slug", *in_each_language("title")))
    previous = following = None
    for earlier, later in pairwise(order):
        if later["slug"] == lesson.slug:
            previous = Lesson(**earlier)
        elif earlier["slug"] == lesson.slug:
            following = Lesson(**later)
    return previous, following
