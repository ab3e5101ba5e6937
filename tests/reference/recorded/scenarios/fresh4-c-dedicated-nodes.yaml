about: A node is set aside for one team with a taint and a label, and the mistakes on the way.
files:
  train.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: train
    spec:
      replicas: 2
      strategy: {type: Recreate}
      selector:
        matchLabels: {app: train}
      template:
        metadata:
          labels: {app: train}
        spec:
          nodeSelector: {team: ml}
          tolerations:
          - {key: team, operator: Equal, value: ML, effect: NoSchedule}
          containers:
          - name: train
            image: nginx:1.27
steps:
- run: kubectl taint node worker-2 team=ml:NoSchedule
  stdout: |
    node/worker-2 tainted
- run: kubectl apply -f train.yaml
  stdout: |
    deployment.apps/train created
- sleep 3
- run: kubectl get pods -o jsonpath='{.items[0].status.conditions[0].message}'
  stdout: |
    0/4 nodes are available: 2 node(s) didn't match Pod's node affinity/selector, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/4 nodes are available: 4 Preemption is not helpful for scheduling.
- run: kubectl label node worker-2 team=ml
  stdout: |
    node/worker-2 labeled
- sleep 3
- run: kubectl get pods -o wide
  stdout: |
    NAME                     READY   STATUS    RESTARTS   AGE   IP       NODE     NOMINATED NODE   READINESS GATES
    train-59694bc7fb-crtqx   0/1     Pending   0          7s    <none>   <none>   <none>           <none>
    train-59694bc7fb-svmz8   0/1     Pending   0          7s    <none>   <none>   <none>           <none>
- run: 'sed -i ''s/value: ML/value: ml/'' train.yaml; kubectl apply -f train.yaml'
  stdout: |
    deployment.apps/train configured
- run: kubectl rollout status deploy/train --timeout=60s | tail -1
  stdout: |
    deployment "train" successfully rolled out
- run: 'kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName # exact nodes'
  stdout: |
    NAME                     NODE
    train-58fbd6cfc6-c6rlw   worker-2
    train-58fbd6cfc6-jhv4k   worker-2
- run: kubectl describe pod -l app=train | grep -A3 '^Node-Selectors'
  stdout: |
    Node-Selectors:              team=ml
    Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                 node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
                                 team=ml:NoSchedule
    --
    Node-Selectors:              team=ml
    Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                 node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
                                 team=ml:NoSchedule
- run: kubectl set resources deploy train --requests=nvidia.com/gpu=1
  exit: 1
  stderr: |
    error: failed to patch resources update to pod template Deployment.apps "train" is invalid: spec.template.spec.containers[0].resources.limits: Required value: Limit must be set for non overcommitable resources
- run: kubectl patch deploy train -p '{"spec":{"template":{"spec":{"containers":[{"name":"train","resources":{"limits":{"nvidia.com/gpu":1}}}]}}}}'
  stdout: |
    deployment.apps/train patched
- sleep 7
- run: kubectl get pods -o jsonpath='{.items[0].status.conditions[0].message}'
  stdout: |
    0/4 nodes are available: 1 Insufficient nvidia.com/gpu, 1 node(s) had untolerated taint(s), 2 node(s) didn't match Pod's node affinity/selector. no new claims to deallocate, preemption: 0/4 nodes are available: 4 Preemption is not helpful for scheduling.
- run: kubectl get pods -o jsonpath='{.items[0].spec.containers[0].resources} {.items[0].status.qosClass}'
  stdout: |
    {"limits":{"nvidia.com/gpu":"1"},"requests":{"nvidia.com/gpu":"1"}} BestEffort
- run: kubectl rollout undo deploy/train
  stdout: |
    deployment.apps/train rolled back
- run: kubectl rollout status deploy/train --timeout=60s | tail -1
  stdout: |
    deployment "train" successfully rolled out
- run: kubectl label node worker-2 team-
  stdout: |
    node/worker-2 unlabeled
- sleep 2
- run: kubectl get pods
  stdout: |
    NAME                     READY   STATUS    RESTARTS   AGE
    train-58fbd6cfc6-4qdzb   1/1     Running   0          3s
    train-58fbd6cfc6-86g9n   1/1     Running   0          3s
- run: kubectl taint node worker-2 team=ml:NoExecute
  stdout: |
    node/worker-2 tainted
- sleep 7
- run: kubectl get pods
  stdout: |
    NAME                     READY   STATUS    RESTARTS   AGE
    train-58fbd6cfc6-5ksw2   0/1     Pending   0          7s
    train-58fbd6cfc6-dt9sk   0/1     Pending   0          7s
- run: kubectl get events --field-selector reason=TaintManagerEviction -o custom-columns=MESSAGE:.message
  stdout: |
    MESSAGE
    Marking for deletion Pod default/train-58fbd6cfc6-4qdzb
    Marking for deletion Pod default/train-58fbd6cfc6-86g9n
- run: kubectl describe node worker-2 | grep -A2 '^Taints'
  stdout: |
    Taints:             team=ml:NoExecute
                        team=ml:NoSchedule
    Unschedulable:      false
- run: kubectl get pods -o jsonpath='{.items[0].status.conditions[0].message}'
  stdout: |
    0/4 nodes are available: 2 node(s) didn't match Pod's node affinity/selector, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/4 nodes are available: 4 Preemption is not helpful for scheduling.
recorded: v1.34.3
