"""Codes that people read from a projector or from paper, and type."""

from django.utils.crypto import get_random_string

# Without the characters that are mistaken for each other, such as O and 0.
ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"


def random_code(length: int) -> str:
    return get_random_string(length, ALPHABET)


def code_from_digest(digest: bytes, length: int) -> str:
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in digest[:length])
