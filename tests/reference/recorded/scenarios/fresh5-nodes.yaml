about: Labels and taints decide where a Pod may go.
steps:
- run: kubectl label nodes worker-1 worker-2 disk=ssd; kubectl get nodes -l disk -L disk
  stdout: |
    node/worker-1 labeled
    node/worker-2 labeled
    NAME       STATUS   ROLES    AGE   VERSION   DISK
    worker-1   Ready    <none>   6s    v1.34.3   ssd
    worker-2   Ready    <none>   9s    v1.34.3   ssd
- run: kubectl label node worker-1 disk=hdd
  exit: 1
  stderr: |
    error: 'disk' already has a value (ssd), and --overwrite is false
- run: kubectl taint nodes -l disk=ssd team=db:NoSchedule
  stdout: |
    node/worker-1 tainted
    node/worker-2 tainted
- run: kubectl taint node worker-1 team=web:NoSchedule
  exit: 1
  stderr: |
    error: node worker-1 already has team taint(s) with same effect(s) and --overwrite is false
- run: kubectl taint node worker-3 team=db:noschedule
  exit: 1
  stderr: |
    error: invalid taint effect: noschedule, unsupported taint effect
    See 'kubectl taint -h' for help and examples
- run: kubectl taint node worker-3 team-
  exit: 1
  stderr: |
    error: taint "team" not found
- run: kubectl run db --image=nginx:1.27 --overrides='{"spec":{"nodeSelector":{"disk":"ssd"}}}'; sleep 2; kubectl get pod db
  stdout: |
    pod/db created
    NAME   READY   STATUS    RESTARTS   AGE
    db     0/1     Pending   0          3s
- run: kubectl get pod db -o jsonpath='{.status.conditions[0].message}'
  stdout: |
    0/4 nodes are available: 1 node(s) didn't match Pod's node affinity/selector, 3 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/4 nodes are available: 4 Preemption is not helpful for scheduling.
- run: kubectl get nodes -o custom-columns='NAME:.metadata.name,TAINTS:.spec.taints[*].effect' --no-headers
  stdout: |
    control-plane   NoSchedule
    worker-1        NoSchedule
    worker-2        NoSchedule
    worker-3        <none>
- kubectl logs db
- run: kubectl exec db -- ls
  exit: 1
  stderr: |
    Error from server (BadRequest): pod db does not have a host assigned
- run: kubectl drain worker-3 --dry-run=client
  stdout: |
    node/worker-3 cordoned (dry run)
    node/worker-3 drained (dry run)
recorded: v1.34.3
