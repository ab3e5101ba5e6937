import hashlib
import json
from typing import Any

import yaml
from django.db import migrations, models

TEXTS = ("title", "summary", "task", "hints", "explanation")
EARLIER_FIELDS = (
    *("order", "style", "files", "setup", "goals", "solution", "shortcuts"),
    *(f"{name}_{language}" for name in TEXTS for language in ("en", "ja")),
)


def digest_of(fields: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()


def rehash(apps: Any, schema_editor: Any) -> None:
    """The hash now covers two more fields. With the old, a lab would count as edited and get no upgrade."""
    labs = apps.get_model("labs", "Lab").objects.using(schema_editor.connection.alias)
    for fields in labs.values("pk", "bundled_hash", "competency__slug", "lesson__slug", *EARLIER_FIELDS):
        pk, bundled_hash = fields.pop("pk"), fields.pop("bundled_hash")
        fields |= {name: fields.pop(f"{name}__slug") for name in ("competency", "lesson")}
        if digest_of(fields) == bundled_hash:
            labs.filter(pk=pk).update(bundled_hash=digest_of(fields | {"alternatives": "", "moments": ""}))


def note_checked_goals(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    attempts = apps.get_model("labs", "LabAttempt").objects.using(alias)
    for pk, goals in apps.get_model("labs", "Lab").objects.using(alias).values_list("pk", "goals"):
        # A check of another number of goals was certainly of other goals.
        count = len(yaml.load(goals, yaml.BaseLoader) or ())
        checks = attempts.filter(lab=pk).values_list("pk", "goals_met")
        current = [attempt for attempt, goals_met in checks if len(goals_met) == count]
        attempts.filter(pk__in=current).update(goals_hash=digest_of({"goals": goals}))


class Migration(migrations.Migration):
    dependencies = [("labs", "0003_limit_summaries")]

    operations = [
        migrations.AddField(
            model_name="lab",
            name="moments",
            field=models.CharField(blank=True, max_length=100, verbose_name="moments to check"),
        ),
        migrations.AddField(
            model_name="labattempt", name="goals_hash", field=models.CharField(blank=True, max_length=64)
        ),
        migrations.RunPython(rehash, migrations.RunPython.noop),
        migrations.RunPython(note_checked_goals, migrations.RunPython.noop),
    ]
