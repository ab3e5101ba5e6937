"""Real Kubernetes' answers to a sample of drills and explorers."""

from pathlib import Path

import yaml

RECORDING = Path(__file__).parent.parent / "recorded/keys.yaml"


def recorded():
    """By family or explorer, the answer for each seed or query."""
    return yaml.safe_load(RECORDING.read_text())
