"""Asks the reference cluster each case that is in the recording, and writes its answers there.

python -m tests.reference.keys [FAMILY or EXPLORER]...

To add a case, give its seed or query the answer `null`. With no arguments, only those are asked.
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import django
import yaml

from tests.reference.cluster import reference_cluster
from tests.reference.keys import RECORDING, drills, explorers, recorded
from tests.reference.keys.harness import Harness

AT_ONCE = 10


def prepare(name, case):
    """The way to ask, the script that sets the case up, and what else the asking needs."""
    from django.http import QueryDict

    from lessons.explorers import EXPLORERS
    from quizzes.drills import FAMILIES

    if name in EXPLORERS:
        return explorers.ASKS[name], EXPLORERS[name](QueryDict(case)).outcome().experiment.script, []
    situation = FAMILIES[name].situation(case)
    return drills.ASKS[name], situation.experiment.script, [situation]


def put(cluster, answers, numbered):
    number, (name, case, ask, script, arguments) = numbered
    harness = Harness(cluster, f"case-{number}", script)
    try:
        answers[name][case] = ask(harness, *arguments)
        print(name, case, answers[name][case], flush=True)
    except (AssertionError, TimeoutError) as error:
        print(name, case, "got no answer:", error, flush=True)
    harness.clear(is_alone=hasattr(ask, "runs_alone"))


def record(names):
    answers = recorded()
    cases = [
        (name, case, *prepare(name, case))
        for name, own in answers.items()
        for case, answer in own.items()
        if (name in names if names else answer is None)
    ]
    try:
        with reference_cluster() as cluster:
            for is_alone in (True, False):
                batch = [it for it in enumerate(cases) if hasattr(it[1][2], "runs_alone") == is_alone]
                with ThreadPoolExecutor(1 if is_alone else AT_ONCE) as pool:
                    list(pool.map(partial(put, cluster, answers), batch))
    finally:
        RECORDING.write_text(yaml.dump(answers, sort_keys=False, width=1000))


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    record(sys.argv[1:])
