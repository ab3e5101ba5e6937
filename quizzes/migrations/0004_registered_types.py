"""The choices of `kind` are the registered types, so a new type needs no migration."""

from django.db import migrations, models

import quizzes.question_types


class Migration(migrations.Migration):
    dependencies = [
        ("quizzes", "0003_correct_drill_keys"),
    ]

    operations = [
        migrations.AlterField(
            model_name="question",
            name="kind",
            field=models.CharField(
                choices=quizzes.question_types.kind_choices,
                default="single",
                max_length=10,
                verbose_name="type",
            ),
        ),
        migrations.AlterField(
            model_name="revision",
            name="kind",
            field=models.CharField(choices=quizzes.question_types.kind_choices, max_length=10),
        ),
    ]
