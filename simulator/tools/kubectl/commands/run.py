"""kubectl run, which starts one Pod and can stay connected to it."""

from simulator.api.errors import ApiError
from simulator.api.go import quote
from simulator.api.image_reference import parse_image
from simulator.api.pods import container_status, is_finished
from simulator.api.resource import Fields, dig
from simulator.engine import Key
from simulator.shell import Wait
from simulator.tools.kubectl.arguments import is_variable_name, parse_labels, parse_number, parse_pairs
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.commands.attach import attach_when_started, wants_to_attach
from simulator.tools.kubectl.containers import POD_TIMEOUT, QUIET, STDIN, TTY
from simulator.tools.kubectl.errors import KubectlError, UsageError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.generating import GENERATING, OVERRIDES, new_object, overridden, submit
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.printing import Printer, deletion
from simulator.tools.kubectl.targets import awaited_deletion

RESTART_POLICIES = ("Always", "Never", "OnFailure")
PULL_POLICIES = ("Always", "IfNotPresent", "Never")


@command(
    "run",
    "Start a Pod with one container.",
    usage="NAME --image=IMAGE [--command] -- [COMMAND] [args...]",
    flags=[
        Flag("image", "The image to run.", required=True),
        Flag("image-pull-policy", "Always, IfNotPresent or Never.", choices=PULL_POLICIES),
        Flag("command", "Use what follows -- as the command, and not as the image's arguments.", "bool"),
        Flag("env", "An environment variable as KEY=VALUE. May be repeated.", "repeated"),
        Flag("port", "The port that the container declares."),
        Flag("expose", "Also create a ClusterIP Service for --port.", "bool"),
        Flag("labels", "The Pod's labels, in place of run=NAME: app=web,tier=front.", short="l"),
        Flag("annotations", "An annotation as KEY=VALUE. May be repeated.", "repeated"),
        Flag("restart", "Always, OnFailure or Never.", default="Always", choices=RESTART_POLICIES),
        Flag("privileged", "Run the container in privileged mode.", "bool"),
        Flag("attach", "Wait for the container to start, and show its output. -i implies this.", "bool"),
        Flag("rm", "Delete the Pod when the attached container ends.", "bool"),
        Flag("leave-stdin-open", "Keep the container's input open after you disconnect.", "bool"),
        STDIN,
        TTY,
        QUIET,
        POD_TIMEOUT,
        *OVERRIDES,
        *GENERATING,
    ],
    unsimulated="--cascade --filename -f --force --grace-period "
    "--kustomize -k --record --recursive -R --timeout --wait",
    examples=[
        "kubectl run web --image=nginx:1.27",
        "kubectl run shell -it --rm --image=busybox:1.36 --restart=Never -- sh",
    ],
)
def run(invocation: Invocation) -> Wait | None:
    state = invocation.state
    if "pod" not in state:
        _check(invocation)
        printer = Printer(invocation)
        pod = _create(invocation, printer)
        if not wants_to_attach(invocation):
            printer.print_typed(pod, "created")
            return None
        state["pod"] = pod
    pod = state["pod"]
    key = Key("Pod", pod["metadata"]["namespace"], pod["metadata"]["name"])
    if "has_ended" not in state:
        with invocation.continuing():
            if wait := _follow(invocation, key, pod["spec"]):
                return wait
        state["has_ended"] = True
        if invocation.flags["rm"]:
            _remove(invocation, key)
    if invocation.flags["rm"] and awaited_deletion(invocation, key):
        return Wait(topics=("Pod",))
    return None


