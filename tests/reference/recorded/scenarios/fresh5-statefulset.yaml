about: A StatefulSet's Pods keep their names.
files:
  db.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: db
    spec:
      serviceName: db
      replicas: 2
      podManagementPolicy: Parallel
      selector:
        matchLabels: {app: db}
      template:
        metadata:
          labels: {app: db}
        spec:
          containers:
          - {name: db, image: 'nginx:1.27'}
steps:
- run: kubectl apply -f db.yaml; kubectl create svc clusterip db --clusterip=None --tcp=80; kubectl rollout status sts/db | tail -1
  stdout: |
    statefulset.apps/db created
    service/db created
    partitioned roll out complete: 2 new pods have been updated...
- run: kubectl get sts -o wide
  stdout: |
    NAME   READY   AGE   CONTAINERS   IMAGES
    db     2/2     2s    db           nginx:1.27
- run: kubectl get pods -L apps.kubernetes.io/pod-index
  stdout: |
    NAME   READY   STATUS    RESTARTS   AGE   POD-INDEX
    db-0   1/1     Running   0          2s    0
    db-1   1/1     Running   0          2s    1
- run: kubectl exec db-1 -- hostname
  stdout: |
    db-1
- run: kubectl get svc db
  stdout: |
    NAME   TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
    db     ClusterIP   None         <none>        80/TCP    2s
- run: kubectl rollout pause sts db
  exit: 1
  stderr: |
    error: statefulsets.apps "db" pausing is not supported
- run: kubectl rollout history sts db
  stdout: |+
    statefulset.apps/db
    REVISION  CHANGE-CAUSE
    1         <none>

- run: kubectl patch sts db -p '{"spec":{"serviceName":"other"}}'
  exit: 1
  stderr: |
    The StatefulSet "db" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden
- run: kubectl scale sts db --replicas=-1
  exit: 1
  stderr: |
    error: The --replicas=COUNT flag is required, and COUNT must be greater than or equal to 0
- run: kubectl expose sts db --port 80
  exit: 1
  stderr: |
    error: cannot expose a StatefulSet.apps
- run: kubectl delete sts db --cascade=orphan; kubectl get pods
  stdout: |
    statefulset.apps "db" deleted from default namespace
    NAME   READY   STATUS    RESTARTS   AGE
    db-0   1/1     Running   0          3s
    db-1   1/1     Running   0          3s
- run: kubectl get sts db --ignore-not-found; echo $?
  stdout: |
    0
recorded: v1.34.3
