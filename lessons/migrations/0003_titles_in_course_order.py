from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lessons", "0002_course_order"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="lesson",
            name="course_order",
        ),
        migrations.AddIndex(
            model_name="lesson",
            index=models.Index(
                fields=["competency", "order", "slug", "is_draft", "visibility", "title_en", "title_ja"],
                name="course_order",
            ),
        ),
    ]
