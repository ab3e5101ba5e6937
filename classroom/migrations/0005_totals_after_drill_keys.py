"""Adds up again the papers whose drills were regraded, and enters that in each assignment's record."""

from collections import defaultdict
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Count, Sum

REASON = (
    "An upgrade corrected the keys of these drills, and voided those that lacked the right answer. / "
    "アップグレードでこのドリルの正解を訂正し、正しい答えが選択肢にない問題は無効にしました。"
)


def _add_up(paper: Any, answers: Any) -> bool:
    """Whether the score has changed."""
    counted = answers.filter(attempt=paper.pk, score__isnull=False, is_void=False)
    paper.tallies = list(counted.values_list("competency").annotate(Sum("score"), Count("pk")))
    won = sum(points for _competency, points, _questions in paper.tallies)
    asked = sum(questions for _competency, _points, questions in paper.tallies)
    before, paper.score = paper.score, won / asked if asked else None
    paper.save(update_fields=["score", "tallies"])
    return bool(paper.score != before)


def add_up_again(apps: Apps, schema_editor: Any) -> None:
    answers = apps.get_model("quizzes", "Answer").objects
    regraded = answers.filter(attempt__paper__isnull=False, revision__content__drill__has_key="is_regraded")
    papers = apps.get_model("classroom", "Paper").objects.filter(pk__in=regraded.values("attempt"))
    changed = {paper.pk for paper in papers if _add_up(paper, answers)}

    families = defaultdict(list)
    for assignment, family, *row in regraded.values_list(
        "attempt__paper__assignment", "revision__content__drill__family", "attempt", "revision"
    ):
        families[assignment, family].append(row)
    for (assignment, _family), rows in families.items():
        # A drill that replaces itself changes nothing when corrections are applied again.
        sample = rows[0][1]
        apps.get_model("classroom", "Correction").objects.get_or_create(
            assignment_id=assignment,
            action="correct",
            revision_id=sample,
            replacement_id=sample,
            is_for_one_wording=True,
            reason=REASON,
            defaults={"papers_changed": len(changed & {paper for paper, _revision in rows})},
        )


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0004_mend_stored_grades"),
        ("quizzes", "0003_correct_drill_keys"),
    ]

    operations = [migrations.RunPython(add_up_again, migrations.RunPython.noop)]
