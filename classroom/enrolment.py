"""Turns a roster's entries into new accounts, and makes the passwords that an instructor hands out."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.db import transaction
from django.db.models import QuerySet
from django.utils.crypto import salted_hmac
from django.utils.text import slugify
from django.utils.translation import gettext as _

from accounts.models import User
from classroom.models import Classroom, Member, RosterAccount
from classroom.models.classroom import NAME_LENGTH, NUMBER_LENGTH, UNMISTAKABLE, in_roll_order
from classroom.roster import Entry
from quizzes.kinds import fold_answer

# Stretching protects passwords that people choose. These are 59 random bits, and Django rehashes
# each at full strength when it is first used.
ISSUED_ITERATIONS = 1000
USERNAME_LENGTH = 40


@dataclass(frozen=True)
class Planned:
    """With no username, the entry is left out, and `note` says why."""

    entry: Entry
    username: str = ""
    note: str = ""


class Slip(NamedTuple):
    member: Member
    password: str


def plan(classroom: Classroom, entries: Sequence[Entry]) -> list[Planned]:
    """Every username is a new one: a roster never adopts an account."""
    usernames = _Usernames()
    enrolled = Counter(
        (fold_answer(name), number) for name, number in classroom.members.values_list("name", "number")
    )
    numbers = Counter(number for _name, number in enrolled)
    first_lines: dict[tuple[str, ...], int] = {}
    planned = []
    for entry in entries:
        name = fold_answer(entry.name)
        first_line = first_lines.setdefault((name, entry.number, entry.username, entry.email), entry.line)
        # Someone who joined by code may have given no number.
        member = next((key for key in [(name, entry.number), (name, "")] if enrolled[key]), None)
        if problem := _problem(entry):
            planned.append(Planned(entry, note=problem))
        elif first_line != entry.line:
            note = _("Same as line %d. If they are two people, give each a student number.") % first_line
            planned.append(Planned(entry, note=note))
        elif member:
            enrolled[member] -= 1
            planned.append(Planned(entry, note=_("Already in this class.")))
        else:
            username = usernames.claim(entry)
            planned.append(Planned(entry, username, _doubt(entry, username, numbers)))
            numbers[entry.number] += 1
    return planned


def _problem(entry: Entry) -> str:
    if not entry.name:
        return _("There is no name.")
    if len(entry.name) > NAME_LENGTH or len(entry.number) > NUMBER_LENGTH:
        return _("The name or the number is too long.")
    if re.fullmatch(r"\d([.,]\d+)?E\+\d+", entry.number, re.IGNORECASE):
        return _("Excel has rounded this number. Format its column as text, and enter it again.")
    return ""


def _doubt(entry: Entry, username: str, numbers: Counter[str]) -> str:
    if entry.overflows:
        return _("This row has more cells than there are headings. Check the name.")
    if entry.number and numbers[entry.number]:
        return _("Another student has this number.")
    if entry.username and entry.username.lower() != username:
        return _("“%s” is taken or cannot be a username.") % entry.username
    return ""


class _Usernames:
    def __init__(self) -> None:
        self.taken = {
            name.lower() for name in User.objects.filter(is_guest=False).values_list("username", flat=True)
        }
        self.tries: Counter[str] = Counter()

    def claim(self, entry: Entry) -> str:
        wishes = (entry.username, entry.number, entry.email.partition("@")[0], slugify(entry.name), "student")
        stem = next(filter(None, (re.sub(r"[^a-z0-9.@+_-]", "", wish.lower()).strip("-") for wish in wishes)))
        username = stem = stem[:USERNAME_LENGTH]
        while username in self.taken:
            self.tries[stem] += 1
            username = f"{stem}-{self.tries[stem] + 1}"
        self.taken.add(username)
        return username


@transaction.atomic
def enrol(classroom: Classroom, entries: Sequence[Entry], batch: str) -> None:
    Classroom.objects.select_for_update().get(pk=classroom.pk)  # A double click waits here for the first.
    new = [each for each in plan(classroom, entries) if each.username]
    users = User.objects.bulk_create(
        User(username=each.username, password=_hashed_password(batch, each.username)) for each in new
    )
    Member.objects.bulk_create(
        Member(classroom=classroom, user=user, name=each.entry.name, number=each.entry.number)
        for each, user in zip(new, users, strict=True)
    )
    RosterAccount.objects.bulk_create(
        RosterAccount(user=user, instructor_id=classroom.instructor_id) for user in users
    )


def resettable(classroom: Classroom) -> QuerySet[Member]:
    accounts = RosterAccount.objects.resettable_by(classroom.instructor)
    return classroom.members.filter(user__in=accounts.values("user")).select_related("user")


def reset_passwords(members: Iterable[Member], batch: str) -> None:
    """This also signs the accounts out everywhere."""
    users = [member.user for member in members]
    for user in users:
        user.password = _hashed_password(batch, user.username)
    User.objects.bulk_update(users, ["password"])


def slips(classroom: Classroom, batch: str) -> list[Slip]:
    """The batch's passwords that are still unused.

    They follow from `batch`, a secret that only the instructor's page holds. So none is stored, and
    sending a form twice shows the same ones.
    """
    members = in_roll_order(resettable(classroom).filter(user__password__contains=f"${_salt_prefix(batch)}"))
    return [Slip(member, _password(batch, member.user.username)) for member in members]


def _password(batch: str, username: str) -> str:
    digest = salted_hmac("classroom.enrolment", f"{batch} {username}", algorithm="sha256").digest()
    letters = "".join(UNMISTAKABLE[byte % len(UNMISTAKABLE)] for byte in digest[:12]).lower()
    return f"{letters[:4]}-{letters[4:8]}-{letters[8:]}"


def _salt_prefix(batch: str) -> str:
    return hashlib.sha256(batch.encode()).hexdigest()[:16]


def _hashed_password(batch: str, username: str) -> str:
    hasher = PBKDF2PasswordHasher()
    return hasher.encode(_password(batch, username), _salt_prefix(batch) + hasher.salt(), ISSUED_ITERATIONS)
