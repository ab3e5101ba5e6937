"""The baseline and restricted Pod Security Standards, at their latest version."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from simulator.api.go import quote
from simulator.api.pods import containers_with_ephemeral
from simulator.api.resource import Fields, dig

BASELINE_CAPABILITIES = frozenset(
    [
        "AUDIT_WRITE",
        "CHOWN",
        "DAC_OVERRIDE",
        "FOWNER",
        "FSETID",
        "KILL",
        "MKNOD",
        "NET_BIND_SERVICE",
        "SETFCAP",
        "SETGID",
        "SETPCAP",
        "SETUID",
        "SYS_CHROOT",
    ]
)
SAFE_SYSCTLS = frozenset(
    [
        "kernel.shm_rmid_forced",
        "net.ipv4.ip_local_port_range",
        "net.ipv4.ip_local_reserved_ports",
        "net.ipv4.ip_unprivileged_port_start",
        "net.ipv4.ping_group_range",
        "net.ipv4.tcp_fin_timeout",
        "net.ipv4.tcp_keepalive_intvl",
        "net.ipv4.tcp_keepalive_probes",
        "net.ipv4.tcp_keepalive_time",
        "net.ipv4.tcp_rmem",
        "net.ipv4.tcp_syncookies",
        "net.ipv4.tcp_wmem",
    ]
)
RESTRICTED_VOLUME_TYPES = frozenset(
    [
        "configMap",
        "csi",
        "downwardAPI",
        "emptyDir",
        "ephemeral",
        "image",
        "persistentVolumeClaim",
        "projected",
        "secret",
    ]
)
SELINUX_TYPES = (None, "container_t", "container_init_t", "container_kvm_t", "container_engine_t")
CONFINING_PROFILES = ("RuntimeDefault", "Localhost")


class Violation(NamedTuple):
    rule: str
    detail: str


def violations(level: str, pod: Fields) -> list[Violation]:
    """`pod` may also be a template."""
    return [found for check in _CHECKS[level] if (found := check(pod.get("spec", {})))]


def _app_armor(spec: Fields) -> Violation | None:
    setters, values = _setting(
        spec, lambda it: it not in (None, *CONFINING_PROFILES), "appArmorProfile", "type"
    )
    rule = _plural("forbidden AppArmor profile", values)
    return (
        Violation(rule, f"{setters} must not set AppArmor profile type to {_quoted(values)}")
        if setters
        else None
    )


def _baseline_capabilities(spec: Fields) -> Violation | None:
    detail = _added_capabilities(spec, BASELINE_CAPABILITIES)
    return Violation("non-default capabilities", detail) if detail else None


def _host_namespaces(spec: Fields) -> Violation | None:
    shared = [f"{field}=true" for field in ("hostNetwork", "hostPID", "hostIPC") if spec.get(field)]
    return Violation("host namespaces", ", ".join(shared)) if shared else None


def _host_path_volumes(spec: Fields) -> Violation | None:
    volumes = [volume for volume in spec.get("volumes", ()) if "hostPath" in volume]
    return Violation("hostPath volumes", _named("volume", volumes)) if volumes else None


def _host_ports(spec: Fields) -> Violation | None:
    def ports(container: Fields) -> set[str]:
        return {str(port["hostPort"]) for port in container.get("ports", ()) if port.get("hostPort")}

    if not (containers := [container for container in containers_with_ephemeral(spec) if ports(container)]):
        return None
    used = sorted(set().union(*map(ports, containers)))
    detail = (
        f"{_named('container', containers)} {_use(containers)} {_plural('hostPort', used)} {', '.join(used)}"
    )
    return Violation("hostPort", detail)


def _privileged(spec: Fields) -> Violation | None:
    containers = _where(spec, bool, "privileged")
    return (
        Violation("privileged", f"{containers} must not set securityContext.privileged=true")
        if containers
        else None
    )


def _proc_mount(spec: Fields) -> Violation | None:
    setters, values = _setting(spec, lambda it: it not in (None, "Default"), "procMount")
    detail = f"{setters} must not set securityContext.procMount to {_quoted(values)}"
    return Violation("procMount", detail) if setters else None


def _selinux(spec: Fields) -> Violation | None:
    def faults(options: Fields | None) -> list[str]:
        options = options or {}
        found = [f"type {quote(options['type'])}"] if options.get("type") not in SELINUX_TYPES else []
        return found + [f"{field} may not be set" for field in ("user", "role") if options.get(field)]

    setters, values = _setting(spec, faults, "seLinuxOptions")
    listed = "; ".join(dict.fromkeys(fault for options in values for fault in faults(options)))
    detail = f"{setters} set forbidden securityContext.seLinuxOptions: {listed}"
    return Violation("seLinuxOptions", detail) if setters else None


def _baseline_seccomp(spec: Fields) -> Violation | None:
    setters, values = _setting(
        spec, lambda it: it not in (None, *CONFINING_PROFILES), "seccompProfile", "type"
    )
    detail = f"{setters} must not set securityContext.seccompProfile.type to {_quoted(values)}"
    return Violation("seccompProfile", detail) if setters else None


def _sysctls(spec: Fields) -> Violation | None:
    names = [sysctl["name"] for sysctl in dig(spec, "securityContext", "sysctls", default=())]
    unsafe = [name for name in names if name not in SAFE_SYSCTLS]
    return Violation("forbidden sysctls", ", ".join(unsafe)) if unsafe else None


def _privilege_escalation(spec: Fields) -> Violation | None:
    containers = _where(spec, lambda it: it is not False, "allowPrivilegeEscalation")
    detail = f"{containers} must set securityContext.allowPrivilegeEscalation=false"
    return Violation("allowPrivilegeEscalation != false", detail) if containers else None


def _restricted_capabilities(spec: Fields) -> Violation | None:
    keeping = _where(spec, lambda it: "ALL" not in (it or ()), "capabilities", "drop")
    details = [
        keeping and f'{keeping} must set securityContext.capabilities.drop=["ALL"]',
        _added_capabilities(spec, frozenset({"NET_BIND_SERVICE"})),
    ]
    return Violation("unrestricted capabilities", "; ".join(filter(None, details))) if any(details) else None


def _restricted_volumes(spec: Fields) -> Violation | None:
    if not (volumes := [it for it in spec.get("volumes", ()) if RESTRICTED_VOLUME_TYPES.isdisjoint(it)]):
        return None
    types = sorted({field for volume in volumes for field in volume if field != "name"})
    noun = _plural("restricted volume type", types)
    detail = f"{_named('volume', volumes)} {_use(volumes)} {noun} {_quoted(types)}"
    return Violation("restricted volume types", detail)


def _run_as_non_root(spec: Fields) -> Violation | None:
    setters, _ = _setting(spec, lambda it: it is False, "runAsNonRoot")
    if setters:
        return Violation("runAsNonRoot != true", f"{setters} must not set securityContext.runAsNonRoot=false")
    unset = _unset(spec, "runAsNonRoot")
    return (
        Violation("runAsNonRoot != true", f"{unset} must set securityContext.runAsNonRoot=true")
        if unset
        else None
    )


def _run_as_user(spec: Fields) -> Violation | None:
    setters, _ = _setting(spec, lambda it: it == 0, "runAsUser")
    return Violation("runAsUser=0", f"{setters} must not set runAsUser=0") if setters else None


def _restricted_seccomp(spec: Fields) -> Violation | None:
    unset = _unset(spec, "seccompProfile")
    detail = f'{unset} must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost"'
    return _baseline_seccomp(spec) or (Violation("seccompProfile", detail) if unset else None)


def _added_capabilities(spec: Fields, allowed: frozenset[str]) -> str:
    setters, values = _setting(spec, lambda it: not allowed.issuperset(it or ()), "capabilities", "add")
    added = _quoted(name for names in values for name in names if name not in allowed)
    return setters and f"{setters} must not include {added} in securityContext.capabilities.add"


def _where(spec: Fields, is_bad: Callable[[Any], object], *path: str) -> str:
    """Names the containers whose security context has a bad value at `path`."""
    return _named(
        "container",
        [it for it in containers_with_ephemeral(spec) if is_bad(dig(it, "securityContext", *path))],
    )


def _setting(spec: Fields, is_bad: Callable[[Any], object], *path: str) -> tuple[str, list[Any]]:
    """Who sets a bad value, of the Pod and its containers, and those values."""
    on_pod = "pod" if is_bad(dig(spec, "securityContext", *path)) else ""
    values = [dig(holder, "securityContext", *path) for holder in (spec, *containers_with_ephemeral(spec))]
    return " and ".join(filter(None, [on_pod, _where(spec, is_bad, *path)])), list(filter(is_bad, values))


def _unset(spec: Fields, field: str) -> str:
    """Names the containers that get `field` neither from themselves nor from the Pod."""
    containers = "" if dig(spec, "securityContext", field) else _where(spec, lambda it: it is None, field)
    return containers and f"pod or {containers}"


def _named(noun: str, items: Sequence[Fields]) -> str:
    return f"{_plural(noun, items)} {', '.join(quote(item['name']) for item in items)}" if items else ""


def _plural(noun: str, items: Sequence[object]) -> str:
    return noun if len(items) == 1 else f"{noun}s"


def _use(subjects: Sequence[object]) -> str:
    return "uses" if len(subjects) == 1 else "use"


def _quoted(values: Iterable[str]) -> str:
    return ", ".join(map(quote, sorted(set(values))))


_CHECKS: dict[str, list[Callable[[Fields], Violation | None]]] = {
    "privileged": [],
    "baseline": [
        _app_armor,
        _baseline_capabilities,
        _host_namespaces,
        _host_path_volumes,
        _host_ports,
        _privileged,
        _proc_mount,
        _selinux,
        _baseline_seccomp,
        _sysctls,
    ],
    # The stricter checks of capabilities, volumes and seccomp replace the baseline ones.
    "restricted": [
        _app_armor,
        _host_namespaces,
        _host_ports,
        _privileged,
        _proc_mount,
        _selinux,
        _sysctls,
        _privilege_escalation,
        _restricted_capabilities,
        _restricted_volumes,
        _run_as_non_root,
        _run_as_user,
        _restricted_seccomp,
    ],
}
