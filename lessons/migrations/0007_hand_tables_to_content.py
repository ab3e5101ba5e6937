"""The first step in moving models to the content app. No row is copied, and every key stays as it is."""

from typing import Any

from django.db import migrations

MODELS = ("competency", "domain", "examformat", "image", "loadedbundle", "original", "remnant")


def relabel(old: str, new: str) -> Any:
    """Permissions, their grants and the admin's log all point at a content type, and so follow it."""

    def operation(apps: Any, schema_editor: Any) -> None:
        content_types = apps.get_model("contenttypes", "ContentType").objects
        content_types.filter(app_label=old, model__in=MODELS).update(app_label=new)

    return operation


class Migration(migrations.Migration):
    dependencies = [("contenttypes", "0002_remove_content_type_name"), ("lessons", "0006_remnant")]
    run_before = [("content", "0001_initial")]

    operations = [
        *(migrations.AlterModelTable(name, f"content_{name}") for name in MODELS),
        migrations.RunPython(relabel("lessons", "content"), relabel("content", "lessons")),
    ]
