about: A DaemonSet follows a node label.
files:
  ds.yaml: |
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
          nodeSelector: {logs: 'on'}
          containers:
          - {name: agent, image: 'nginx:1.27'}
steps:
- run: kubectl apply -f ds.yaml; sleep 1; kubectl get ds
  stdout: |
    daemonset.apps/agent created
    NAME    DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR   AGE
    agent   0         0         0       0            0           logs=on         1s
- run: kubectl rollout status ds/agent
  stdout: |
    daemon set "agent" successfully rolled out
- run: kubectl describe ds agent
  stdout: |
    Name:           agent
    Namespace:      default
    Selector:       app=agent
    Node-Selector:  logs=on
    Labels:         <none>
    Annotations:    deprecated.daemonset.template.generation: 1
    Desired Number of Nodes Scheduled: 0
    Current Number of Nodes Scheduled: 0
    Number of Nodes Scheduled with Up-to-date Pods: 0
    Number of Nodes Scheduled with Available Pods: 0
    Number of Nodes Misscheduled: 0
    Pods Status:  0 Running / 0 Waiting / 0 Succeeded / 0 Failed
    Pod Template:
      Labels:  app=agent
      Containers:
       agent:
        Image:         nginx:1.27
        Port:          <none>
        Host Port:     <none>
        Environment:   <none>
        Mounts:        <none>
      Volumes:         <none>
      Node-Selectors:  logs=on
      Tolerations:     <none>
    Events:            <none>
- run: kubectl label node worker-2 logs=on; sleep 1; kubectl rollout status ds agent | tail -1
  stdout: |
    node/worker-2 labeled
    daemon set "agent" successfully rolled out
- run: kubectl get ds -o wide
  stdout: |
    NAME    DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR   AGE   CONTAINERS   IMAGES       SELECTOR
    agent   1         1         1       1            1           logs=on         3s    agent        nginx:1.27   app=agent
- run: kubectl get pods -o jsonpath='{.items[0].spec.tolerations[*].key}'
  stdout: |
    node.kubernetes.io/not-ready node.kubernetes.io/unreachable node.kubernetes.io/disk-pressure node.kubernetes.io/memory-pressure node.kubernetes.io/pid-pressure node.kubernetes.io/unschedulable
- run: kubectl scale ds agent --replicas=2
  exit: 1
  stderr: |
    Error from server (NotFound): the server could not find the requested resource
- run: kubectl create daemonset other --image=nginx:1.27
  exit: 1
  stderr: |
    error: unknown flag: --image
    See 'kubectl create --help' for usage.
- run: kubectl autoscale ds agent --max=3
  exit: 1
  stderr: |
    error: cannot autoscale a DaemonSet: could not find scale subresource for apps/v1, Resource=daemonsets in discovery information
- run: sed "s/'on'/on/" ds.yaml | kubectl create -f -
  exit: 1
  stderr: |
    Error from server (BadRequest): error when creating "STDIN": DaemonSet in version "v1" cannot be handled as a DaemonSet: json: cannot unmarshal bool into Go struct field PodSpec.spec.template.spec.nodeSelector of type string
- run: kubectl rollout history ds/agent --revision=1
  stdout: |+
    daemonset.apps/agent with revision #1
    Pod Template:
      Labels:       app=agent
      Containers:
       agent:
        Image:      nginx:1.27
        Port:       <none>
        Host Port:  <none>
        Environment:        <none>
        Mounts:     <none>
      Volumes:      <none>
      Node-Selectors:       logs=on
      Tolerations:  <none>

- run: kubectl drain worker-2
  exit: 1
  stdout: |
    node/worker-2 cordoned
  stderr: |
    error: unable to drain node "worker-2" due to error: cannot delete DaemonSet-managed Pods (use --ignore-daemonsets to ignore): default/agent-kn5kx, continuing command...
    There are pending nodes to be drained:
     worker-2
    cannot delete DaemonSet-managed Pods (use --ignore-daemonsets to ignore): default/agent-kn5kx
recorded: v1.34.3
