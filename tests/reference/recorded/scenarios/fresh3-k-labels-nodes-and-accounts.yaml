about: Slips with labels, taints and access checks.
steps:
- run: kubectl run a --image=nginx:1.27 -l env=dev,app=a; kubectl run b --image=nginx:1.27 -l env=prod
  stdout: |
    pod/a created
    pod/b created
- sleep 5
- run: kubectl label pods a b team=blue
  stdout: |
    pod/a labeled
    pod/b labeled
- run: kubectl label pod a env:prod
  exit: 1
  stderr: |
    error: at least one label update is required
- run: kubectl label a env=prod
  exit: 1
  stderr: |
    error: the server doesn't have a resource type "a"
- run: kubectl label pod a 'owner=Jane Doe'
  exit: 1
  stderr: |
    error: invalid label value: "owner=Jane Doe": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
- run: kubectl label pod -l 'env in (dev,prod)' team-
  stdout: |
    pod/a unlabeled
    pod/b unlabeled
- run: kubectl annotate pod a b description='my description' --dry-run=client
  stdout: |
    pod/a annotated (dry run)
    pod/b annotated (dry run)
- run: kubectl get pods --label-columns=env,app --selector env!=dev
  stdout: |
    NAME   READY   STATUS    RESTARTS   AGE   ENV    APP
    b      1/1     Running   0          14s   prod
- run: kubectl get pods --labels env=dev
  exit: 1
  stderr: |
    error: unknown flag: --labels
    See 'kubectl get --help' for usage.
- run: kubectl get pods -l env=dev -l app=b
  stderr: |
    No resources found in default namespace.
- run: kubectl get pods --field-selector=status.phase=running
  stderr: |
    No resources found in default namespace.
- run: kubectl get pods --sort-by=.metadata.labels.env --no-headers --show-labels
  stdout: |
    a     1/1   Running   0     19s   app=a,env=dev
    b     1/1   Running   0     17s   env=prod
- run: 'kubectl label node worker-1 node-role.kubernetes.io/worker=; kubectl get no worker-1 # exact nodes'
  stdout: |
    node/worker-1 labeled
    NAME       STATUS   ROLES    AGE   VERSION
    worker-1   Ready    worker   32s   v1.34.3
- run: kubectl taint node worker-1 gpu=true:noschedule
  exit: 1
  stderr: |
    error: invalid taint effect: noschedule, unsupported taint effect
    See 'kubectl taint -h' for help and examples
- run: kubectl taint worker-1 gpu=true:NoSchedule
  exit: 1
  stderr: |
    the server doesn't have a resource type "worker-1"
- run: kubectl taint nodes --all node-role.kubernetes.io/control-plane-
  exit: 1
  stdout: |
    node/control-plane untainted
  stderr: |
    taint "node-role.kubernetes.io/control-plane" not found
    taint "node-role.kubernetes.io/control-plane" not found
    taint "node-role.kubernetes.io/control-plane" not found
- run: kubectl cordon node worker-1
  exit: 1
  stderr: |
    Error from server (NotFound): nodes "node" not found
- run: kubectl auth can-i get pod/a --as jane --namespace default
  exit: 1
  stdout: |
    no
- run: kubectl auth can-i list
  exit: 1
  stderr: |
    error: you must specify two arguments: verb resource or verb resource/resourceName.
    See 'kubectl auth can-i -h' for help and examples.
- run: kubectl can-i list pods
  exit: 1
  stderr: |
    error: unknown command "can-i" for "kubectl"
- run: kubectl top pods --containers --sort-by=cpu
  exit: 1
  stderr: |
    error: Metrics API not available
recorded: v1.34.3
