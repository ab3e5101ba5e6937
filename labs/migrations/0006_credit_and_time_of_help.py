from typing import Any

from django.apps.registry import Apps
from django.db import migrations, models


def credit_earlier_checks(apps: Apps, schema_editor: Any) -> None:
    apps.get_model("labs", "LabAttempt").objects.exclude(score=None).update(credit=models.F("score"))


class Migration(migrations.Migration):
    dependencies = [("labs", "0005_competency_in_content")]

    operations = [
        migrations.AddField("labattempt", "helped_at", models.DateTimeField(blank=True, null=True)),
        migrations.AddField("labattempt", "credit", models.FloatField(default=0)),
        migrations.RunPython(credit_earlier_checks, migrations.RunPython.noop),
    ]
