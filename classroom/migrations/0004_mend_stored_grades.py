"""Finishes what release 0.1.0 left half done when an instructor corrected a key or removed a student."""

import unicodedata
from copy import copy
from datetime import timedelta
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Count, Sum

from classroom.migrations._wordings import carry_key, with_key


def carry_corrections(apps: Apps, schema_editor: Any) -> None:
    """Each reached only one wording of its question."""
    revisions, answers = (apps.get_model("quizzes", name).objects for name in ("Revision", "Answer"))
    corrections = apps.get_model("classroom", "Correction").objects.filter(
        replacement__question__isnull=False
    )
    for assignment, question in set(corrections.values_list("assignment", "replacement__question")):
        rulings: list[Any] = list(
            corrections.filter(assignment=assignment, replacement__question=question).order_by("pk")
        )
        given = answers.filter(attempt__paper__assignment=assignment, revision__question=question)
        for wording in revisions.filter(pk__in=given.values("revision")):
            ruled, latest = copy(wording), rulings[0]
            for ruling in rulings:
                if key := carry_key(ruling.replacement, ruled):
                    ruled.key, latest = key, ruling
            if ruled.key != wording.key:
                fields = with_key(wording, ruled.key, latest.reason)
                replacement, _is_new = revisions.get_or_create(
                    fields, question_id=question, digest=fields["digest"]
                )
                latest.papers_changed += sum(
                    _regrade(each, replacement) for each in given.filter(revision=wording)
                )
                latest.save(update_fields=["papers_changed"])


def _is_right(revision: Any, response: Any) -> bool:
    if revision.kind in ("single", "true-false"):
        return response in [[index] for index in revision.key]
    if isinstance(response, str):
        return (
            "".join(unicodedata.normalize("NFKC", response).casefold().replace("`", "").split())
            in revision.key
        )
    return bool(response == revision.key)


def _regrade(answer: Any, revision: Any) -> bool:
    """Whether the paper's score has changed."""
    answer.revision = revision
    if answer.score is not None and answer.response is not None:
        answer.score = float(_is_right(revision, answer.response))
    answer.save(update_fields=["revision", "score"])

    paper, counted = answer.attempt.paper, answer.attempt.answers.filter(score__isnull=False, is_void=False)
    paper.tallies = list(counted.values_list("competency").annotate(Sum("score"), Count("pk")))
    won, asked = (sum(tally[column] for tally in paper.tallies) for column in (1, 2))
    before, paper.score = paper.score, won / asked if asked else None
    paper.save(update_fields=["score", "tallies"])
    return bool(paper.score != before)


def list_removed_students(apps: Apps, schema_editor: Any) -> None:
    """Their names are gone, so they go by their usernames."""
    papers, checks, members, former = (
        apps.get_model("classroom", name).objects for name in ("Paper", "LabResult", "Member", "FormerMember")
    )
    workers = {
        *papers.values_list("assignment__classroom", "attempt__user", "attempt__user__username"),
        *checks.values_list("assignment__classroom", "user", "user__username"),
    }
    for classroom, user, username in workers - set(
        members.values_list("classroom", "user", "user__username")
    ):
        former.get_or_create({"name": username[:100]}, classroom_id=classroom, user_id=user)


def unlock_results(apps: Apps, schema_editor: Any) -> None:
    """They went on waiting for the extra time of a student who had been removed."""
    attempts = apps.get_model("quizzes", "Attempt").objects
    for assignment in (
        apps.get_model("classroom", "Assignment").objects.exclude(quiz=None).exclude(due_at=None)
    ):
        due_at: Any = assignment.due_at
        moments = [due_at, assignment.reveal_at if assignment.reveal == "later" else None] + [
            max(due_at, each.due_at or due_at) + timedelta(minutes=each.minutes)
            for each in assignment.extensions.all()
        ]
        last = max(filter(None, moments))
        attempts.filter(paper__assignment=assignment, reveals_at__gt=last).update(reveals_at=last)


class Migration(migrations.Migration):
    dependencies = [("classroom", "0003_lasting_grades")]

    operations = [
        migrations.RunPython(mend, migrations.RunPython.noop)
        for mend in (carry_corrections, list_removed_students, unlock_results)
    ]
