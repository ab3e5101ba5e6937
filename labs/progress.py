"""Labs, each with how far one learner has come."""

from collections.abc import Iterable
from typing import NamedTuple

from content.models import Reader
from labs.models import Lab


class LabProgress(NamedTuple):
    lab: Lab
    is_started: bool
    is_passed: bool


def with_progress(labs: Iterable[Lab], reader: Reader) -> list[LabProgress]:
    labs = list(labs)
    started, passed = set(), set()
    if labs and reader.is_authenticated:
        for lab_id, passed_at in reader.lab_attempts.order_by().values_list("lab", "passed_at"):
            started.add(lab_id)
            if passed_at:
                passed.add(lab_id)
    return [LabProgress(lab, lab.pk in started, lab.pk in passed) for lab in labs]
