"""Makes slugs, so that no author has to think of one."""

import re
import secrets
import unicodedata

from content.models import Content

MAX_WORDS = 7
MAX_LENGTH = 60


def free_slug(model: type[Content], title: str) -> str:
    """The title's Latin words, which even a Japanese one mostly has, or else the kind of content."""
    unaccented = re.sub(r"[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", title).lower())
    words = "-".join(re.findall(r"[a-z0-9]+", unaccented)[:MAX_WORDS])[:MAX_LENGTH].rstrip("-")
    slug = words
    while not slug or slug in model.reserved_slugs or model._default_manager.filter(slug=slug).exists():
        slug = f"{words or model._meta.model_name}-{secrets.token_hex(3)}"
    return slug
