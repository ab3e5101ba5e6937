"""What must hold for the oldest Python that we run on, checked on any."""

import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
POSSESSIVE_GROUP = re.compile(r"\(\?:.*\)[*+?]\+")


def test_no_pattern_repeats_a_group_possessively():
    """Before 3.11.5, such a group keeps what its last, failed round consumed. An atomic group is sound."""
    packages = (marker.parent for marker in ROOT.glob("*/__init__.py") if marker.parent.name != "tests")
    sources = (path for package in packages for path in package.rglob("*.py"))

    assert [path for path in sources if POSSESSIVE_GROUP.search(path.read_text(encoding="utf-8"))] == []
