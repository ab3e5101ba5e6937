about: A StatefulSet whose first Pod is never ready, with a headless Service that publishes it anyway.
files:
  zk.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: zk
    spec:
      clusterIP: None
      selector: {app: zk}
      ports:
      - {name: peer, port: 2888}
    ---
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: zk
    spec:
      serviceName: zk
      replicas: 3
      ordinals: {start: 1}
      selector:
        matchLabels: {app: zk}
      template:
        metadata:
          labels: {app: zk}
        spec:
          terminationGracePeriodSeconds: 1
          containers:
          - name: zk
            image: busybox:1.36
            command: [sh, -c, 'echo "id $ID"; sleep 3600']
            env:
            - name: ID
              valueFrom:
                fieldRef: {fieldPath: "metadata.labels['apps.kubernetes.io/pod-index']"}
            readinessProbe:
              exec: {command: [test, -f, /tmp/joined]}
              periodSeconds: 1
steps:
- run: kubectl apply -f zk.yaml
  stdout: |
    service/zk created
    statefulset.apps/zk created
- sleep 7
- run: kubectl get sts,pods
  stdout: |
    NAME                  READY   AGE
    statefulset.apps/zk   0/3     8s

    NAME       READY   STATUS    RESTARTS   AGE
    pod/zk-1   0/1     Running   0          8s
- run: kubectl logs zk-1
  stdout: |
    id 1
- run: kubectl exec zk-1 -- hostname -f
  stdout: |
    zk-1.zk.default.svc.cluster.local
- run: kubectl get endpoints zk
  stdout: |
    NAME   ENDPOINTS   AGE
    zk                 8s
  stderr: |
    Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
- run: kubectl patch svc zk -p '{"spec":{"publishNotReadyAddresses":true}}'
  stdout: |
    service/zk patched
- sleep 2
- run: kubectl get endpointslices -l kubernetes.io/service-name=zk -o jsonpath='{.items[0].endpoints[0].hostname} {.items[0].endpoints[0].conditions}'
  stdout: |
    zk-1 {"ready":true,"serving":false,"terminating":false}
- run: kubectl patch sts zk -p '{"spec":{"podManagementPolicy":"Parallel"}}'
  exit: 1
  stderr: |
    The StatefulSet "zk" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden
- kubectl exec zk-1 -- touch /tmp/joined
- sleep 8
- run: kubectl get pods -L statefulset.kubernetes.io/pod-name
  stdout: |
    NAME   READY   STATUS    RESTARTS   AGE   POD-NAME
    zk-1   1/1     Running   0          20s   zk-1
    zk-2   0/1     Running   0          9s    zk-2
- run: kubectl delete sts zk --cascade=orphan
  stdout: |
    statefulset.apps "zk" deleted from default namespace
- run: 'sed ''s/^  replicas: 3/&\n  podManagementPolicy: Parallel/'' zk.yaml | kubectl apply -f -'
  stdout: |
    service/zk unchanged
    statefulset.apps/zk created
- sleep 7
- run: kubectl get pods
  stdout: |
    NAME   READY   STATUS    RESTARTS   AGE
    zk-1   1/1     Running   0          33s
    zk-2   0/1     Running   0          22s
    zk-3   0/1     Running   0          9s
- run: kubectl get controllerrevisions
  stdout: |
    NAME            CONTROLLER            REVISION   AGE
    zk-85bf5d6f49   statefulset.apps/zk   1          33s
- run: kubectl patch sts zk --type=json -p '[{"op":"remove","path":"/spec/template/spec/containers/0/readinessProbe"}]'
  stdout: |
    statefulset.apps/zk patched
- sleep 16
- run: kubectl get pods
  stdout: |
    NAME   READY   STATUS              RESTARTS   AGE
    zk-1   0/1     ContainerCreating   0          1s
    zk-2   1/1     Running             0          6s
    zk-3   1/1     Running             0          12s
  stable: false
- run: kubectl get sts zk -o jsonpath='{.status.replicas} {.status.readyReplicas} {.status.currentReplicas} {.status.updatedReplicas}'
  stdout: |
    3 2  3
  stable: false
- run: kubectl rollout status sts/zk --timeout=2s
  stdout: |
    Waiting for 1 pods to be ready...
    partitioned roll out complete: 3 new pods have been updated...
  stable: false
- run: kubectl rollout history sts/zk
  stdout: |+
    statefulset.apps/zk
    REVISION  CHANGE-CAUSE
    1         <none>
    2         <none>

- run: kubectl describe sts zk | sed -n '/^Events/,$p'
  stdout: |
    Events:
      Type    Reason            Age                From                    Message
      ----    ------            ----               ----                    -------
      Normal  SuccessfulDelete  18s                statefulset-controller  delete Pod zk-3 in StatefulSet zk successful
      Normal  SuccessfulCreate  14s (x2 over 30s)  statefulset-controller  create Pod zk-3 in StatefulSet zk successful
      Normal  SuccessfulDelete  12s                statefulset-controller  delete Pod zk-2 in StatefulSet zk successful
      Normal  SuccessfulCreate  8s                 statefulset-controller  create Pod zk-2 in StatefulSet zk successful
      Normal  SuccessfulDelete  6s                 statefulset-controller  delete Pod zk-1 in StatefulSet zk successful
      Normal  SuccessfulCreate  3s                 statefulset-controller  create Pod zk-1 in StatefulSet zk successful
recorded: v1.34.3
