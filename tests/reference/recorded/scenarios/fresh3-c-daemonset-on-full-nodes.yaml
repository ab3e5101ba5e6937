about: A DaemonSet meets a full node, a cordon and a taint, and gets in by priority.
files:
  agent.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: agent
    spec:
      selector:
        matchLabels: {app: agent}
      template:
        metadata:
          labels: {app: agent}
        spec:
          containers:
          - name: agent
            image: nginx:1.27
            resources:
              requests: {cpu: 500m}
  hog.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: hog
    spec:
      nodeSelector: {kubernetes.io/hostname: worker-1}
      containers:
      - name: hog
        image: nginx:1.27
        resources:
          requests: {cpu: 1800m}
steps:
- run: kubectl apply -f hog.yaml
  stdout: |
    pod/hog created
- run: kubectl wait --for=condition=Ready pod/hog --timeout=60s
  stdout: |
    pod/hog condition met
- run: kubectl cordon worker-2
  stdout: |
    node/worker-2 cordoned
- run: kubectl apply -f agent.yaml
  stdout: |
    daemonset.apps/agent created
- sleep 8
- run: kubectl get ds agent
  stdout: |
    NAME    DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR   AGE
    agent   3         3         2       3            2           <none>          8s
  stable: false
- run: 'kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName,PHASE:.status.phase # exact nodes'
  stdout: |
    NAME          NODE       PHASE
    agent-cf6jr   worker-3   Running
    agent-hntcp   <none>     Pending
    agent-ltwdt   worker-2   Running
    hog           worker-1   Running
- run: kubectl get pods --field-selector status.phase=Pending -o jsonpath='{.items[0].status.conditions[0].message}'
  stdout: |
    0/4 nodes are available: 1 Insufficient cpu, 3 node(s) didn't satisfy plugin(s) [NodeAffinity]. no new claims to deallocate, preemption: 0/4 nodes are available: 1 No preemption victims found for incoming pod, 3 Preemption is not helpful for scheduling.
- run: 'kubectl get pods --field-selector status.phase=Pending -o jsonpath=''{.items[0].spec.affinity}'' # exact nodes'
  stdout: |
    {"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchFields":[{"key":"metadata.name","operator":"In","values":["worker-1"]}]}]}}}
- run: kubectl rollout status ds/agent --timeout=2s
  exit: 1
  stdout: |
    Waiting for daemon set "agent" rollout to finish: 2 of 3 updated pods are available...
  stderr: |
    error: timed out waiting for the condition
- run: kubectl scale ds agent --replicas=2
  exit: 1
  stderr: |
    Error from server (NotFound): the server could not find the requested resource
- run: kubectl create priorityclass agents --value=100000 --description='Node agents'
  stdout: |
    priorityclass.scheduling.k8s.io/agents created
- run: kubectl patch ds agent -p '{"spec":{"template":{"spec":{"priorityClassName":"agents"}}}}'
  stdout: |
    daemonset.apps/agent patched
- run: kubectl rollout status ds/agent --timeout=90s | tail -1
  stdout: |
    daemon set "agent" successfully rolled out
- run: kubectl get pods
  stdout: |
    NAME          READY   STATUS    RESTARTS   AGE
    agent-2wxrg   1/1     Running   0          11s
    agent-6qfcs   1/1     Running   0          6s
    agent-q4f7w   1/1     Running   0          2s
- run: kubectl get events --field-selector involvedObject.name=hog -o custom-columns=NAME:.involvedObject.name,REASON:.reason,MESSAGE:.message
  stdout: |
    NAME   REASON      MESSAGE
    hog    Scheduled   Successfully assigned default/hog to worker-1
    hog    Pulling     Pulling image "nginx:1.27"
    hog    Pulled      Successfully pulled image "nginx:1.27" in 1.472s (1.472s including waiting). Image size: 23419586 bytes.
    hog    Created     Created container: hog
    hog    Started     Started container hog
    hog    Killing     Stopping container hog
    hog    Preempted   Preempted by pod a7966ddc-85ba-43fa-b5ec-3d8858f4302e on node worker-1
- run: kubectl taint node worker-3 dedicated=gpu:NoSchedule
  stdout: |
    node/worker-3 tainted
- sleep 3
- run: kubectl describe ds agent | grep -i 'number of\|Pods Status'
  stdout: |
    Desired Number of Nodes Scheduled: 3
    Current Number of Nodes Scheduled: 3
    Number of Nodes Scheduled with Up-to-date Pods: 3
    Number of Nodes Scheduled with Available Pods: 3
    Number of Nodes Misscheduled: 0
    Pods Status:  3 Running / 0 Waiting / 0 Succeeded / 0 Failed
- run: kubectl taint node worker-3 dedicated=gpu:NoExecute
  stdout: |
    node/worker-3 tainted
- sleep 6
- run: kubectl get ds,pods
  stdout: |
    NAME                   DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR   AGE
    daemonset.apps/agent   2         2         2       2            2           <none>          40s

    NAME              READY   STATUS    RESTARTS   AGE
    pod/agent-2wxrg   1/1     Running   0          25s
    pod/agent-q4f7w   1/1     Running   0          16s
- run: kubectl delete priorityclass agents
  stdout: |
    priorityclass.scheduling.k8s.io "agents" deleted
- run: kubectl taint node worker-3 dedicated-
  stdout: |
    node/worker-3 untainted
- sleep 4
- run: kubectl get ds agent
  stdout: |
    NAME    DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR   AGE
    agent   3         2         2       2            2           <none>          52s
- run: kubectl describe ds agent | grep FailedCreate
  stdout: |2
      Warning  FailedCreate      3s (x11 over 8s)  daemonset-controller  Error creating: pods "agent-" is forbidden: no PriorityClass with name agents was found
recorded: v1.34.3
