from itertools import chain, count

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F


def count_revealed(apps: Apps, schema_editor: object) -> None:
    games = apps.get_model("live", "Game").objects
    games.exclude(phase="question").update(revealed=F("number"))
    games.filter(phase="question").update(revealed=F("number") - 1)


def void_drills_with_no_key(apps: Apps, schema_editor: object) -> None:
    apps.get_model("live", "Turn").objects.filter(revision__key=[]).update(is_void=True)


def number_repeated_titles(apps: Apps, schema_editor: object) -> None:
    games, taken = apps.get_model("live", "Game").objects, set()
    rows = games.exclude(classroom=None).order_by("created_at").values_list("pk", "classroom", "title")
    for pk, classroom, title in list(rows):
        candidates = chain([title], (f"{title[:190]} ({number})" for number in count(2)))
        free = next(each for each in candidates if (classroom, each) not in taken)
        taken.add((classroom, free))
        games.filter(pk=pk).update(title=free)


class Migration(migrations.Migration):
    dependencies = [("live", "0003_regrading_and_places")]

    operations = [
        migrations.RunPython(count_revealed, migrations.RunPython.noop),
        migrations.RunPython(void_drills_with_no_key, migrations.RunPython.noop),
        migrations.RunPython(number_repeated_titles, migrations.RunPython.noop),
    ]
