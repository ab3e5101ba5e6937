"""Whatever is done to a manifest, the server gives a verdict."""

import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from simulator import Cluster
from tests.simulator.api.validation.manifests import apply

RECORDED = Path(__file__).parents[3] / "reference/recorded/invalid-2.jsonl"
MANIFESTS = [json.loads(line)["manifest"] for line in RECORDED.read_text().splitlines()]
ODD_VALUES = [None, "", " ", "/", "-1", "１", "9" * 5000, 0, -1, 2**31 - 1, {}, [], [{}], [None]]


def places(value):
    members = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for name, member in members:
        yield value, name
        yield from places(member)


@pytest.fixture(scope="module")
def cluster():
    """Dry runs leave nothing behind, so they can share one."""
    return Cluster(addons=False)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(MANIFESTS), st.data())
def test_a_spoilt_manifest_is_accepted_or_refused_with_a_message(cluster, text, data):
    body = yaml.load(text, yaml.CSafeLoader)
    parent, name = data.draw(st.sampled_from(list(places(body))))
    parent[name] = data.draw(st.sampled_from(ODD_VALUES))

    result = apply(cluster, body, "--dry-run=server")

    assert result.stderr if result.exit_code else result.stdout.endswith("(server dry run)\n")
