"""Rules for the security contexts of Pods and containers, and for what Pods share with their node."""

import re

from simulator.api.defaults.pods import APP_ARMOR_ANNOTATION, app_armor_profile
from simulator.api.go import MAX_INT32, quote
from simulator.api.pods import CONTAINER_LISTS
from simulator.api.validation.field import Errors, Field
from simulator.api.validation.formats import relative_path
from simulator.api.validation.rules import between, each, one_of, present_members, unique
from simulator.api.validation.structs import as_struct
from simulator.engine import reason

_SYSCTL_PATTERN = r"^([a-z0-9]([-_a-z0-9]*[a-z0-9])?[\./])*[a-z0-9]([-_a-z0-9]*[a-z0-9])?$"
_SYSCTL_PART = re.compile("[a-z0-9]([-_a-z0-9]*[a-z0-9])?")
_IPC_SYSCTLS = ("kernel.sem", "kernel.shm", "kernel.msg", "fs.mqueue.")
_PROFILE_TYPES = ("Localhost", "RuntimeDefault", "Unconfined")
_LINUX_POD_FIELDS = (
    "appArmorProfile",
    "seLinuxOptions",
    "hostUsers",
    "hostPID",
    "hostIPC",
    "seccompProfile",
    "fsGroup",
    "fsGroupChangePolicy",
    "sysctls",
    "shareProcessNamespace",
    "runAsUser",
    "runAsGroup",
    "supplementalGroups",
    "supplementalGroupsPolicy",
    "seLinuxChangePolicy",
)
_LINUX_CONTAINER_FIELDS = (
    "appArmorProfile",
    "seLinuxOptions",
    "seccompProfile",
    "capabilities",
    "readOnlyRootFilesystem",
    "privileged",
    "allowPrivilegeEscalation",
    "procMount",
    "runAsUser",
    "runAsGroup",
)
_id = between(0, MAX_INT32)


def containers_of(spec: Field) -> list[Field]:
    return [container for group in spec.present(*CONTAINER_LISTS) for container in group]


def _seccomp_profile(profile: Field) -> Errors:
    profile_type, file = profile["type"], profile["localhostProfile"]
    if not profile_type:
        yield profile_type.required("type is required when seccompProfile is set")
    elif profile_type.value not in _PROFILE_TYPES:
        yield profile_type.unsupported(_PROFILE_TYPES)
    if profile_type.value != "Localhost":
        if file.is_set:
            yield file.invalid(
                "can only be set when seccomp type is Localhost", as_struct("Profile", profile.value)
            )
    elif file.is_set:
        yield from relative_path(file)
    else:
        yield file.required("must be set when seccomp type is Localhost")


def _app_armor_profile(profile: Field) -> Errors:
    profile_type, name = profile["type"], profile["localhostProfile"]
    if not profile_type:
        yield profile_type.required("type is required when appArmorProfile is set")
    elif profile_type.value not in _PROFILE_TYPES:
        yield profile_type.unsupported(_PROFILE_TYPES)
    elif profile_type.value != "Localhost":
        if name.is_set:
            yield name.invalid("can only be set when AppArmor type is Localhost")
    elif not name:
        yield name.required("must be set when AppArmor type is Localhost")
    elif name.text != name.text.strip():
        yield name.invalid("must not be padded with whitespace")


_container_identity = present_members(
    runAsUser=_id, runAsGroup=_id, procMount=one_of("Default", "Unmasked"), seccompProfile=_seccomp_profile
)


def container_security(context: Field) -> Errors:
    yield from _container_identity(context)
    if context.get("allowPrivilegeEscalation") is False:
        conflicts = {
            "`privileged` to true": context.get("privileged"),
            "`capabilities.Add` CAP_SYS_ADMIN": "CAP_SYS_ADMIN" in context["capabilities"].get("add", ()),
        }
        for conflict in filter(conflicts.get, conflicts):
            yield context.invalid(
                f"cannot set `allowPrivilegeEscalation` to false and {conflict}",
                as_struct("SecurityContext", context.value),
                hint=reason("hint.privilege-escalation"),
            )
    if "appArmorProfile" in context:
        yield from _app_armor_profile(context["appArmorProfile"])


