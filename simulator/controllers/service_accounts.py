"""Gives every namespace its default ServiceAccount and the cluster's CA, and fills token Secrets."""

from base64 import b64encode, urlsafe_b64encode
from collections.abc import Iterable

from simulator.api.go import go_json
from simulator.api.resource import Resource, changed
from simulator.api.store import Store
from simulator.api.trace import Change
from simulator.api.users import SERVICE_ACCOUNT_PREFIX
from simulator.controllers.framework import Context, Controller, Watch
from simulator.controllers.watches import itself
from simulator.engine import Key, reason

ROOT_CA_NAME = "kube-root-ca.crt"
ROOT_CA = "-----BEGIN CERTIFICATE-----\nVGhlIHByYWN0aWNlIGNsdXN0ZXIncyBDQQ==\n-----END CERTIFICATE-----\n"
_ROOT_CA_DESCRIPTION = (
    "Contains a CA bundle that can be used to verify the kube-apiserver when using internal endpoints such as"
    " the internal service IP or kubernetes.default.svc. No other usage is guaranteed across distributions"
    " of Kubernetes clusters."
)
_TOKEN_TYPE = "kubernetes.io/service-account-token"


def furnish(context: Context, namespace: Resource) -> None:
    if namespace.is_terminating:
        return
    why = reason("namespace.furnished", namespace=namespace.name)
    if not context.store.get("ServiceAccount", namespace.name, "default"):
        metadata = {"name": "default", "namespace": namespace.name}
        context.create({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": metadata}, why)

    data = {"ca.crt": ROOT_CA}
    if (bundle := context.store.get("ConfigMap", namespace.name, ROOT_CA_NAME)) is None:
        annotations = {"kubernetes.io/description": _ROOT_CA_DESCRIPTION}
        described = {"name": ROOT_CA_NAME, "namespace": namespace.name, "annotations": annotations}
        context.create({"apiVersion": "v1", "kind": "ConfigMap", "metadata": described, "data": data}, why)
    elif bundle.body.get("data") != data:
        context.update(changed(bundle.body, data=data), why)


def fill_token(context: Context, secret: Resource) -> None:
    """Nobody gets such a Secret unasked any more, but one that is created is still filled."""
    name = secret.annotations["kubernetes.io/service-account.name"]
    account = context.store.get("ServiceAccount", secret.namespace, name)
    if account is None:
        context.delete(secret.key, reason("token.account-missing", account=name))
    elif "token" not in secret.body.get("data", {}):
        values = {"ca.crt": ROOT_CA, "namespace": secret.namespace, "token": _token(context, account)}
        data = {key: b64encode(value.encode()).decode() for key, value in values.items()}
        annotations = {**secret.annotations, "kubernetes.io/service-account.uid": account.uid}
        body = changed(secret.body, data=data, metadata=changed(secret.metadata, annotations=annotations))
        context.update(body, reason("token.issued", account=name))


def _token(context: Context, account: Resource) -> str:
    claims = {
        "iss": "kubernetes/serviceaccount",
        "sub": f"{SERVICE_ACCOUNT_PREFIX}{account.namespace}:{account.name}",
    }
    parts = go_json({"alg": "ES256"}), go_json(claims), context.engine.random.hex(32)
    return ".".join(urlsafe_b64encode(part.encode()).decode().rstrip("=") for part in parts)


def _namespace_of(name: str) -> Watch:
    def watch(store: Store, change: Change) -> Iterable[Key]:
        return (Key("Namespace", "", change.resource.namespace),) if change.resource.name == name else ()

    return watch


def _token_secrets(store: Store, change: Change) -> Iterable[Key]:
    resource = change.resource
    secrets = (
        [resource]
        if resource.kind == "Secret"
        else []
        if change.after
        else store.all("Secret", resource.namespace)
    )
    return [secret.key for secret in secrets if secret.body.get("type") == _TOKEN_TYPE]


CONTROLLERS = [
    Controller(
        "serviceaccount-controller",
        furnish,
        {
            "Namespace": itself,
            "ServiceAccount": _namespace_of("default"),
            "ConfigMap": _namespace_of(ROOT_CA_NAME),
        },
    ),
    Controller("token-controller", fill_token, {"Secret": _token_secrets, "ServiceAccount": _token_secrets}),
]
