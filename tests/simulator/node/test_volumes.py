from tests.simulator.node.pods import apply, container, output, pod, running, script, stored

SETTINGS = {
    "apiVersion": "v1",
    "kind": "ConfigMap",
    "metadata": {"name": "settings"},
    "data": {"colour": "blue"},
}


def mounting(source, *mounts, app=None, **spec):
    app = {
        **(app or container()),
        "volumeMounts": [{"name": "data", **mount} for mount in mounts or [{"mountPath": "/data"}]],
    }
    return pod(app, volumes=[{"name": "data", **source}], terminationGracePeriodSeconds=1, **spec)


def test_an_update_reaches_a_mounted_file_late_and_a_sub_path_never():
    mounts = {"mountPath": "/data"}, {"mountPath": "/etc/colour", "subPath": "colour"}
    cluster = running(SETTINGS, mounting({"configMap": {"name": "settings"}}, *mounts))
    read = "kubectl exec web -- cat /data/colour /etc/colour"

    output(cluster, """kubectl patch configmap settings -p '{"data":{"colour":"red"}}'""")

    assert output(cluster, f"sleep 30; {read}") == "blueblue"
    assert output(cluster, f"sleep 60; {read}") == "redblue"


def test_an_empty_dir_outlives_the_container_and_its_own_files_do_not():
    cluster = running(mounting({"emptyDir": {}}))
    output(cluster, "kubectl exec web -- touch /data/kept /tmp/lost")

    cluster.world.nodes.faults.kill_container(stored(cluster), "app")

    assert output(cluster, "sleep 5; kubectl exec web -- find /data /tmp -type f") == "/data/kept\n"


def test_a_host_path_belongs_to_one_node():
    source = {"hostPath": {"path": "/srv/shared"}}
    placed = {"web": "worker-1", "near": "worker-1", "far": "worker-2"}
    cluster = running(*(mounting(source, name=name, nodeName=node) for name, node in placed.items()))

    output(cluster, "kubectl exec web -- touch /data/note")

    assert [output(cluster, f"kubectl exec {name} -- ls /data") for name in ("near", "far")] == ["note\n", ""]


def test_a_claims_data_outlives_its_pod_and_goes_with_its_volume():
    spec = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
    claim = {"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": "data"}, "spec": spec}
    user = mounting({"persistentVolumeClaim": {"claimName": "data"}})
    cluster = running(claim, user, seconds=20)
    output(cluster, "kubectl exec web -- touch /data/note; kubectl delete pod web")

    assert output(apply(cluster, user), "kubectl exec web -- ls /data") == "note\n"

    output(cluster, "kubectl delete -f app.json; kubectl delete pvc data; sleep 20")
    assert "/note" not in cluster.dump().partition('"storage":{')[2]


def test_overfilling_an_empty_dir_evicts_the_pod():
    app = container(**script("dd if=/dev/zero of=/data/big bs=1M count=2; sleep 999"))

    status = stored(running(mounting({"emptyDir": {"sizeLimit": "1Mi"}}, app=app), seconds=10)).status

    assert (status["phase"], status["reason"]) == ("Failed", "Evicted")


def test_variables_that_double_one_another_stay_small():
    env = [{"name": "V0", "value": "xx"}] + [
        {"name": f"V{n + 1}", "value": f"$(V{n})$(V{n})"} for n in range(40)
    ]

    assert len(running(pod(container(env=env))).dump()) < 10_000_000


def test_a_config_maps_files_are_links_that_come_and_go_with_its_keys():
    cluster = running(SETTINGS, mounting({"configMap": {"name": "settings"}}))

    output(cluster, """kubectl patch cm settings -p '{"data":{"colour":null,"size":"big"}}'; sleep 90""")

    read = "kubectl exec web -- sh -c 'ls /data; readlink /data/size; cat /data/..data/size'"
    assert output(cluster, read) == "size\n..data/size\nbig"


def test_an_ephemeral_volume_waits_until_a_claim_that_has_its_name_is_gone():
    spec = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
    claim = {
        "apiVersion": "v1",
        "kind": "PersistentVolumeClaim",
        "metadata": {"name": "web-data"},
        "spec": spec,
    }
    cluster = running(claim, mounting({"ephemeral": {"volumeClaimTemplate": {"spec": spec}}}), seconds=600)
    assert "pod is not owner" in stored(cluster).condition("PodScheduled")["message"]

    output(cluster, "kubectl delete pvc web-data; sleep 20")

    assert stored(cluster).is_true("Ready")
