about: wait, watch and the exit codes that scripts rely on.
steps:
- run: kubectl run web --image=nginx:1.27 --labels=app=web
  stdout: |
    pod/web created
- run: kubectl wait --for=jsonpath='{.status.phase}'=Running pod/web
  stdout: |
    pod/web condition met
- run: kubectl wait --for=jsonpath='{.status.podIP}' pod web
  stdout: |
    pod/web condition met
- run: kubectl wait --for=condition=Ready=false pod/web --timeout=2s
  exit: 1
  stderr: |
    error: timed out waiting for the condition on pods/web
- run: kubectl wait --for=ready pod/web
  exit: 1
  stderr: |
    error: unrecognized condition: "ready"
- run: kubectl wait pod/web
  exit: 1
  stderr: |
    error: unrecognized condition: ""
- run: kubectl wait --for=condition=Ready pod/web --timeout=60
  exit: 1
  stderr: |
    error: invalid argument "60" for "--timeout" flag: time: missing unit in duration "60"
    See 'kubectl wait --help' for usage.
- run: kubectl wait --for=condition=Ready pod -l app=nope
  exit: 1
  stderr: |
    error: no matching resources found
- run: kubectl wait --for=condition=Ready pods
  exit: 1
  stderr: |
    error: resource(s) were provided, but no name was specified
- run: timeout 2 kubectl get pods -w; echo "exit $?"
  stdout: |
    NAME   READY   STATUS    RESTARTS   AGE
    web    1/1     Running   0          12s
    exit 124
- run: timeout 2 kubectl get pods --watch --output-watch-events -o wide | cut -c1-12
  stdout: |
    EVENT      N
    ADDED      w
- run: timeout 2 kubectl get pods,svc -w
  exit: 1
  stderr: |
    error: you may only specify a single resource type
- run: (sleep 2; kubectl create cm late) & kubectl wait --for=create cm/late --timeout=20s > waited; wait; cat waited
  stdout: |
    configmap/late created
    configmap/late condition met
- run: if kubectl get ns dev >/dev/null 2>&1; then echo exists; else echo missing; fi
  stdout: |
    missing
- run: kubectl get pod web nope; echo "exit $?"
  stdout: |
    NAME   READY   STATUS    RESTARTS   AGE
    web    1/1     Running   0          19s
    exit 1
  stderr: |
    Error from server (NotFound): pods "nope" not found
- run: until [ "$(kubectl get pod web -o 'jsonpath={..status.conditions[?(@.type=="Ready")].status}')" == "True" ]; do sleep 1; done; echo ready
  stdout: |
    ready
- run: kubectl get pods --request-timeout=5s --chunk-size=1 --server-print=false
  stdout: |
    NAME   AGE
    web    20s
- run: echo n | kubectl delete pod web -i
  stdout: |
    You are about to delete the following 1 resource(s):
    pod/web
    Do you want to continue? (y/N): deletion is cancelled
recorded: v1.34.3
