from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("labs", "0002_lab_alternatives"),
    ]

    operations = [
        migrations.AlterField(
            model_name="lab",
            name="summary_en",
            field=models.TextField(blank=True, max_length=10000, verbose_name="summary (English)"),
        ),
        migrations.AlterField(
            model_name="lab",
            name="summary_ja",
            field=models.TextField(blank=True, max_length=10000, verbose_name="summary (Japanese)"),
        ),
    ]
