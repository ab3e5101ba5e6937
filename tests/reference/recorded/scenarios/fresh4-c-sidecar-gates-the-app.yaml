about: A native sidecar with a startup probe holds back the app, and is restarted on its own.
files:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: app
    spec:
      terminationGracePeriodSeconds: 5
      initContainers:
      - name: proxy
        image: busybox:1.36
        restartPolicy: Always
        command: [sh, -c, 'trap "echo proxy stopping; exit 0" TERM; echo proxy up; while [ ! -f /tmp/crash ]; do sleep 1; done; exit 3']
        startupProbe:
          exec: {command: [test, -f, /shared/go]}
          periodSeconds: 1
          failureThreshold: 60
        volumeMounts:
        - {name: shared, mountPath: /shared}
        resources:
          requests: {cpu: 200m}
      - name: setup
        image: busybox:1.36
        command: [sh, -c, 'echo ready > /shared/setup']
        volumeMounts:
        - {name: shared, mountPath: /shared}
        resources:
          requests: {cpu: 500m}
      containers:
      - name: main
        image: busybox:1.36
        command: [sh, -c, 'trap "exit 0" TERM; cat /shared/setup; while true; do sleep 1; done']
        volumeMounts:
        - {name: shared, mountPath: /shared}
        resources:
          requests: {cpu: 100m}
      volumes:
      - {name: shared, emptyDir: {}}
steps:
- run: kubectl apply -f pod.yaml
  stdout: |
    pod/app created
- sleep 8
- run: kubectl get pod app
  stdout: |
    NAME   READY   STATUS     RESTARTS   AGE
    app    0/2     Init:0/2   0          8s
- run: kubectl logs app
  exit: 1
  stderr: |
    Defaulted container "main" out of: main, proxy (init), setup (init)
    Error from server (BadRequest): container "main" in pod "app" is waiting to start: PodInitializing
- run: kubectl logs app -c proxy
  stdout: |
    proxy up
- run: kubectl get pod app -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.message}{"\n"}{end}'
  stdout: |
    PodReadyToStartContainers=True
    Initialized=False containers with incomplete status: [proxy setup]
    Ready=False containers with unready status: [proxy main]
    ContainersReady=False containers with unready status: [proxy main]
    PodScheduled=True
- run: kubectl get pod app -o jsonpath='{range .status.initContainerStatuses[*]}{.name} {.started} {.ready} {.state.waiting.reason}{"\n"}{end}'
  stdout: |
    proxy false false
    setup false false PodInitializing
- run: kubectl describe node $(kubectl get pod app -o jsonpath='{.spec.nodeName}') | grep -A5 '^Allocated'
  stdout: |
    Allocated resources:
      (Total limits may be over 100 percent, i.e., overcommitted.)
      Resource           Requests    Limits
      --------           --------    ------
      cpu                700m (35%)  0 (0%)
      memory             0 (0%)      0 (0%)
- kubectl exec app -c proxy -- touch /shared/go
- run: kubectl wait --for=condition=Ready pod/app --timeout=40s
  stdout: |
    pod/app condition met
- run: kubectl get pod app
  stdout: |
    NAME   READY   STATUS    RESTARTS   AGE
    app    2/2     Running   0          14s
- run: 'kubectl logs app --all-containers --prefix # any order'
  stdout: |
    [pod/app/proxy] proxy up
    [pod/app/main] ready
- kubectl exec app -c proxy -- touch /tmp/crash
- sleep 9
- run: kubectl get pod app
  stdout: |
    NAME   READY   STATUS    RESTARTS     AGE
    app    2/2     Running   1 (9s ago)   24s
- run: kubectl get pod app -o jsonpath='{.status.initContainerStatuses[*].restartCount} {.status.containerStatuses[0].restartCount} {.status.initContainerStatuses[0].lastState.terminated.exitCode}'
  stdout: |
    1 0 0 3
- run: kubectl set image pod/app setup=busybox:1.37
  stdout: |
    pod/app image updated
- sleep 4
- run: kubectl get pod app -o jsonpath='{.status.initContainerStatuses[1].image} {.status.initContainerStatuses[1].restartCount} {.status.phase}'
  stdout: |
    docker.io/library/busybox:1.36 0 Running
- run: kubectl describe pod app | sed -n '/^Events/,$p'
  stdout: |
    Events:
      Type     Reason     Age                 From               Message
      ----     ------     ----                ----               -------
      Normal   Scheduled  29s                 default-scheduler  Successfully assigned default/app to worker-1
      Normal   Pulling    29s                 kubelet            Pulling image "busybox:1.36"
      Normal   Pulled     29s                 kubelet            Successfully pulled image "busybox:1.36" in 23ms (23ms including waiting). Image size: 2130601 bytes.
      Warning  Unhealthy  18s (x11 over 28s)  kubelet            Startup probe failed:
      Normal   Created    17s                 kubelet            Created container: setup
      Normal   Started    17s                 kubelet            Started container setup
      Normal   Pulled     17s                 kubelet            Container image "busybox:1.36" already present on machine
      Normal   Pulled     16s                 kubelet            Container image "busybox:1.36" already present on machine
      Normal   Created    16s                 kubelet            Created container: main
      Normal   Started    16s                 kubelet            Started container main
      Normal   Started    13s (x2 over 29s)   kubelet            Started container proxy
      Normal   Created    13s (x2 over 29s)   kubelet            Created container: proxy
      Normal   Pulled     13s                 kubelet            Container image "busybox:1.36" already present on machine
- run: kubectl delete pod app
  stdout: |
    pod "app" deleted from default namespace
recorded: v1.34.3
