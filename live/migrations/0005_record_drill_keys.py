"""Enters in each game's record the drills whose keys an upgrade corrected."""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations

REASONS = {
    "correct": "An upgrade corrected the key of this drill. / アップグレードでこのドリルの正解を訂正しました。",
    "void": (
        "An upgrade voided this drill, which lacked the right answer. / "
        "正しい答えが選択肢になかったため、アップグレードでこのドリルを無効にしました。"
    ),
}


def record(apps: Apps, schema_editor: Any) -> None:
    answers = apps.get_model("quizzes", "Answer").objects
    turns = apps.get_model("live", "Turn").objects.filter(revision__content__drill__has_key="is_regraded")
    for turn in turns.exclude(opened_at=None).select_related("revision").order_by("pk"):
        action = "correct" if turn.revision.key else "void"
        marked = answers.filter(attempt__player__game=turn.game_id, position=turn.number, score__isnull=False)
        # The first option was the key.
        changed = [each for each in marked if each.is_void or each.score != (each.response == [0])]
        turn.corrections.create(
            action=action,
            revision=turn.revision,
            replacement=turn.revision if turn.revision.key else None,
            reason=REASONS[action],
            papers_changed=len(changed),
        )


class Migration(migrations.Migration):
    dependencies = [("live", "0004_stored_games")]

    operations = [migrations.RunPython(record, migrations.RunPython.noop)]
