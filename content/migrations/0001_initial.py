"""Takes over tables that exist already: a migration that is set to run before this one hands them over."""

import django.core.serializers.json
import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Domain",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("slug", models.SlugField(max_length=100, unique=True, verbose_name="slug")),
                        ("bundled_hash", models.CharField(blank=True, editable=False, max_length=64)),
                        (
                            "title_en",
                            models.CharField(blank=True, max_length=200, verbose_name="title (English)"),
                        ),
                        (
                            "title_ja",
                            models.CharField(blank=True, max_length=200, verbose_name="title (Japanese)"),
                        ),
                        ("order", models.PositiveSmallIntegerField(default=0, verbose_name="order")),
                        (
                            "weight",
                            models.PositiveSmallIntegerField(
                                validators=[django.core.validators.MaxValueValidator(100)],
                                verbose_name="weight (percent)",
                            ),
                        ),
                        ("summary_en", models.TextField(blank=True, verbose_name="summary (English)")),
                        ("summary_ja", models.TextField(blank=True, verbose_name="summary (Japanese)")),
                    ],
                    options={
                        "verbose_name": "domain",
                        "verbose_name_plural": "domains",
                        "ordering": ("order", "slug"),
                    },
                ),
                migrations.CreateModel(
                    name="Competency",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("slug", models.SlugField(max_length=100, unique=True, verbose_name="slug")),
                        ("bundled_hash", models.CharField(blank=True, editable=False, max_length=64)),
                        (
                            "title_en",
                            models.CharField(blank=True, max_length=200, verbose_name="title (English)"),
                        ),
                        (
                            "title_ja",
                            models.CharField(blank=True, max_length=200, verbose_name="title (Japanese)"),
                        ),
                        ("order", models.PositiveSmallIntegerField(default=0, verbose_name="order")),
                        (
                            "domain",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.PROTECT,
                                related_name="competencies",
                                to="content.domain",
                                verbose_name="domain",
                            ),
                        ),
                    ],
                    options={
                        "verbose_name": "competency",
                        "verbose_name_plural": "competencies",
                        "ordering": ("domain", "order", "slug"),
                    },
                ),
                migrations.CreateModel(
                    name="ExamFormat",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("slug", models.SlugField(max_length=100, unique=True, verbose_name="slug")),
                        ("bundled_hash", models.CharField(blank=True, editable=False, max_length=64)),
                        (
                            "questions",
                            models.PositiveSmallIntegerField(
                                validators=[django.core.validators.MinValueValidator(1)],
                                verbose_name="number of questions",
                            ),
                        ),
                        (
                            "minutes",
                            models.PositiveSmallIntegerField(
                                validators=[django.core.validators.MinValueValidator(1)],
                                verbose_name="minutes",
                            ),
                        ),
                        (
                            "pass_mark",
                            models.PositiveSmallIntegerField(
                                validators=[django.core.validators.MaxValueValidator(100)],
                                verbose_name="pass mark (percent)",
                            ),
                        ),
                    ],
                    options={
                        "verbose_name": "exam format",
                        "verbose_name_plural": "exam format",
                    },
                ),
                migrations.CreateModel(
                    name="Image",
                    fields=[
                        (
                            "name",
                            models.CharField(
                                editable=False, max_length=70, primary_key=True, serialize=False
                            ),
                        ),
                        ("data", models.BinaryField()),
                        ("created_at", models.DateTimeField(auto_now_add=True)),
                    ],
                    options={
                        "verbose_name": "image",
                        "verbose_name_plural": "images",
                    },
                ),
                migrations.CreateModel(
                    name="LoadedBundle",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("fingerprint", models.CharField(max_length=64)),
                        ("digests", models.JSONField(default=dict)),
                    ],
                ),
                migrations.CreateModel(
                    name="Original",
                    fields=[
                        ("key", models.CharField(max_length=120, primary_key=True, serialize=False)),
                        ("digest", models.CharField(max_length=64)),
                        ("fields", models.JSONField()),
                    ],
                ),
                migrations.CreateModel(
                    name="Remnant",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("awaits", models.CharField(db_index=True, max_length=120)),
                        ("model_label", models.CharField(max_length=100)),
                        ("row_id", models.BigIntegerField(null=True)),
                        ("values", models.JSONField(encoder=django.core.serializers.json.DjangoJSONEncoder)),
                    ],
                ),
            ],
        ),
    ]
