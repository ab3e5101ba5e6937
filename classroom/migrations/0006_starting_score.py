from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0005_totals_after_drill_keys"),
    ]

    operations = [
        migrations.AddField(
            model_name="assignment",
            name="starting_score",
            field=models.FloatField(default=0, editable=False),
        ),
    ]
