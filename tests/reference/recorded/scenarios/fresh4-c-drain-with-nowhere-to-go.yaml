about: Nodes are drained one after another until the Pods have no place, under two budgets.
steps:
- run: kubectl create deploy web --image=nginx:1.27 --replicas=3
  stdout: |
    deployment.apps/web created
- run: kubectl rollout status deploy/web | tail -1
  stdout: |
    deployment "web" successfully rolled out
- run: kubectl create pdb web --selector=app=web --max-unavailable=1
  stdout: |
    poddisruptionbudget.policy/web created
- run: kubectl create pdb wrong --selector=app=wbe --min-available=50%
  stdout: |
    poddisruptionbudget.policy/wrong created
- sleep 2
- run: kubectl get pdb
  stdout: |
    NAME    MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS   AGE
    web     N/A             1                 1                     3s
    wrong   50%             N/A               0                     2s
- run: kubectl describe pdb wrong
  stdout: |
    Name:           wrong
    Namespace:      default
    Min available:  50%
    Selector:       app=wbe
    Status:
        Allowed disruptions:  0
        Current:              0
        Desired:              0
        Total:                0
    Events:
      Type    Reason  Age              From               Message
      ----    ------  ----             ----               -------
      Normal  NoPods  2s (x2 over 2s)  controllermanager  No matching pods found
- run: kubectl cordon -l topology.kubernetes.io/zone=zone-a
  stdout: |
    node/worker-1 cordoned
    node/worker-2 cordoned
- run: kubectl drain worker-3 --dry-run=server
  stdout: |
    node/worker-3 cordoned (server dry run)
    evicting pod default/web-66d47686b4-9svpg (server dry run)
    node/worker-3 drained (server dry run)
- run: kubectl drain worker-3 --ignore-daemonsets
  stdout: |
    node/worker-3 cordoned
    evicting pod default/web-66d47686b4-9svpg
    pod/web-66d47686b4-9svpg evicted
    node/worker-3 drained
- sleep 3
- run: kubectl get nodes
  stdout: |
    NAME            STATUS                     ROLES           AGE   VERSION
    control-plane   Ready                      control-plane   13s   v1.34.3
    worker-1        Ready,SchedulingDisabled   <none>          13s   v1.34.3
    worker-2        Ready,SchedulingDisabled   <none>          13s   v1.34.3
    worker-3        Ready,SchedulingDisabled   <none>          14s   v1.34.3
- run: kubectl get pods
  stdout: |
    NAME                   READY   STATUS    RESTARTS   AGE
    web-66d47686b4-45j5q   1/1     Running   0          11s
    web-66d47686b4-kczd7   1/1     Running   0          11s
    web-66d47686b4-nrwdm   0/1     Pending   0          4s
- run: kubectl get pods --field-selector status.phase=Pending -o jsonpath='{.items[0].status.conditions[0].message}'
  stdout: |
    0/4 nodes are available: 1 node(s) had untolerated taint(s), 3 node(s) were unschedulable. no new claims to deallocate, preemption: 0/4 nodes are available: 4 Preemption is not helpful for scheduling.
- run: kubectl describe pdb web
  stdout: |
    Name:             web
    Namespace:        default
    Max unavailable:  1
    Selector:         app=web
    Status:
        Allowed disruptions:  0
        Current:              2
        Desired:              2
        Total:                3
    Events:                   <none>
- run: kubectl drain worker-1 --timeout=3s 2>&1 | grep -m1 'disruption budget'
  stdout: |
    error when evicting pods/"web-66d47686b4-45j5q" -n "default" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
- run: kubectl get node worker-3 -o jsonpath='{.spec.taints[*].key} {.spec.unschedulable}'
  stdout: |
    node.kubernetes.io/unschedulable true
- run: kubectl taint node control-plane node-role.kubernetes.io/control-plane:NoSchedule-
  stdout: |
    node/control-plane untainted
- run: kubectl rollout status deploy/web --timeout=40s | tail -1
  stdout: |
    deployment "web" successfully rolled out
- run: kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName
  stdout: |
    NAME                   NODE
    web-66d47686b4-45j5q   worker-1
    web-66d47686b4-kczd7   worker-2
    web-66d47686b4-nrwdm   control-plane
- run: kubectl patch pdb wrong -p '{"spec":{"selector":{"matchLabels":{"app":"web"}}}}'
  stdout: |
    poddisruptionbudget.policy/wrong patched
- sleep 2
- run: kubectl get pdb
  stdout: |
    NAME    MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS   AGE
    web     N/A             1                 1                     18s
    wrong   50%             N/A               1                     17s
- run: kubectl drain worker-1 --timeout=8s
  exit: 1
  stdout: |
    node/worker-1 already cordoned
    evicting pod default/web-66d47686b4-45j5q
  stderr: |
    There are pending pods in node "worker-1" when an error occurred: error when evicting pods/"web-66d47686b4-45j5q" -n "default": This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.
    pod/web-66d47686b4-45j5q
    error: unable to drain node "worker-1" due to error: error when evicting pods/"web-66d47686b4-45j5q" -n "default": This pod has more than one PodDisruptionBudget, which the eviction subresource does not support., continuing command...
    There are pending nodes to be drained:
     worker-1
    error when evicting pods/"web-66d47686b4-45j5q" -n "default": This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.
- run: kubectl drain worker-1 --disable-eviction
  stdout: |
    node/worker-1 already cordoned
    pod/web-66d47686b4-45j5q deleted
    node/worker-1 drained
recorded: v1.34.3
