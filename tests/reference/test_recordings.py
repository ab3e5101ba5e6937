"""The simulator gives the answers that real Kubernetes gave."""

import pytest

from tests.reference.cases import RECORDINGS, Case, Step, read_cases
from tests.reference.known_differences import KNOWN_DIFFERENCES, find_failures
from tests.reference.replay import replay

RIGHT, WRONG = Step("echo a", stdout="a\n"), Step("echo a", stdout="b\n")


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: path.stem)
def test_every_step_gets_the_recorded_answer(path):
    if failures := list(find_failures(replay(read_cases(path)), KNOWN_DIFFERENCES)):
        pytest.fail("\n\n".join(failures), pytrace=False)


def test_every_known_difference_is_about_a_recorded_case():
    manifests = (case.name for path in RECORDINGS if path.suffix == ".jsonl" for case in read_cases(path))

    assert KNOWN_DIFFERENCES.keys() - {*manifests, *(path.stem for path in RECORDINGS)} == set()


@pytest.mark.parametrize(
    ("steps", "listed", "failing"),
    [
        pytest.param([WRONG], ["echo a"], [], id="a listed step may differ"),
        pytest.param([RIGHT], ["echo a"], ["echo a"], id="a listed step fails once it matches"),
        pytest.param([RIGHT], ["echo b"], ["echo b"], id="a listed step must exist"),
        pytest.param([WRONG, RIGHT, WRONG], [], ["echo a", "echo a (3)"], id="each mismatch is reported"),
        pytest.param([WRONG, WRONG], ["echo a"], ["echo a (2)"], id="an entry covers one step"),
    ],
)
def test_exactly_the_listed_steps_may_differ(steps, listed, failing):
    failures = find_failures(replay([Case("case", {}, steps)]), {"case": dict.fromkeys(listed, "A reason.")})

    assert [failure.splitlines()[0] for failure in failures] == [f"case: {label}" for label in failing]
