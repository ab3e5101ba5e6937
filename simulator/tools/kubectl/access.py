"""The verbs that kubectl expects in a rule or a question about access, and rights that belong to no kind."""

from simulator.api import rbac
from simulator.api.errors import ApiError
from simulator.api.formatting import qualified
from simulator.api.go import quote
from simulator.api.store import Store
from simulator.api.users import User


def require_access(store: Store, user: User, access: rbac.Access) -> None:
    """For impersonation and metrics, which do not pass through the API server's own check."""
    if not user.is_master and not rbac.is_allowed(store, user, access):
        resource = qualified(access.resource, access.group)
        subject = f"{resource} {quote(access.name)}" if access.name else resource
        raise ApiError("Forbidden", f"{subject} is forbidden: {rbac.refusal(store, user, access)}")
