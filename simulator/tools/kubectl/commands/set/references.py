"""kubectl set selector and subject, which change the Pods or the subjects that an object names."""

from simulator.api.resource import changed
from simulator.tools.kubectl.arguments import parse_selector_fields
from simulator.tools.kubectl.change_cause import RECORD
from simulator.tools.kubectl.changing import CHANGING, RESOURCE_VERSION, objects_to_change, save
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.commands.create.bindings import SUBJECT_FLAGS, SUBJECT_USAGE, subjects
from simulator.tools.kubectl.commands.set.pod_specs import object_error
from simulator.tools.kubectl.errors import KubectlError, failing_with
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.printing import Printer

BINDINGS = ("ClusterRoleBinding", "RoleBinding")


@command(
    "set selector",
    "Replace the selector of a Service.",
    usage="(TYPE NAME | -f FILENAME) KEY=VALUE[,KEY=VALUE]",
    flags=[*CHANGING, RECORD, RESOURCE_VERSION],
    examples=["kubectl set selector service web app=web,version=green"],
    completes=["Service"],
)
def set_selector(invocation: Invocation) -> None:
    printer = Printer(invocation)
    if not invocation.args:
        raise KubectlError("one selector is required")
    *names, text = invocation.args
    selector = parse_selector_fields(text)
    expressions = [
        f"{{{item['key']} {item['operator']} [{' '.join(item['values'])}]}}"
        for item in selector["matchExpressions"]
    ]
    for resource in objects_to_change(invocation, names):
        if resource.kind != "Service":
            raise KubectlError("setting a selector is only supported for Services")
        if expressions:
            raise KubectlError(f"match expression [{' '.join(expressions)}] not supported on this object")
        body = changed(resource.body, spec=changed(resource.spec, selector=selector["matchLabels"] or None))
        printer.print_typed(save(invocation, resource, body), "selector updated")


@command(
    "set subject",
    "Add users, groups or ServiceAccounts to a RoleBinding or a ClusterRoleBinding.",
    usage=f"(TYPE NAME | -f FILENAME) {SUBJECT_USAGE}",
    flags=[*SUBJECT_FLAGS, *CHANGING],
    examples=["kubectl set subject rolebinding readers --user=joe"],
    completes=BINDINGS,
)
def set_subject(invocation: Invocation) -> None:
    printer = Printer(invocation)
    bindings = objects_to_change(invocation, invocation.args)
    if not (wanted := subjects(invocation)):
        raise KubectlError("you must specify at least one value of user, group or serviceaccount")
    for binding in bindings:
        with invocation.continuing(), failing_with("failed to patch subjects to rolebinding: "):
            if binding.kind not in BINDINGS:
                problem = "setting subjects is only supported for RoleBinding/ClusterRoleBinding"
                raise object_error(invocation, binding, problem)
            current = binding.body.get("subjects", [])
            if added := [subject for subject in wanted if subject not in current]:
                body = changed(binding.body, subjects=[*current, *added])
                printer.print_typed(save(invocation, binding, body), "subjects updated")
