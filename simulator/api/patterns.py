"""Regular expressions that a learner writes in a manifest."""

from functools import lru_cache
from typing import Any

import re2


@lru_cache(maxsize=256)
def compile_pattern(pattern: str) -> Any:
    """Raises `re2.error`. RE2 has Go's syntax, and takes linear time whatever a learner writes."""
    options = re2.Options()
    options.log_errors = False
    return re2.compile(pattern, options)
