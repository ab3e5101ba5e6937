"""Classes, their members, and the work that is set for them."""

from classroom.models.assignment import Assignment, Extension, Reveal, Terms
from classroom.models.change import Act, Change
from classroom.models.classroom import Classroom, FormerMember, Member, RosterAccount, UsedTicket
from classroom.models.correction import Correction
from classroom.models.work import LabResult, LessonResult, Paper

__all__ = [
    "Act",
    "Assignment",
    "Change",
    "Classroom",
    "Correction",
    "Extension",
    "FormerMember",
    "LabResult",
    "LessonResult",
    "Member",
    "Paper",
    "Reveal",
    "RosterAccount",
    "Terms",
    "UsedTicket",
]
