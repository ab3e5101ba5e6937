from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0005_totals_after_drill_keys"),
    ]

    operations = [
        migrations.DeleteModel(
            name="GuessRecord",
        ),
    ]
