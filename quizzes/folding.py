"""Makes two ways of typing the same thing compare equal."""

import unicodedata


def fold_answer(text: str) -> str:
    """Case, width, spacing and the backticks of Markdown do not make an answer wrong."""
    return "".join(unicodedata.normalize("NFKC", text).casefold().replace("`", "").split())
