"""The rules of docs/classroom.md, worked out from a plain log. It shares no code with the gradebook."""

from dataclasses import dataclass, field
from fractions import Fraction

KINDS = ("quiz", "lab", "lesson")


@dataclass
class Paper:
    id: int
    # By question: the option that was chosen, and the one that the question's author had marked right.
    answers: dict
    is_handed_in: bool = False


@dataclass
class Game:
    # By question: the options that are right. By player and question: the one that was chosen, if any.
    keys: dict
    choices: dict
    voided: set = field(default_factory=set)

    def accuracy(self, name):
        counted = self.keys.keys() - self.voided
        if name not in self.choices or not counted:
            return None
        return Fraction(
            sum(self.choices[name].get(each) in self.keys[each] for each in counted), len(counted)
        )


@dataclass
class Student:
    is_member: bool = True
    deleted_at: int | None = None
    papers: list = field(default_factory=list)
    later_due: dict = field(default_factory=dict)
    extra_attempts: int = 0
    first_read_at: int | None = None
    has_lesson_grade: bool = False
    best_check: Fraction = Fraction(0)

    @property
    def running(self):
        return next((paper for paper in self.papers if not paper.is_handed_in), None)


class Ledger:
    """Time is in hours."""

    def __init__(self, names, *, due, attempts):
        self.now, self.attempts = 0, attempts
        self.students = {name: Student() for name in names}
        self.due = dict.fromkeys(KINDS, due)
        self.rulings, self.voided = {}, set()
        self.games = []

    def due_for(self, student, kind):
        return max(self.due[kind], student.later_due.get(kind, 0))

    def is_open(self, student, kind):
        return student.is_member and self.now < self.due_for(student, kind)

    def may_start(self, student):
        return self.is_open(student, "quiz") and len(student.papers) < self.attempts + student.extra_attempts

    def read(self, student, at):
        student.first_read_at = at if student.first_read_at is None else min(at, student.first_read_at)

    def settle(self):
        """After each event: papers run out of time, and a lesson that was read in time is earned for good."""
        for student in self.students.values():
            if student.running and (
                student.deleted_at is not None or self.now >= self.due_for(student, "quiz")
            ):
                student.running.is_handed_in = True
            if student.is_member and student.first_read_at is not None:
                student.has_lesson_grade |= student.first_read_at < self.due_for(student, "lesson")

    def accepted(self, question, authors_key):
        return self.rulings.get(question, {authors_key})

    def marks_on(self, paper):
        return {
            (paper.id, question): chosen in self.accepted(question, authors_key)
            for question, (chosen, authors_key) in paper.answers.items()
            if question not in self.voided
        }

    def marks(self):
        papers = (paper for each in self.students.values() for paper in each.papers if paper.is_handed_in)
        return {answer: mark for paper in papers for answer, mark in self.marks_on(paper).items()}

    def score(self, paper):
        marks = self.marks_on(paper).values()
        return Fraction(sum(marks), len(marks)) if marks else None

    def row(self, name):
        """The average, then the quiz, the lab, the lesson and each game, in percent."""
        student = self.students[name]
        work = {
            "quiz": [self.score(paper) for paper in student.papers if paper.is_handed_in],
            "lab": [student.best_check] if student.best_check else [],
            "lesson": [1] if student.has_lesson_grade else [],
        }
        until = self.now if student.deleted_at is None else student.deleted_at
        cells = [
            max((score for score in scores if score is not None), default=None)
            if scores or until < self.due_for(student, kind)
            else 0
            for kind, scores in work.items()
        ] + [game.accuracy(name) for game in self.games]
        known = [cell for cell in cells if cell is not None]
        average = sum(known) / len(known) if known else None
        return [None if cell is None else float(100 * cell) for cell in (average, *cells)]

    def gradebook(self):
        return {name: self.row(name) for name, student in self.students.items() if student.is_member}
