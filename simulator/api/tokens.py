"""The tokens with which ServiceAccounts sign in."""

import base64
import hashlib
from collections.abc import Sequence

from simulator.api.go import go_json
from simulator.api.resource import Fields
from simulator.api.users import User
from simulator.engine import Key

ISSUER = "https://kubernetes.default.svc.cluster.local"
# A Secret of this type is filled with a token of the account that its annotation names.
TOKEN_SECRET_TYPE = "kubernetes.io/service-account-token"
ACCOUNT_NAME_ANNOTATION = "kubernetes.io/service-account.name"


def issue_token(account: Key, holders: Fields, audiences: Sequence[str], now: int, lifetime: int) -> str:
    """`holders` names the objects that the token is tied to, by kind in lower case."""
    claims = {
        "aud": audiences,
        "exp": now + lifetime,
        "iat": now,
        "iss": ISSUER,
        "kubernetes.io": {"namespace": account.namespace, **holders},
        "nbf": now,
    }
    return _web_token(account, claims)


def issue_legacy_token(account: Key, secret_name: str) -> str:
    """The kind that is kept in a Secret, and never expires."""
    claims = {"iss": "kubernetes/serviceaccount", "kubernetes.io/serviceaccount/secret.name": secret_name}
    return _web_token(account, claims)


def _web_token(account: Key, claims: Fields) -> str:
    """A JSON Web Token that a learner can decode, with a signature that proves nothing."""
    payload = go_json(claims | {"sub": User.service_account(account.namespace, account.name).name}).encode()
    parts = (b'{"alg":"RS256"}', payload, hashlib.sha512(payload).digest())
    return ".".join(base64.urlsafe_b64encode(part).decode().rstrip("=") for part in parts)
