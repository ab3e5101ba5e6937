"""Who sent a request: the holder of a certificate or a token, or a user that they may impersonate."""

import base64
import json
from collections.abc import Sequence
from typing import NamedTuple

from simulator.api import rbac
from simulator.api.errors import ApiError
from simulator.api.resource import dig
from simulator.api.store import Store
from simulator.api.users import ADMIN, SERVICE_ACCOUNT_PREFIX, User

ADMIN_CERTIFICATE = base64.b64encode(b"CN=kubernetes-admin, O=system:masters").decode()


class Credentials(NamedTuple):
    certificate: str = ""
    token: str = ""
    impersonated_user: str = ""
    impersonated_groups: Sequence[str] = ()


def authenticate(store: Store, credentials: Credentials) -> User:
    """A certificate is checked first, which is why --token alone does not stop the admin being the admin."""
    user = ADMIN if credentials.certificate == ADMIN_CERTIFICATE else _token_holder(store, credentials.token)
    if not (name := credentials.impersonated_user):
        return user
    rbac.require(store, user, rbac.Access("impersonate", "", "users", "", name))
    return User.impersonated(name, credentials.impersonated_groups)


def _token_holder(store: Store, token: str) -> User:
    """The ServiceAccount that a token names as its subject, for as long as it exists."""
    try:
        subject = str(dig(json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "==")), "sub"))
    except (ValueError, IndexError, RecursionError):
        subject = ""
    namespace, _, name = subject.removeprefix(SERVICE_ACCOUNT_PREFIX).partition(":")
    if not (account := store.get("ServiceAccount", namespace, name)):
        raise ApiError("Unauthorized", "Unauthorized")
    return User.service_account(namespace, name)._replace(uid=account.uid)
