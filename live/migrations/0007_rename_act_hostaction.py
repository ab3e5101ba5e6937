from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("live", "0006_competency_in_content")]

    operations = [migrations.RenameModel("Act", "HostAction")]