_pod_identity = present_members(fsGroup=_id, runAsUser=_id, runAsGroup=_id, supplementalGroups=each(_id))
_pod_policies = present_members(
    fsGroupChangePolicy=one_of("Always", "OnRootMismatch"),
    seccompProfile=_seccomp_profile,
    appArmorProfile=_app_armor_profile,
    supplementalGroupsPolicy=one_of("Merge", "Strict"),
    seLinuxChangePolicy=one_of("Recursive"),
)


def pod_security(spec: Field) -> Errors:
    context = spec["securityContext"]
    yield from _pod_identity(context)
    if spec.get("shareProcessNamespace") and spec.get("hostPID"):
        yield context["shareProcessNamespace"].invalid(
            "ShareProcessNamespace and HostPID cannot both be enabled", True
        )
    seen: set[str] = set()
    for sysctl in context["sysctls"]:
        yield from unique(name := sysctl["name"], seen, _sysctl_name)
        dotted = name.text.replace("/", ".")
        if spec.get("hostNetwork") and dotted.startswith("net."):
            yield name.invalid("may not be specified when 'hostNetwork' is true")
        elif spec.get("hostIPC") and dotted.startswith(_IPC_SYSCTLS):
            yield name.invalid("may not be specified when 'hostIPC' is true")
    yield from _pod_policies(context)


def _sysctl_name(name: Field) -> Errors:
    if not name:
        yield name.required()
    elif len(name) > 253 or not all(map(_SYSCTL_PART.fullmatch, re.split("[./]", name.text))):
        yield name.invalid(f"must have at most 253 characters and match regex {_SYSCTL_PATTERN}")


def user_namespace(spec: Field) -> Errors:
    if spec.get("hostUsers") is not False:
        return
    for name, title in (("hostNetwork", "hostNetwork"), ("hostPID", "HostPID"), ("hostIPC", "HostIPC")):
        if spec.get(name):
            yield spec[title].forbidden("when `hostUsers` is false")
    for container in containers_of(spec):
        if devices := container["volumeDevices"]:
            yield devices.forbidden("when `hostUsers` is false")


def operating_system(spec: Field) -> Errors:
    name = spec["os"]["name"]
    contexts = [container["securityContext"] for container in containers_of(spec)]
    if not name:
        yield name.required()
    elif name.value == "linux":
        for context in (spec["securityContext"], *contexts):
            for options in context.present("windowsOptions"):
                yield options.forbidden("windows options cannot be set for a linux pod")
    elif name.value == "windows":
        fields = [
            field
            for member in _LINUX_POD_FIELDS
            for field in spec.present(member) + spec["securityContext"].present(member)
        ]
        fields += [field for context in contexts for field in context.present(*_LINUX_CONTAINER_FIELDS)]
        for field in fields:
            yield field.forbidden("cannot be set for a windows pod")
    else:
        yield spec["os"].unsupported(("linux", "windows"), name.value)


def security_annotations(annotations: Field, spec: Field) -> Errors:
    """Annotations were the way to choose these profiles before there were fields."""
    for entry in annotations.entries():
        key, profile = str(entry.name), entry.text
        if key.startswith(("seccomp.security.alpha.kubernetes.io/pod", "container.seccomp.security.alpha.")):
            if profile.startswith("localhost/"):
                yield from relative_path(annotations[key].holding(profile.removeprefix("localhost/")))
            elif profile not in ("runtime/default", "docker/default", "unconfined"):
                yield annotations[key].invalid("must be a valid seccomp profile")
        elif key.startswith(APP_ARMOR_ANNOTATION):
            name = key.removeprefix(APP_ARMOR_ANNOTATION)
            if all(container.get("name") != name for container in containers_of(spec)):
                yield entry.invalid("container not found", name)
            if profile and not app_armor_profile(profile):
                yield entry.invalid(f"invalid AppArmor profile name: {quote(profile)}")
