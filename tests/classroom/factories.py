"""Classes and assignments of the tests' own."""

from datetime import timedelta

from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.instructors import appoint
from accounts.models import User
from classroom.models import Assignment, Classroom, Member
from quizzes.models import Quiz
from study.models import Sitting

HOUR = timedelta(hours=1)


def url(name, *args):
    return reverse(f"classroom:{name}", args=args)


def client_of(user):
    client = Client()
    client.force_login(user)
    return client


def make_teacher(username="sensei"):
    appoint(teacher := User.objects.create_user(username))
    return teacher


def make_classroom(teacher, name="Cloud 101"):
    return Classroom.objects.create(instructor=teacher, name=name, time_zone="Asia/Tokyo")


def make_member(classroom, username, **fields):
    user = User.objects.create_user(username)
    return Member.objects.create(classroom=classroom, user=user, **{"name": username.title()} | fields)


def make_quiz(owner, questions, slug="week-1"):
    quiz = Quiz.objects.create(slug=slug, title_en="Week 1", owner=owner)
    for order, question in enumerate(questions):
        quiz.fixed.create(question=question, order=order)
    return quiz


def make_assignment(classroom, **fields):
    now = timezone.now()
    defaults = {"title": "Homework", "opens_at": now - HOUR, "due_at": now + HOUR}
    return Assignment.objects.create(classroom=classroom, **defaults | fields)


def start(client, assignment):
    """The student's newest sitting, after pressing Start."""
    client.post(url("start", assignment.pk))
    own = Sitting.objects.filter(attempt__user=client.session["_auth_user_id"])
    return own.filter(attempt__paper__assignment=assignment).last()


def choose(client, sitting, *options):
    """Answer each question with the option at this index as written, where 0 is right, or type a text."""
    for answer, option in zip(sitting.attempt.answers.order_by("position"), options, strict=False):
        data = (
            {"text": option} if isinstance(option, str) else {"choice": answer.option_order.index(option) + 1}
        )
        client.post(reverse("study:save", args=[sitting.pk, answer.position]), data)


def sit(member, assignment, *options):
    client = client_of(member.user)
    sitting = start(client, assignment)
    choose(client, sitting, *options)
    client.post(reverse("study:finish", args=[sitting.pk]))
    return sitting


def extend(client, assignment, member, **extension):
    client.post(url("work", assignment.pk, member.user_id), {"minutes": 0, "attempts": 0} | extension)


def grades(client, classroom, by="assignment"):
    """The exported gradebook, as each name's cells after the average."""
    text = client.get(url("gradebook", classroom.pk), {"by": by, "format": "csv"}).content.decode("utf-8-sig")
    return {cells[1]: cells[4:] for cells in (line.split(",") for line in text.splitlines()[1:])}
