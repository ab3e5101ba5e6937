"""The simulator gives the answers that real Kubernetes gave."""

from pathlib import Path

import pytest
import yaml

from tests.reference.cases import read_cases
from tests.reference.replay import replay

HERE = Path(__file__).parent
RECORDINGS = sorted([*HERE.glob("recorded/*.jsonl"), *HERE.glob("recorded/*/*.yaml")])
# By case, the first line of each step whose recording shows an accident or a known gap, and why.
KNOWN_DIFFERENCES = yaml.safe_load((HERE / "known_differences.yaml").read_text())


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: path.stem)
def test_every_step_gets_the_recorded_answer(path):
    for comparison in replay(read_cases(path)):
        assert not comparison.crashed, comparison.simulated
        if comparison.command not in KNOWN_DIFFERENCES.get(comparison.case.name, {}):
            assert comparison.simulated == comparison.real, f"{comparison.case.name}: {comparison.step.run}"
