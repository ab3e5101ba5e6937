"""Rules for the workloads that keep Pods running."""

from simulator.api.resource import Resource
from simulator.api.selectors import Selector
from simulator.api.validation.field import Errors, Field, near_miss
from simulator.api.validation.formats import dns_label, percent
from simulator.api.validation.kind_rules import Rules
from simulator.api.validation.metadata import is_empty_selector, label_selector
from simulator.api.validation.pods import pod_template
from simulator.api.validation.rules import immutable, members, non_negative, one_of, without
from simulator.api.validation.storage import claim_spec
from simulator.api.validation.structs import as_selector, as_struct
from simulator.engine import reason

_MUTABLE_IN_STATEFUL_SET = (
    "replicas",
    "ordinals",
    "template",
    "updateStrategy",
    "revisionHistoryLimit",
    "persistentVolumeClaimRetentionPolicy",
    "minReadySeconds",
)


def count_or_percent(field: Field) -> Errors:
    return percent(field) if isinstance(field.value, str) else non_negative(field)


def at_most_all(field: Field) -> Errors:
    if str(field.value).endswith("%") and _amount(field) > 100:
        yield field.invalid("must not be greater than 100%")


def _amount(field: Field) -> float:
    if not isinstance(field.value, str):
        return field.number
    digits = field.text.removesuffix("%")
    return float(digits) if digits.isdecimal() else 0


def selects_template(selector: Selector, template: Field) -> Errors:
    labels = template["metadata"]["labels"]
    if not selector.matches(labels.value or {}):
        hint = reason("hint.selector-mismatch", selector=str(selector))
        yield labels.invalid("`selector` does not match template `labels`", labels.as_map, hint=hint)


def is_valid_selector(selector: Field) -> bool:
    return not any(label_selector(selector))


def _selector(selector: Field, kind: str) -> Errors:
    if not selector.is_set:
        yield selector.required(hint=reason("hint.selector-missing"))
        return
    yield from label_selector(selector)
    if is_empty_selector(selector.value):
        yield selector.invalid(
            f"empty selector is invalid for {kind}", {}, hint=reason("hint.selector-missing")
        )


def _runs_for_ever(template: Field, kind: str) -> Errors:
    spec = template["spec"]
    if (policy := spec["restartPolicy"]).value != "Always":
        hint = near_miss(policy.value, ["Always"]) or reason("hint.restart-policy-always")
        yield policy.unsupported(["Always"], hint=hint)
    if "activeDeadlineSeconds" in spec:
        yield spec["activeDeadlineSeconds"].forbidden(f"activeDeadlineSeconds in {kind} is not Supported")


def _replicated_template(spec: Field) -> Errors:
    selector, template = spec["selector"], spec["template"]
    yield from _selector(selector, "deployment")
    if not is_valid_selector(selector):
        yield selector.invalid("invalid label selector", as_selector(selector.value))
        return
    yield from selects_template(Selector.from_fields(selector.value), template)
    yield from pod_template(template)
    yield from _runs_for_ever(template, "ReplicaSet")


def validate_replica_set(body: Field) -> Errors:
    yield from members(replicas=non_negative, minReadySeconds=non_negative)(body["spec"])
    yield from _replicated_template(body["spec"])


def validate_replication_controller(body: Field) -> Errors:
    spec = body["spec"]
    selector, template = spec["selector"], spec["template"]
    yield from non_negative(spec["minReadySeconds"])
    if not selector:
        yield selector.required(hint=reason("hint.selector-missing"))
    yield from non_negative(spec["replicas"])
    if not template.is_set:
        yield template.required()
        return
    yield from selects_template(Selector.from_labels(selector.value or {}), template)
    yield from pod_template(template)
    yield from _runs_for_ever(template, "ReplicationController")


def validate_deployment(body: Field) -> Errors:
    spec = body["spec"]
    yield from non_negative(spec["replicas"])
    yield from _replicated_template(spec)
    yield from _deployment_strategy(spec["strategy"])
    yield from members(
        minReadySeconds=non_negative, revisionHistoryLimit=non_negative, progressDeadlineSeconds=non_negative
    )(spec)
    if (deadline := spec["progressDeadlineSeconds"]).number <= spec["minReadySeconds"].number:
        yield deadline.invalid("must be greater than minReadySeconds")


def _deployment_strategy(strategy: Field) -> Errors:
    bounds, options = strategy["rollingUpdate"], ("Recreate", "RollingUpdate")
    if strategy.get("type") == "RollingUpdate":
        surge, unavailable = bounds["maxSurge"], bounds["maxUnavailable"]
        yield from count_or_percent(unavailable)
        yield from count_or_percent(surge)
        if not _amount(unavailable) and not _amount(surge):
            yield unavailable.invalid(
                "may not be 0 when `maxSurge` is 0", hint=reason("hint.rollout-cannot-move")
            )
        yield from at_most_all(unavailable)
    elif strategy.get("type") != "Recreate":
        hint = near_miss(strategy.get("type"), options) or reason("hint.strategy-type")
        yield strategy.unsupported(options, as_struct("DeploymentStrategy", strategy.value), hint=hint)
    elif bounds.is_set:
        hint = reason("hint.recreate-with-rolling-update")
        yield bounds.forbidden("may not be specified when strategy `type` is 'Recreate'", hint=hint)


