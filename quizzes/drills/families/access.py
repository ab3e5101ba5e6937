"""Drills on what RBAC and Pod Security admission allow."""

from random import Random

from lessons.examples.experiment import Experiment
from lessons.examples.manifests import container, dump, manifest, pod
from quizzes.drills.situation import Situation
from simulator.objects import Fields

_GROUPS = {"pods": "", "secrets": "", "services": "", "deployments": "apps"}
_VERBS = ["get", "list", "create", "delete"]


def allowed_request(random: Random) -> Situation:
    resources, verbs = random.sample(list(_GROUPS), 2), random.sample(_VERBS, 3)
    rules = [
        {"apiGroups": [_GROUPS[resource]], "resources": [resource], "verbs": own}
        for resource, own in zip(resources, (verbs[:2], verbs[2:]), strict=True)
    ]
    shape, role_kind, binding_kind = random.choice(
        [
            ("role", "Role", "RoleBinding"),
            ("borrowed", "ClusterRole", "RoleBinding"),
            ("cluster", "ClusterRole", "ClusterRoleBinding"),
        ]
    )

    role = manifest(role_kind, "work", namespace="dev", rules=rules)
    references: Fields = {
        "subjects": [{"kind": "User", "name": "jo"}],
        "roleRef": {"kind": role_kind, "name": "work"},
    }
    binding = manifest(binding_kind, "work", namespace="dev", **references)
    run = Experiment(manifest("Namespace", "dev"), manifest("Namespace", "prod"), role, binding)
    run.apply()
    requests = [
        f"{verb} {resource} -n {namespace}"
        for verb in verbs
        for resource in resources
        for namespace in ("dev", "prod")
    ]
    random.shuffle(requests)
    allowed = {request: run.attempt(f"kubectl auth can-i {request} --as=jo") for request in requests}
    right = next(f"`{request}`" for request in requests if allowed[request])
    wrong = [f"`{request}`" for request in requests if not allowed[request]][:3]
    return Situation(right, wrong, dump(role, binding), run, {"shape": shape})


def pod_security_level(random: Random) -> Situation:
    context: Fields = {
        "allowPrivilegeEscalation": False,
        "runAsNonRoot": True,
        "capabilities": {"drop": ["ALL"]},
        "seccompProfile": {"type": "RuntimeDefault"},
    }
    spec: Fields = {}
    change = random.choice(
        ["bind", "writable", "omitted", "chown", "net-admin", "host-network", "contradiction"]
    )
    if change in ("bind", "chown", "net-admin"):
        context["capabilities"]["add"] = [
            {"bind": "NET_BIND_SERVICE", "chown": "CHOWN", "net-admin": "NET_ADMIN"}[change]
        ]
    elif change == "omitted":
        del context[random.choice(sorted(context))]
    elif change == "host-network":
        spec["hostNetwork"] = True
    else:
        context |= {"readOnlyRootFilesystem": False} if change == "writable" else {"privileged": True}
    body = pod("app", container(securityContext=context), **spec)
    run, levels = Experiment(body), ["restricted", "baseline", "privileged"]
    admitting = []
    for level in levels:
        run.run(f"kubectl label namespace default pod-security.kubernetes.io/enforce={level} --overwrite")
        admitting += [level] if run.attempt("kubectl apply -f app.yaml --dry-run=server") else []
    right = next(iter(admitting), "none")
    return Situation(
        right, [it for it in [*levels, "none"] if it != right], dump(body["spec"]), run, {"change": change}
    )


BUILDERS = [allowed_request, pod_security_level]
