from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("labs", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="lab",
            name="alternatives",
            field=models.TextField(blank=True, max_length=20000, verbose_name="other solutions"),
        ),
    ]
