"""Fetches an instructor's own class, assignment or student. Anyone else's is a 404."""

from django.http import QueryDict
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_http_methods

from accounts.http import Request
from classroom.models import Assignment, Classroom, Member

require_form_methods = require_http_methods(["GET", "HEAD", "POST"])


def posted(request: Request) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def own_classroom(request: Request, pk: int) -> Classroom:
    return get_object_or_404(Classroom.objects.taught_by(request.user), pk=pk)


def own_assignment(request: Request, pk: int) -> Assignment:
    return get_object_or_404(Assignment.objects.set_by(request.user).with_extensions(), pk=pk)


def own_member(request: Request, pk: int) -> Member:
    members = Member.objects.filter(classroom__in=Classroom.objects.taught_by(request.user))
    return get_object_or_404(members.select_related("classroom", "user"), pk=pk)
