from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_stand_ins"),
    ]

    operations = [
        migrations.CreateModel(
            name="RateLimitEntry",
            fields=[
                ("key", models.CharField(max_length=40, primary_key=True, serialize=False)),
                ("expires_at", models.FloatField()),
            ],
        ),
    ]
