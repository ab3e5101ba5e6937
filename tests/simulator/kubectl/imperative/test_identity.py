import pytest


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        pytest.param("get pods --subresource=log", "yes", id="the subresource granted"),
        pytest.param("get pods", "no", id="not the resource itself"),
        pytest.param("get pods/log", "no", id="a slash names an object"),
        pytest.param("get pods --subresource=log -A", "no", id="not in every namespace"),
    ],
)
def test_can_i_answers_by_the_bindings(cluster, run, question, answer):
    run("kubectl create role logs --verb=get --resource=pods/log")
    run("kubectl create rolebinding logs --role=logs --user=jane")

    result = cluster.run(f"kubectl auth can-i {question} --as=jane")

    assert (result.stdout, result.exit_code) == (f"{answer}\n", int(answer == "no"))


def test_a_token_in_a_context_signs_in_as_its_service_account(cluster, run):
    run("kubectl create serviceaccount robot")
    run('kubectl config set-credentials robot --token="$(kubectl create token robot)"')
    run("kubectl config set-context robot --cluster=sandbox --user=robot; kubectl config use-context robot")

    assert "system:serviceaccount:default:robot" in run("kubectl auth whoami")
    assert cluster.run("kubectl get pods").stderr.startswith("Error from server (Forbidden)")
    assert "token: REDACTED" in run("kubectl config view --minify")


def test_the_namespace_of_a_context_survives_its_renaming(cluster, run):
    run("kubectl create namespace dev; kubectl config set-context --current --namespace=dev")

    run("kubectl config rename-context sandbox work; kubectl create configmap settings")

    assert run("kubectl config current-context") == "work\n"
    assert cluster.store.get("ConfigMap", "dev", "settings")


def test_unset_removes_one_field_of_an_entry_whose_name_has_dots(run):
    run("kubectl config set-context a.b --cluster=sandbox --namespace=dev")

    run("kubectl config unset contexts.a.b.namespace")

    assert run("kubectl config get-contexts a.b --no-headers").split() == ["a.b", "sandbox"]


def test_reconcile_adds_subjects_and_replaces_a_binding_whose_role_changes(run):
    def reconcile(flags):
        run(f"kubectl create clusterrolebinding b {flags} --dry-run=client -o yaml > b.yaml")
        run("kubectl auth reconcile -f b.yaml")
        return run("kubectl get clusterrolebinding b -o jsonpath='{.roleRef.name} {.subjects[*].name}'")

    assert reconcile("--clusterrole=view --user=ann") == "view ann"
    assert reconcile("--clusterrole=view --user=ann --user=bo") == "view ann bo"
    assert reconcile("--clusterrole=view --user=cy") == "view ann bo cy"
    assert reconcile("--clusterrole=edit --user=cy") == "edit cy"


def test_reconcile_keeps_a_binding_whose_replacement_is_invalid(cluster, run):
    run("kubectl create clusterrolebinding b --clusterrole=view --user=ann -o yaml > b.yaml")

    result = cluster.run("sed 's/kind: ClusterRole$/kind: Rol/' b.yaml | kubectl auth reconcile -f -")

    assert "roleRef.kind" in result.stderr
    assert run("kubectl get clusterrolebinding b -o jsonpath={.roleRef.kind}") == "ClusterRole"
