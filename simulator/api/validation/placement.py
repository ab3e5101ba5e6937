"""Rules for where a Pod may run: affinity, topology spread, taints and tolerations."""

from collections import Counter

from simulator.api.validation.field import Errors, Field, Rule
from simulator.api.validation.formats import dns_label, dns_subdomain, label_value, qualified_name
from simulator.api.validation.metadata import label_selector, set_requirement
from simulator.api.validation.rules import (
    above_zero,
    all_of,
    between,
    each,
    members,
    one_of,
    optional,
    present_members,
    remembering,
    required,
)
from simulator.api.validation.structs import as_struct
from simulator.engine import reason

_weight = between(1, 100, "must be in the range 1-100")
_effect = one_of("NoSchedule", "PreferNoSchedule", "NoExecute")
_topology_key = required(detail="can not be empty")
_node_policy = optional(one_of("Honor", "Ignore"))


def _node_requirement(expression: Field) -> Errors:
    if expression.get("operator") not in ("Gt", "Lt"):
        yield from set_requirement(expression)
    elif len(expression["values"]) != 1:
        yield expression["values"].required("must be specified single value when `operator` is 'Lt' or 'Gt'")
    yield from qualified_name(expression["key"])


def _field_requirement(expression: Field) -> Errors:
    operator, key, values = expression["operator"], expression["key"], expression["values"]
    if operator.value not in ("In", "NotIn"):
        yield operator.invalid("not a valid selector operator", operator.text)
    elif len(values) != 1:
        yield values.required(
            "must be only one value when `operator` is 'In' or 'NotIn' for node field selector"
        )
    if key.value == "metadata.name":
        yield from each(dns_subdomain)(values)
    else:
        yield key.invalid("not a valid field selector key", key.text)


_preferred_term = members(matchExpressions=each(_node_requirement), matchFields=each(_field_requirement))
_required_term = members(
    matchExpressions=each(all_of(_node_requirement, members(values=each(label_value)))),
    matchFields=each(_field_requirement),
)
node_selector = members(
    nodeSelectorTerms=required(each(_required_term), "must have at least one node selector term")
)


def _label_keys(term: Field, name: str) -> Errors:
    if (keys := term[name]) and "labelSelector" not in term:
        yield keys.forbidden("must not be specified when labelSelector is not set")
    else:
        yield from each(qualified_name)(keys)


def _keys_already_selected(term: Field) -> Errors:
    """The server has by now added each of a Pod's `matchLabelKeys` to the selector, so once is no fault."""
    selector = term["labelSelector"]
    counts = Counter(
        [*selector.get("matchLabels", ()), *(item.get("key") for item in selector["matchExpressions"])]
    )
    for key in term["matchLabelKeys"]:
        if counts[key.value] > 1:
            yield Field(key.value, term, key.name).invalid("exists in both matchLabelKeys and labelSelector")


def _pod_term(term: Field) -> Errors:
    yield from members(labelSelector=label_selector, namespaceSelector=label_selector)(term)
    for namespace in term["namespaces"]:
        yield from dns_label(term["namespace"].holding(namespace.value))
    yield from _label_keys(term, "matchLabelKeys")
    yield from _label_keys(term, "mismatchLabelKeys")
    yield from _keys_already_selected(term)
    mismatched = set(term.get("mismatchLabelKeys", ()))
    for key in term["matchLabelKeys"]:
        if key.value in mismatched:
            yield key.invalid("exists in both matchLabelKeys and mismatchLabelKeys")
    if not term["topologyKey"]:
        yield term["topologyKey"].required("can not be empty", hint=reason("hint.topology-key-missing"))
    yield from qualified_name(term["topologyKey"])


def _affinity(must: Rule, **preferred: Rule) -> Rule:
    return present_members(
        requiredDuringSchedulingIgnoredDuringExecution=must,
        preferredDuringSchedulingIgnoredDuringExecution=each(members(weight=_weight, **preferred)),
    )


_pod_affinity = _affinity(each(_pod_term), podAffinityTerm=_pod_term)
affinity = remembering(
    present_members(
        nodeAffinity=_affinity(node_selector, preference=_preferred_term),
        podAffinity=_pod_affinity,
        podAntiAffinity=_pod_affinity,
    )
)


@remembering
def topology_spread(constraints: Field) -> Errors:
    pairs = [f"{{{item['topologyKey'].text}, {item['whenUnsatisfiable'].text}}}" for item in constraints]
    last = {pair: index for index, pair in enumerate(pairs)}
    for constraint, pair in zip(constraints, pairs, strict=True):
        yield from members(
            maxSkew=above_zero,
            topologyKey=_topology_key,
            whenUnsatisfiable=one_of("DoNotSchedule", "ScheduleAnyway"),
        )(constraint)
        if last[pair] != constraint.name:
            yield constraint["{topologyKey, whenUnsatisfiable}"].duplicate(pair)
        if (domains := constraint["minDomains"]).is_set:
            yield from above_zero(domains)
            if (action := constraint["whenUnsatisfiable"].text) != "DoNotSchedule":
                yield domains.invalid(
                    f"can only use minDomains if whenUnsatisfiable=DoNotSchedule, not {action}"
                )
        yield from members(nodeAffinityPolicy=_node_policy, nodeTaintsPolicy=_node_policy)(constraint)
        yield from _label_keys(constraint, "matchLabelKeys")
        yield from _keys_already_selected(constraint)
        yield from label_selector(constraint["labelSelector"])


def _toleration(toleration: Field) -> Errors:
    key, operator, effect = toleration["key"], toleration["operator"], toleration["effect"]
    value = toleration["value"].text
    if key:
        yield from qualified_name(key)
    elif operator.value != "Exists":
        detail = 'operator must be Exists when `key` is empty, which means "match all values and all keys"'
        yield operator.invalid(detail, operator.text)
    if "tolerationSeconds" in toleration and effect.value != "NoExecute":
        yield effect.invalid("effect must be 'NoExecute' when `tolerationSeconds` is set", effect.text)
    if operator.text in ("", "Equal"):
        if problems := label_value.problems(value):
            yield operator.invalid(";".join(problems), value)
    elif operator.value != "Exists":
        yield operator.unsupported(("Equal", "Exists"))
    elif value:
        hint = reason("hint.toleration-exists-value")
        yield operator.invalid("value must be empty when `operator` is 'Exists'", value, hint=hint)
    if effect:
        yield from _effect(effect)


tolerations = remembering(each(_toleration))


def taints(field: Field) -> Errors:
    seen = set()
    for taint in field:
        yield from qualified_name(taint["key"])
        if problems := label_value.problems(taint["value"].text):
            yield taint["value"].invalid(";".join(problems))
        yield from required(_effect)(taint["effect"])
        if (identity := (taint.get("key"), taint.get("effect"))) in seen:
            yield taint.duplicate(
                as_struct("Taint", taint.value), "taints must be unique by key and effect pair"
            )
        seen.add(identity)
