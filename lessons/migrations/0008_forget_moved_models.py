"""The last step in moving models to the content app, which now has their tables."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("content", "0001_initial"),
        ("lessons", "0007_hand_tables_to_content"),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    model_name="lesson",
                    name="competency",
                    field=models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="lessons",
                        to="content.competency",
                        verbose_name="competency",
                    ),
                ),
                migrations.DeleteModel(
                    name="Competency",
                ),
                migrations.DeleteModel(
                    name="Domain",
                ),
                migrations.DeleteModel(
                    name="ExamFormat",
                ),
                migrations.DeleteModel(
                    name="Image",
                ),
                migrations.DeleteModel(
                    name="LoadedBundle",
                ),
                migrations.DeleteModel(
                    name="Original",
                ),
                migrations.DeleteModel(
                    name="Remnant",
                ),
            ],
        ),
    ]
