"""Classes, their members, and the work that is set for them."""

from classroom.models.assignment import Assignment, Extension, Reveal, Terms
from classroom.models.classroom import Classroom, Member, RosterAccount
from classroom.models.correction import AbstractCorrection, Action, Correction
from classroom.models.guessing import GuessRecord
from classroom.models.work import LabResult, Paper

__all__ = [
    "AbstractCorrection",
    "Action",
    "Assignment",
    "Classroom",
    "Correction",
    "Extension",
    "GuessRecord",
    "LabResult",
    "Member",
    "Paper",
    "Reveal",
    "RosterAccount",
    "Terms",
]
