"""Rules for Jobs."""

from simulator.api.defaults.workloads import generated_job_labels
from simulator.api.resource import Resource
from simulator.api.selectors import Selector
from simulator.api.validation.field import Errors, Field
from simulator.api.validation.formats import dns_label, domain_prefixed_path
from simulator.api.validation.job_policies import failure_policy, success_policy
from simulator.api.validation.kind_rules import Rules
from simulator.api.validation.metadata import label_selector
from simulator.api.validation.pods import pod_template
from simulator.api.validation.rules import all_of, immutable, non_negative, one_of, present_members, without
from simulator.api.validation.structs import as_map, as_selector, as_struct
from simulator.api.validation.workloads import is_valid_selector, selects_template, validate_selector_update
from simulator.engine import reason

_MAX_INDEXES = 100_000
_counts = present_members(
    parallelism=non_negative,
    completions=non_negative,
    activeDeadlineSeconds=non_negative,
    backoffLimit=non_negative,
    ttlSecondsAfterFinished=non_negative,
    backoffLimitPerIndex=non_negative,
    maxFailedIndexes=non_negative,
)


def job_spec(spec: Field) -> Errors:
    yield from _counts(spec)
    if "maxFailedIndexes" in spec and "backoffLimitPerIndex" not in spec:
        yield spec["backoffLimitPerIndex"].required("when maxFailedIndexes is specified")
    if (manager := spec["managedBy"]).is_set:
        yield from domain_prefixed_path(manager)
        if len(manager) > 63:
            yield manager.too_long(63)
    yield from _completion_mode(spec)
    if "podFailurePolicy" in spec:
        yield from failure_policy(spec)
    if "successPolicy" in spec:
        yield from success_policy(spec)
    if "podReplacementPolicy" in spec:
        options = ("Failed",) if "podFailurePolicy" in spec else ("Failed", "TerminatingOrFailed")
        yield from one_of(*options)(spec["podReplacementPolicy"])
    yield from pod_template(spec["template"])
    yield from _restart_policy(spec)


def _completion_mode(spec: Field) -> Errors:
    if "completionMode" in spec:
        yield from one_of("NonIndexed", "Indexed")(spec["completionMode"])
    if spec.get("completionMode") != "Indexed":
        for field in spec.present("backoffLimitPerIndex", "maxFailedIndexes"):
            yield field.invalid("requires indexed completion mode")
        return
    completions, failed = spec["completions"], spec["maxFailedIndexes"]
    if not completions.is_set:
        yield completions.required("when completion mode is Indexed")
    if spec["parallelism"].number > _MAX_INDEXES:
        yield spec["parallelism"].invalid(
            f"must be less than or equal to {_MAX_INDEXES} when completion mode is Indexed"
        )
    if completions.is_set and failed.is_set and failed.number > completions.number:
        yield failed.invalid("must be less than or equal to completions")


def _restart_policy(spec: Field) -> Errors:
    policy, options = spec["template"]["spec"]["restartPolicy"], ("OnFailure", "Never")
    if policy.value == "Always":
        yield policy.required('valid values: "OnFailure", "Never"', hint=reason("hint.restart-policy-job"))
    elif policy.value not in options:
        yield policy.unsupported(options)
    elif "podFailurePolicy" in spec and policy.value != "Never":
        yield policy.invalid('only "Never" is supported when podFailurePolicy is specified')


def validate_job(body: Field) -> Errors:
    spec = body["spec"]
    selector = spec["selector"]
    yield from job_spec(spec)
    yield from label_selector(selector) if selector.is_set else [selector.required()]
    if is_valid_selector(selector):
        yield from selects_template(Selector.from_fields(selector.value), spec["template"])
    name, last_index = body["metadata"]["name"], spec["completions"].number - 1
    hostname = f"{name.text}-{last_index}"
    if spec.get("completionMode") == "Indexed" and last_index >= 0 and dns_label.problems(hostname):
        yield name.invalid(f"will not able to create pod with invalid DNS label: {hostname}", name.text)


def own_metadata(body: Field) -> Field:
    """A Job with no labels at all takes its template's generated ones, but only once it is stored."""
    metadata = body["metadata"]
    if metadata.get("labels") == generated_job_labels(metadata.value):
        return metadata.holding(without(metadata.value, "labels"))
    return metadata


def generated_selector(body: Field) -> Errors:
    """Unless the selector is declared manual, it has to be the one that the server generates."""
    spec, metadata = body["spec"], body["metadata"]
    if spec.get("manualSelector") or "selector" not in spec:
        return
    expected = generated_job_labels(metadata.value)
    labels, selector = spec["template"]["metadata"]["labels"], spec["selector"]
    hint = reason("hint.job-selector")
    for key, value in expected.items():
        if key not in labels:
            yield labels.entry(key).required(f"must be '{value}'", hint=hint)
        elif labels.get(key) != value:
            yield labels.entry(key).invalid(f"must be '{value}'", labels.as_map, hint=hint)
    if is_valid_selector(selector) and not Selector.from_fields(selector.value).matches(expected):
        yield selector.invalid("`selector` not auto-generated", as_selector(selector.value), hint=hint)


def validate_job_update(body: Field, old: Resource) -> Errors:
    spec = body["spec"]
    completions = spec["completions"]
    if completions.value != old.spec.get("completions"):
        if spec.get("completionMode") != "Indexed":
            yield completions.invalid("field is immutable", hint=reason("hint.job-immutable"))
        elif completions.value != spec.get("parallelism"):
            yield completions.invalid("can only be modified in tandem with spec.parallelism")
    yield from validate_selector_update(body, old)
    yield from _template_update(spec["template"], old)
    yield from immutable(spec["completionMode"], old.spec.get("completionMode"))
    yield from immutable(
        spec["podFailurePolicy"],
        old.spec.get("podFailurePolicy"),
        lambda policy: as_struct("FailurePolicy", policy),
    )
    yield from immutable(spec["backoffLimitPerIndex"], old.spec.get("backoffLimitPerIndex"))
    yield from immutable(spec["managedBy"], old.spec.get("managedBy"))
    yield from immutable(
        spec["successPolicy"],
        old.spec.get("successPolicy"),
        lambda policy: as_struct("SuccessPolicy", policy),
    )


def _template_update(template: Field, old: Resource) -> Errors:
    before, after = old.spec["template"], template.value
    if old.spec.get("suspend") and "startTime" not in old.status:
        # A Job that has never run can still be steered to other nodes.
        steering = ("affinity", "nodeSelector", "schedulingGates", "tolerations")
        before, after = (without(side["spec"], *steering) for side in (before, after))
    if before != after:
        metadata = template.get("metadata", {})
        shown = {name: as_map(metadata[name]) for name in ("labels", "annotations") if name in metadata}
        shown["Spec"] = as_struct("PodSpec", template.get("spec"))
        yield template.invalid("field is immutable", shown, hint=reason("hint.job-immutable"))


RULES = [Rules(["Job"], all_of(generated_selector, validate_job), validate_job_update)]
