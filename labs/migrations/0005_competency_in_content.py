"""Competency has moved to the content app, with its table."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("content", "0001_initial"),
        ("labs", "0004_moments_and_checked_goals"),
    ]

    run_before = [("lessons", "0008_forget_moved_models")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    model_name="lab",
                    name="competency",
                    field=models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="labs",
                        to="content.competency",
                        verbose_name="competency",
                    ),
                ),
            ],
        ),
    ]
