"""Holds a replay to `known_differences.yaml`: the steps listed there differ, and no other does."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import yaml

from tests.reference.replay import Comparison

# By case, the label of each step whose recording shows an accident or a known gap, and why.
KNOWN_DIFFERENCES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text())


def find_failures(comparisons: Iterable[Comparison], known: Mapping[str, Mapping[str, str]]) -> Iterator[str]:
    """Every step that crashes, differs without being listed, or is listed and does not differ."""
    unseen: dict[str, set[str]] = {}
    for comparison in comparisons:
        name, label = comparison.case.name, comparison.label
        unseen.setdefault(name, set(known.get(name, ()))).discard(label)
        is_listed, differs = label in known.get(name, ()), comparison.simulated != comparison.real
        if comparison.crashed or (differs and not is_listed):
            yield f"{name}: {label}\n{comparison.diff}"
        elif is_listed and not differs:
            yield f"{name}: {label}\nThis now matches. Remove it from known_differences.yaml."
    for name, labels in unseen.items():
        for label in sorted(labels):
            yield f"{name}: {label}\nNo such step is compared. Remove it from known_differences.yaml."
