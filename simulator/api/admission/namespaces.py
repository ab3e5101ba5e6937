"""NamespaceLifecycle: nothing is created in a namespace that is missing or on its way out."""

from simulator.api.admission.attempt import Attempt
from simulator.api.errors import ApiError
from simulator.api.fields import FieldError, FieldPath
from simulator.api.kinds import BUILT_IN
from simulator.api.resource import Resource
from simulator.engine import reason

PERMANENT_NAMESPACES = ("default", "kube-system", "kube-public")


def require_open_namespace(attempt: Attempt) -> None:
    if not attempt.kind.namespaced:
        return
    namespace = attempt.store.get("Namespace", "", attempt.namespace)
    if namespace is None:
        error = ApiError.not_found(BUILT_IN["Namespace"], attempt.namespace)
        hint = reason("hint.create-namespace", namespace=attempt.namespace)
        error.located = [
            FieldError.not_found(FieldPath.of("metadata", "namespace"), attempt.namespace, hint=hint)
        ]
        raise error
    if namespace.is_terminating:
        why = f"unable to create new content in namespace {namespace.name} because it is being terminated"
        raise attempt.forbid(why, "metadata", "namespace")


def keep_permanent(namespace: Resource) -> None:
    if namespace.name in PERMANENT_NAMESPACES:
        raise ApiError.forbidden(BUILT_IN["Namespace"], namespace.name, "this namespace may not be deleted")
