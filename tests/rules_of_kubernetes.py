"""Rules as Kubernetes' documentation states them, to check drills and explorers without the simulator."""

import math
import re
from fractions import Fraction

UNITS = {"": 1, "m": Fraction(1, 1000), "Mi": 2**20, "Gi": 2**30}


def quantity(text):
    number, unit = re.fullmatch(r"(\d+)(\D*)", str(text)).groups()
    return int(number) * UNITS[unit]


def share(amount, total, rounding):
    """A number of Pods, or a percentage of `total`."""
    return rounding(Fraction(int(amount[:-1]) * total, 100)) if str(amount).endswith("%") else int(amount)


def rollout_bounds(replicas, surge, unavailable):
    """The most Pods and the fewest available. No ReplicaSet is ever larger than `replicas`."""
    extra, lost = share(surge, replicas, math.ceil), share(unavailable, replicas, math.floor)
    if not (extra or lost):
        lost = 1
    return replicas + min(extra, replicas), max(replicas - lost, 0)


def qos_class(containers):
    """Of a list of `resources`. None if a request is above its limit."""
    pairs = []
    for resources in containers:
        for name in ("cpu", "memory"):
            limit = quantity(resources.get("limits", {}).get(name, 0))
            request = quantity(resources.get("requests", {}).get(name, 0)) or limit
            pairs.append((request, limit))
    if any(request > limit > 0 for request, limit in pairs):
        return None
    if all(request == limit > 0 for request, limit in pairs):
        return "Guaranteed"
    return "Burstable" if any(request for request, _limit in pairs) else "BestEffort"


def labels_of(text):
    return dict(pair.split("=") for pair in re.split("[, ]", text))


def meets(labels, key, operator, values=()):
    return {
        "In": labels.get(key) in values,
        "NotIn": labels.get(key) not in values,
        "Exists": key in labels,
        "DoesNotExist": key not in labels,
    }[operator]


def is_selected(labels, selector):
    def holds(part):
        if found := re.fullmatch(r"(\w+) *(==?|!=| in | notin )\(?([\w, ]*)\)?", part):
            operator = "NotIn" if found[2] in ("!=", " notin ") else "In"
            return meets(labels, found[1], operator, found[3].replace(" ", "").split(","))
        return meets(labels, part.removeprefix("!"), "DoesNotExist" if part[0] == "!" else "Exists")

    return all(holds(part.strip()) for part in re.findall(r"(?:[^,(]|\(.*?\))+", selector))


def is_repelled(taint, tolerations):
    """By a taint written `key=value:effect`."""
    key, value, effect = re.fullmatch(r"([^=]+)=(.*):(\w+)", taint).groups()
    return effect != "PreferNoSchedule" and not any(
        it.get("key", key) == key
        and (it.get("operator") == "Exists" or it.get("value", "") == value)
        and it.get("effect", effect) == effect
        for it in tolerations
    )