def _check(invocation: Invocation) -> None:
    flags = invocation.flags
    if not invocation.args:
        raise UsageError("NAME is required for run")
    if not flags["image"]:
        raise KubectlError("--image is required")
    if not parse_image(flags["image"]):
        raise KubectlError(f"Invalid image name {quote(flags['image'])}: invalid reference format")
    if flags["tty"] and not flags["stdin"]:
        raise UsageError("-i/--stdin is required for containers with -t/--tty=true")
    if flags["expose"] and not flags["port"]:
        raise UsageError("--port must be set when exposing a service")
    if flags["restart"] not in RESTART_POLICIES:
        raise UsageError(f"invalid restart policy: {flags['restart']}")
    if flags["rm"] and not wants_to_attach(invocation):
        raise UsageError("--rm should only be used for attached containers")
    if invocation.dry_run and wants_to_attach(invocation):
        raise UsageError(
            "--dry-run=[server|client] can't be used with attached containers options "
            "(--attach, --stdin, or --tty)"
        )
    if flags["image-pull-policy"] not in ("", *PULL_POLICIES):
        raise UsageError(f"invalid image pull policy: {flags['image-pull-policy']}")


def _create(invocation: Invocation, printer: Printer) -> Fields:
    """The Pod, after any Service for it has been created and printed."""
    flags, name = invocation.flags, invocation.args[0]
    labels = parse_labels(flags["labels"]) if flags["labels"] else {"run": name}
    metadata = {"labels": labels, "annotations": parse_pairs(flags["annotations"], "annotations")[0]}
    spec = {
        "containers": [_container(invocation)],
        "dnsPolicy": "ClusterFirst",
        "restartPolicy": flags["restart"],
    }
    pod = overridden(invocation, new_object(invocation, "Pod", name, {"metadata": metadata, "spec": spec}))
    if invocation.dry_run != "client":
        pod = submit(invocation, pod)
    if flags["expose"]:
        port = parse_number(flags["port"])
        spec = {"selector": labels, "ports": [{"port": port, "protocol": "TCP", "targetPort": port}]}
        fields = {"metadata": {"labels": labels if flags["labels"] else None}, "spec": spec}
        printer.print_typed(submit(invocation, new_object(invocation, "Service", name, fields)), "created")
        if printer.output == "yaml":
            invocation.out("---\n")
    return pod


def _container(invocation: Invocation) -> Fields:
    flags = invocation.flags
    name, *words = invocation.args
    return {
        "name": name,
        "image": flags["image"],
        "imagePullPolicy": flags["image-pull-policy"],
        "command" if flags["command"] else "args": words,
        "env": [_variable(text) for text in flags["env"]],
        "ports": [{"containerPort": parse_number(flags["port"])}] if flags["port"] else [],
        "securityContext": {"privileged": True} if flags["privileged"] else None,
        "stdin": flags["stdin"],
        "stdinOnce": flags["stdin"] and not flags["leave-stdin-open"],
        "tty": flags["tty"],
    }


def _variable(text: str) -> Fields:
    name, equals, value = text.partition("=")
    if not equals or not is_variable_name(name):
        raise KubectlError(f"invalid env: {text}")
    return {"name": name, "value": value}


def _follow(invocation: Invocation, key: Key, spec: Fields) -> Wait | None:
    """Relay the container until it ends. Only a Pod that never restarts passes its failure on."""
    flags, state, container = invocation.flags, invocation.state, spec["containers"][0]["name"]
    if "exit_code" not in state:
        code = attach_when_started(invocation, key, container, stdin=flags["stdin"], tty=flags["tty"])
        if isinstance(code, Wait):
            return code
        state["exit_code"] = code
    if spec["restartPolicy"] != "Never" or flags["leave-stdin-open"]:
        return None
    pod = invocation.client.get(key)
    if not is_finished(pod):
        return Wait(topics=("Pod",))
    if pod.status["phase"] == "Succeeded":
        return None
    subject = f"pod {key.namespace}/{key.name}"
    if not (ending := dig(container_status(pod, container), "state", "terminated")):
        raise KubectlError(f"{subject} failed with unknown exit code")
    message = f"{subject} terminated ({ending.get('reason', '')})\n{ending.get('message', '')}"
    raise KubectlError(message, ending["exitCode"], verbatim=True)


def _remove(invocation: Invocation, pod: Key) -> None:
    for key in [pod, *([pod._replace(kind="Service")] if invocation.flags["expose"] else [])]:
        try:
            invocation.client.delete(key)
        except ApiError as error:
            if error.reason != "NotFound":
                raise
        else:
            if not invocation.flags["quiet"]:
                invocation.out(deletion(key.kind.lower(), key) + "\n")
