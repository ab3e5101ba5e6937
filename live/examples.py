"""Finds the manifests and commands of a question, for the host to open in the sandbox."""

import html
import re
from typing import Any

from django.utils.html import strip_tags

from quizzes.models import Revision

MANIFEST_NAME = "question.yaml"


def script_of(revision: Revision) -> Any:
    """What gave a drill its key, or else the whole manifests that a prompt shows, applied.

    It has the `files` and `commands` that `lessons/open_in_sandbox.html` posts.
    """
    if drill := revision.content.get("drill"):
        return drill["script"]
    blocks = re.findall(r"<pre\b.*?</pre>", revision.html["prompt"], re.DOTALL)
    texts = [html.unescape(strip_tags(block)).strip() + "\n" for block in blocks]
    manifests = "---\n".join(text for text in texts if _is_manifest(text))
    script = {"files": [(MANIFEST_NAME, manifests)], "commands": f"kubectl apply -f {MANIFEST_NAME}"}
    return script if manifests else None


def _is_manifest(text: str) -> bool:
    """It need not be valid: the question may be about why it is rejected."""
    return all(re.search(rf"^{field}:", text, re.MULTILINE) for field in ("apiVersion", "kind"))
