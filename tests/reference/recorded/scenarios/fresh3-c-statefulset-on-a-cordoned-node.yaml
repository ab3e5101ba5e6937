about: A StatefulSet's Pod is tied to the node of its volume, and its claim template cannot grow.
files:
  db.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: db
    spec:
      serviceName: db
      replicas: 2
      selector:
        matchLabels: {app: db}
      template:
        metadata:
          labels: {app: db}
        spec:
          terminationGracePeriodSeconds: 1
          containers:
          - name: db
            image: busybox:1.36
            command: [sh, -c, 'hostname >> /data/starts; sleep 3600']
            volumeMounts:
            - {name: data, mountPath: /data}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
steps:
- run: kubectl apply -f db.yaml
  stdout: |
    statefulset.apps/db created
- run: kubectl rollout status sts/db --timeout=90s | tail -1
  stdout: |
    partitioned roll out complete: 2 new pods have been updated...
- run: kubectl get pvc --show-labels
  stdout: |
    NAME        STATUS   VOLUME                                     CAPACITY   ACCESS MODES   STORAGECLASS   VOLUMEATTRIBUTESCLASS   AGE   LABELS
    data-db-0   Bound    pvc-4813485c-fb32-46ce-b544-116976bddf64   1Gi        RWO            standard       <unset>                 6s    app=db
    data-db-1   Bound    pvc-e755bb6c-2220-42c1-978d-b6b4046b5260   1Gi        RWO            standard       <unset>                 3s    app=db
- run: sed 's/1Gi/2Gi/' db.yaml | kubectl apply -f -
  exit: 1
  stderr: |
    The StatefulSet "db" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden
- run: kubectl cordon $(kubectl get pod db-0 -o jsonpath='{.spec.nodeName}')
  stdout: |
    node/worker-1 cordoned
- run: kubectl delete pod db-0
  stdout: |
    pod "db-0" deleted from default namespace
- sleep 4
- run: kubectl get pods
  stdout: |
    NAME   READY   STATUS    RESTARTS   AGE
    db-0   1/1     Running   0          5s
    db-1   1/1     Running   0          12s
- kubectl get pod db-0 -o jsonpath='{.status.conditions[0].message}'
- run: kubectl scale sts db --replicas=3
  stdout: |
    statefulset.apps/db scaled
- sleep 3
- run: kubectl get sts,pods
  stdout: |
    NAME                  READY   AGE
    statefulset.apps/db   3/3     21s

    NAME       READY   STATUS    RESTARTS   AGE
    pod/db-0   1/1     Running   0          11s
    pod/db-1   1/1     Running   0          18s
    pod/db-2   1/1     Running   0          6s
- run: kubectl uncordon worker-1 worker-2 worker-3 | wc -l
  stdout: |
    3
- run: kubectl rollout status sts/db --timeout=90s | tail -1
  stdout: |
    partitioned roll out complete: 3 new pods have been updated...
- run: kubectl exec db-0 -- cat /data/starts
  stdout: |
    db-0
    db-0
- run: kubectl patch sts db -p '{"spec":{"persistentVolumeClaimRetentionPolicy":{"whenScaled":"Delete","whenDeleted":"Retain"}}}'
  stdout: |
    statefulset.apps/db patched
- run: kubectl scale sts db --replicas=1
  stdout: |
    statefulset.apps/db scaled
- sleep 14
- run: kubectl get pvc
  stdout: |
    NAME        STATUS   VOLUME                                     CAPACITY   ACCESS MODES   STORAGECLASS   VOLUMEATTRIBUTESCLASS   AGE
    data-db-0   Bound    pvc-4813485c-fb32-46ce-b544-116976bddf64   1Gi        RWO            standard       <unset>                 38s
- run: kubectl describe sts db | sed -n '/^Volume Claims/,$p'
  stdout: |
    Volume Claims:
      Name:          data
      StorageClass:
      Labels:        <none>
      Annotations:   <none>
      Capacity:      1Gi
      Access Modes:  [ReadWriteOnce]
    Events:
      Type    Reason            Age                From                    Message
      ----    ------            ----               ----                    -------
      Normal  SuccessfulCreate  39s                statefulset-controller  create Claim data-db-0 Pod db-0 in StatefulSet db success
      Normal  SuccessfulCreate  36s                statefulset-controller  create Claim data-db-1 Pod db-1 in StatefulSet db success
      Normal  SuccessfulCreate  36s                statefulset-controller  create Pod db-1 in StatefulSet db successful
      Normal  SuccessfulCreate  29s (x2 over 39s)  statefulset-controller  create Pod db-0 in StatefulSet db successful
      Normal  SuccessfulCreate  24s                statefulset-controller  create Claim data-db-2 Pod db-2 in StatefulSet db success
      Normal  SuccessfulCreate  24s                statefulset-controller  create Pod db-2 in StatefulSet db successful
      Normal  SuccessfulDelete  15s                statefulset-controller  delete Pod db-2 in StatefulSet db successful
      Normal  SuccessfulDelete  12s                statefulset-controller  delete Pod db-1 in StatefulSet db successful
- run: kubectl delete sts db
  stdout: |
    statefulset.apps "db" deleted from default namespace
- sleep 5
- run: kubectl get pods,pvc
  stdout: |
    NAME                              STATUS   VOLUME                                     CAPACITY   ACCESS MODES   STORAGECLASS   VOLUMEATTRIBUTESCLASS   AGE
    persistentvolumeclaim/data-db-0   Bound    pvc-4813485c-fb32-46ce-b544-116976bddf64   1Gi        RWO            standard       <unset>                 47s
recorded: v1.34.3
