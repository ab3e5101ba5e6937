import hashlib
import json
from typing import Any

from django.db import migrations, models


def digest_of(fields: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()


def add_to_digests(apps: Any, schema_editor: Any) -> None:
    """A digest covers every authored field, so without this each bundled question would pass for edited."""
    renewed = {}
    for original in apps.get_model("lessons", "Original").objects.filter(key__startswith="question:"):
        original.fields["keeps_order"] = False
        renewed[original.digest] = digest_of(original.fields)
        questions = apps.get_model("quizzes", "Question").objects.filter(
            slug=original.key.removeprefix("question:"), bundled_hash=original.digest
        )
        original.digest = renewed[original.digest]
        questions.update(bundled_hash=original.digest)
        original.save()
    for loaded in apps.get_model("lessons", "LoadedBundle").objects.all():
        loaded.digests = {key: renewed.get(digest, digest) for key, digest in loaded.digests.items()}
        loaded.save()


class Migration(migrations.Migration):
    dependencies = [("lessons", "0003_titles_in_course_order"), ("quizzes", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="question",
            name="keeps_order",
            field=models.BooleanField(
                default=False,
                help_text="For a choice with an option such as “Both of the above”.",
                verbose_name="keep the options in this order",
            ),
        ),
        migrations.RunPython(add_to_digests, migrations.RunPython.noop),
    ]
