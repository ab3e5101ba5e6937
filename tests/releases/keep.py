"""Saves what a user of this release would have stored: python -m tests.releases.keep

Run it once, as a release is made. Later releases must open these files as they are.
"""

import lzma
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import django

from kcna import __version__

HERE = Path(__file__).parent
BUSY_CLUSTER = """
kubectl create deployment web --image=nginx:1.27 --replicas=3
kubectl expose deployment web --port=80
kubectl create cronjob tick --image=busybox:1.36 --schedule='* * * * *' -- date
kubectl run counter --image=busybox:1.36 -- sh -c 'i=0; while true; do i=$((i+1)); echo $i; sleep 10; done'
greeting=hello
sleep 65
kubectl set image deployment/web nginx=nginx:1.28
"""


def keep(folder):
    from django.core.management import call_command
    from django.db import connection
    from django.test.utils import setup_test_environment

    from simulator import Cluster
    from tests.site.building import build_site

    folder.mkdir()
    setup_test_environment()
    call_command("migrate", verbosity=0)
    site = build_site()
    call_command("backup", folder / "backup.zip")
    with closing(sqlite3.connect(":memory:")) as copy:
        connection.connection.backup(copy)
        (folder / "kcna.sqlite3.xz").write_bytes(lzma.compress(copy.serialize()))

    site.private_lesson.body_en = f"::example greet\n\n![A square]({site.image.get_absolute_url()})"
    site.private_lesson.save()
    call_command("export_pack", folder / "pack.zip", owner=site.instructor.username)

    cluster = Cluster()
    cluster.run(BUSY_CLUSTER)
    (folder / "cluster.json.xz").write_bytes(lzma.compress(cluster.dump().encode()))


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    keep(HERE / __version__)
