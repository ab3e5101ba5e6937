"""Competency has moved to the content app, with its table."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("content", "0001_initial"),
        ("quizzes", "0004_registered_types"),
    ]

    run_before = [("lessons", "0008_forget_moved_models")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    model_name="question",
                    name="competency",
                    field=models.ForeignKey(
                        blank=True,
                        help_text="The lesson's, if left empty.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="questions",
                        to="content.competency",
                        verbose_name="competency",
                    ),
                ),
                migrations.AlterField(
                    model_name="answer",
                    name="competency",
                    field=models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="content.competency",
                    ),
                ),
                migrations.AlterField(
                    model_name="quizdraw",
                    name="competency",
                    field=models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="content.competency",
                        verbose_name="competency",
                    ),
                ),
            ],
        ),
    ]
