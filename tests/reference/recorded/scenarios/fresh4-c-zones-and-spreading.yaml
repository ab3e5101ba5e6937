about: Replicas spread over zones stop when a zone is cordoned, until the rule is softened.
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 2
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels: {app: web}
          containers:
          - {name: web, image: "nginx:1.27"}
  cache.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: cache
      namespace: infra
    spec:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: zone
            labelSelector:
              matchLabels: {app: web}
      containers:
      - {name: cache, image: "nginx:1.27"}
steps:
- run: kubectl apply -f web.yaml
  stdout: |
    deployment.apps/web created
- sleep 3
- run: kubectl get pods -o jsonpath='{.items[0].status.conditions[0].message}'
  stdout: |
    0/4 nodes are available: 1 node(s) had untolerated taint(s), 3 node(s) didn't match pod topology spread constraints (missing required label). no new claims to deallocate, preemption: 0/4 nodes are available: 4 Preemption is not helpful for scheduling.
- run: kubectl label node worker-1 zone=east; kubectl label node worker-2 zone=west
  stdout: |
    node/worker-1 labeled
    node/worker-2 labeled
- run: kubectl rollout status deploy/web --timeout=60s | tail -1
  stdout: |
    deployment "web" successfully rolled out
- run: kubectl get nodes -L zone
  stdout: |
    NAME            STATUS   ROLES           AGE   VERSION   ZONE
    control-plane   Ready    control-plane   19s   v1.34.3
    worker-1        Ready    <none>          18s   v1.34.3   east
    worker-2        Ready    <none>          17s   v1.34.3   west
    worker-3        Ready    <none>          18s   v1.34.3
- run: kubectl cordon worker-2
  stdout: |
    node/worker-2 cordoned
- run: kubectl scale deploy web --replicas=5
  stdout: |
    deployment.apps/web scaled
- sleep 8
- run: kubectl get pods
  stdout: |
    NAME                   READY   STATUS    RESTARTS   AGE
    web-7cbdb4dc9b-6sxhn   1/1     Running   0          17s
    web-7cbdb4dc9b-8tpzg   1/1     Running   0          17s
    web-7cbdb4dc9b-cvxvr   0/1     Pending   0          9s
    web-7cbdb4dc9b-dx5wj   0/1     Pending   0          9s
    web-7cbdb4dc9b-rp7hk   0/1     Pending   0          9s
- run: kubectl get pods --field-selector status.phase=Pending -o jsonpath='{.items[0].status.conditions[0].message}'
  stdout: |
    0/4 nodes are available: 1 node(s) didn't match pod topology spread constraints, 1 node(s) didn't match pod topology spread constraints (missing required label), 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/4 nodes are available: 1 No preemption victims found for incoming pod, 3 Preemption is not helpful for scheduling.
- run: kubectl describe deploy web | grep -i -A1 topology
  stdout: |2
      Topology Spread Constraints:  zone:DoNotSchedule when max skew 1 is exceeded for selector app=web
      Node-Selectors:               <none>
- run: kubectl scale deploy web --replicas=3
  stdout: |
    deployment.apps/web scaled
- sleep 3
- run: kubectl get pods
  stdout: |
    NAME                   READY   STATUS    RESTARTS   AGE
    web-7cbdb4dc9b-6sxhn   1/1     Running   0          22s
    web-7cbdb4dc9b-8tpzg   1/1     Running   0          22s
    web-7cbdb4dc9b-cvxvr   0/1     Pending   0          14s
- run: kubectl create ns infra; sleep 1; kubectl apply -f cache.yaml
  stdout: |
    namespace/infra created
    pod/cache created
- sleep 3
- run: kubectl -n infra describe pod cache | tail -1
  stdout: |2
      Warning  FailedScheduling  4s    default-scheduler  0/4 nodes are available: 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable, 2 node(s) didn't match pod affinity rules. no new claims to deallocate, preemption: 0/4 nodes are available: 4 Preemption is not helpful for scheduling.
- run: 'sed ''s/- topologyKey: zone/&\n        namespaces: [default]/'' cache.yaml | kubectl replace --force -f -'
  stdout: |
    pod "cache" deleted from infra namespace
    pod/cache replaced
- run: kubectl -n infra wait --for=condition=Ready pod/cache --timeout=40s
  stdout: |
    pod/cache condition met
- run: 'kubectl -n infra get pod cache -o jsonpath=''{.spec.nodeName}'' # exact nodes'
  stdout: |
    worker-1
- run: 'sed -i ''s/DoNotSchedule/ScheduleAnyway/; s/replicas: 2/replicas: 4/'' web.yaml; kubectl apply -f web.yaml'
  stdout: |
    deployment.apps/web configured
- run: kubectl rollout status deploy/web --timeout=90s | tail -1
  stdout: |
    deployment "web" successfully rolled out
- run: kubectl get deploy web
  stdout: |
    NAME   READY   UP-TO-DATE   AVAILABLE   AGE
    web    4/4     4            4           47s
- run: kubectl get rs
  stdout: |
    NAME             DESIRED   CURRENT   READY   AGE
    web-7cbdb4dc9b   0         0         0       46s
    web-c877cd857    4         4         4       8s
recorded: v1.34.3