def validate_selector_update(body: Field, old: Resource) -> Errors:
    hint = reason("hint.selector-immutable")
    return immutable(body["spec"]["selector"], old.spec.get("selector"), as_selector, hint=hint)


def validate_daemon_set(body: Field) -> Errors:
    spec = body["spec"]
    selector, template = spec["selector"], spec["template"]
    yield from label_selector(selector)
    if is_valid_selector(selector):
        yield from selects_template(Selector.from_fields(selector.value), template)
    if selector.is_set and is_empty_selector(selector.value):
        yield from _selector(selector, "daemonset")
    yield from pod_template(template)
    yield from _runs_for_ever(template, "DaemonSet")
    yield from members(
        minReadySeconds=non_negative, updateStrategy=_daemon_set_strategy, revisionHistoryLimit=non_negative
    )(spec)


def _daemon_set_strategy(strategy: Field) -> Errors:
    options = ("RollingUpdate", "OnDelete")
    if strategy.get("type") not in options:
        hint = near_miss(strategy.get("type"), options)
        yield strategy.unsupported(options, as_struct("DeploymentStrategy", strategy.value), hint=hint)
    elif strategy.get("type") == "RollingUpdate":
        unavailable, surge = strategy["rollingUpdate"].present("maxUnavailable", "maxSurge")
        for rule in (count_or_percent, at_most_all):
            yield from (*rule(unavailable), *rule(surge))
        if _amount(unavailable) and _amount(surge):
            hint = reason("hint.daemon-set-surge")
            yield surge.invalid("may not be set when maxUnavailable is non-zero", hint=hint)
        elif not _amount(unavailable) and not _amount(surge):
            yield unavailable.required(
                "cannot be 0 when maxSurge is 0", hint=reason("hint.rollout-cannot-move")
            )


def validate_stateful_set(body: Field) -> Errors:
    spec = body["spec"]
    selector, template, policy = spec["selector"], spec["template"], spec["podManagementPolicy"]
    if policy.value not in (policies := ("OrderedReady", "Parallel")):
        yield policy.invalid("must be 'OrderedReady' or 'Parallel'", hint=near_miss(policy.value, policies))
    yield from _stateful_set_strategy(spec["updateStrategy"])
    for occasion in ("whenDeleted", "whenScaled"):
        yield from one_of("Retain", "Delete")(spec["persistentVolumeClaimRetentionPolicy"][occasion])
    for claim in spec["volumeClaimTemplates"]:
        yield from claim_spec(claim["spec"])
    yield from members(replicas=non_negative, minReadySeconds=non_negative)(spec)
    yield from non_negative(spec["ordinals"]["start"])
    if spec["serviceName"]:
        yield from dns_label(spec["serviceName"])
    yield from _selector(selector, "statefulset")
    if is_valid_selector(selector):
        yield from selects_template(Selector.from_fields(selector.value), template)
        yield from pod_template(_with_claimed_volumes(spec))
    else:
        yield selector.invalid("", as_selector(selector.value))
    yield from _runs_for_ever(template, "StatefulSet")


def _with_claimed_volumes(spec: Field) -> Field:
    """The template as the controller will complete it, with a volume for each claim."""
    template, pod = spec["template"], spec["template"].get("spec")
    names = dict.fromkeys(claim["metadata"]["name"].text for claim in spec["volumeClaimTemplates"])
    volumes = [{"name": name, "persistentVolumeClaim": {"claimName": name}} for name in names]
    volumes += [volume for volume in pod.get("volumes", ()) if volume.get("name", "") not in names]
    return template.holding(
        template.value | {"spec": without(pod, "hostname", "subdomain") | {"volumes": volumes}}
    )


def _stateful_set_strategy(strategy: Field) -> Errors:
    rolling = strategy["rollingUpdate"]
    if strategy.get("type") == "RollingUpdate":
        yield from non_negative(rolling["partition"])
    elif strategy.get("type") != "OnDelete":
        hint = near_miss(strategy.get("type"), ("RollingUpdate", "OnDelete"))
        shown = as_struct("StatefulSetStrategy", strategy.value)
        yield strategy.invalid("must be 'RollingUpdate' or 'OnDelete'", shown, hint=hint)
    elif rolling.is_set:
        yield rolling.invalid(
            "only allowed for updateStrategy 'RollingUpdate'", as_struct("Partition", rolling.value)
        )


def validate_stateful_set_update(body: Field, old: Resource) -> Errors:
    spec = body["spec"]
    if without(spec.value, *_MUTABLE_IN_STATEFUL_SET) != without(old.spec, *_MUTABLE_IN_STATEFUL_SET):
        *others, last = (f"'{name}'" for name in _MUTABLE_IN_STATEFUL_SET)
        yield spec.forbidden(
            f"updates to statefulset spec for fields other than {', '.join(others)} and {last} are forbidden",
            hint=reason("hint.stateful-set-immutable"),
        )


RULES = [
    Rules(["DaemonSet"], validate_daemon_set, validate_selector_update),
    Rules(["Deployment"], validate_deployment, validate_selector_update),
    Rules(["ReplicaSet"], validate_replica_set, validate_selector_update),
    Rules(["ReplicationController"], validate_replication_controller),
    Rules(["StatefulSet"], validate_stateful_set, validate_stateful_set_update, name=dns_label),
]
