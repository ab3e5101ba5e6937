about: A rolling update that has no room to surge, first for CPU and then for anti-affinity.
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 3
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - name: nginx
            image: nginx:1.26
            resources:
              requests: {cpu: 1200m}
  spread.yaml: |
    spec:
      template:
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels: {app: web}
steps:
- run: kubectl apply -f web.yaml
  stdout: |
    deployment.apps/web created
- run: kubectl rollout status deploy/web | tail -1
  stdout: |
    deployment "web" successfully rolled out
- run: kubectl set image deploy/web nginx=nginx:1.27
  stdout: |
    deployment.apps/web image updated
- sleep 5
- run: kubectl get pods
  stdout: |
    NAME                   READY   STATUS    RESTARTS   AGE
    web-64fb99497d-8z9qr   1/1     Running   0          14s
    web-64fb99497d-c8lbq   1/1     Running   0          14s
    web-64fb99497d-c9ps2   1/1     Running   0          14s
    web-8475f586cc-wcqqj   0/1     Pending   0          6s
- run: kubectl get deploy web -o wide
  stdout: |
    NAME   READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES       SELECTOR
    web    3/3     1            3           16s   nginx        nginx:1.27   app=web
- run: kubectl get events --field-selector reason=FailedScheduling -o custom-columns=MESSAGE:.message
  stdout: |
    MESSAGE
    0/4 nodes are available: 1 node(s) had untolerated taint(s), 3 Insufficient cpu. no new claims to deallocate, preemption: 0/4 nodes are available: 1 Preemption is not helpful for scheduling, 3 No preemption victims found for incoming pod.
- run: kubectl patch deploy web -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":0}}}}'
  exit: 1
  stderr: |
    The Deployment "web" is invalid: spec.strategy.rollingUpdate.maxUnavailable: Invalid value: 0: may not be 0 when `maxSurge` is 0
- run: kubectl patch deploy web -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'
  stdout: |
    deployment.apps/web patched
- run: kubectl rollout status deploy/web --timeout=90s | tail -1
  stdout: |
    deployment "web" successfully rolled out
- sleep 3
- run: kubectl get rs
  stdout: |
    NAME             DESIRED   CURRENT   READY   AGE
    web-64fb99497d   0         0         0       28s
    web-8475f586cc   3         3         3       20s
- run: kubectl set resources deploy web --requests=cpu=100m
  stdout: |
    deployment.apps/web resource requirements updated
- run: kubectl rollout status deploy/web --timeout=90s | tail -1
  stdout: |
    deployment "web" successfully rolled out
- run: kubectl patch deploy web -p '{"spec":{"strategy":{"type":"Recreate"}}}'
  exit: 1
  stderr: |
    The Deployment "web" is invalid: spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is 'Recreate'
- run: kubectl patch deploy web -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":1,"maxUnavailable":0}}}}'
  stdout: |
    deployment.apps/web patched
- run: kubectl patch deploy web --patch-file spread.yaml
  stdout: |
    deployment.apps/web patched
- sleep 5
- run: kubectl get pods --field-selector status.phase=Pending -o jsonpath='{.items[*].status.conditions[0].message}'
  stdout: |
    0/4 nodes are available: 1 node(s) had untolerated taint(s), 3 node(s) didn't match pod anti-affinity rules. no new claims to deallocate, preemption: 0/4 nodes are available: 1 Preemption is not helpful for scheduling, 3 No preemption victims found for incoming pod.
- run: kubectl rollout history deploy/web
  stdout: |+
    deployment.apps/web
    REVISION  CHANGE-CAUSE
    1         <none>
    2         <none>
    3         <none>
    4         <none>

- run: kubectl rollout undo deploy/web
  stdout: |
    deployment.apps/web rolled back
- sleep 5
- run: kubectl get rs
  stdout: |
    NAME             DESIRED   CURRENT   READY   AGE
    web-64fb99497d   0         0         0       48s
    web-69fbc5776c   0         0         0       13s
    web-8475f586cc   0         0         0       40s
    web-87cf56dbc    3         3         3       20s
- run: kubectl describe deploy web | sed -n '/^Replicas/,/^RollingUpdate/p;/^Conditions/,/^NewReplicaSet/p'
  stdout: |
    Replicas:               3 desired | 3 updated | 3 total | 3 available | 0 unavailable
    StrategyType:           RollingUpdate
    MinReadySeconds:        0
    RollingUpdateStrategy:  0 max unavailable, 1 max surge
    Conditions:
      Type           Status  Reason
      ----           ------  ------
      Available      True    MinimumReplicasAvailable
      Progressing    True    NewReplicaSetAvailable
    OldReplicaSets:  web-64fb99497d (0/0 replicas created), web-8475f586cc (0/0 replicas created), web-69fbc5776c (0/0 replicas created)
    NewReplicaSet:   web-87cf56dbc (3/3 replicas created)
recorded: v1.34.3
