about: A Pod waits at a scheduling gate, and then for a condition that someone else must set.
files:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: gated
      labels: {app: gated}
    spec:
      schedulingGates:
      - name: example.com/budget
      - name: example.com/review
      readinessGates:
      - conditionType: example.com/registered
      containers:
      - name: web
        image: nginx:1.27
steps:
- run: kubectl apply -f pod.yaml
  stdout: |
    pod/gated created
- run: kubectl expose pod gated --port=80
  stdout: |
    service/gated exposed
- sleep 2
- run: kubectl get pod gated -o wide
  stdout: |
    NAME    READY   STATUS            RESTARTS   AGE   IP       NODE     NOMINATED NODE   READINESS GATES
    gated   0/1     SchedulingGated   0          2s    <none>   <none>   <none>           0/1
- run: kubectl get pod gated -o jsonpath='{.status.conditions}'
  stdout: |
    [{"lastProbeTime":null,"lastTransitionTime":"2027-01-01T08:40:40Z","message":"Scheduling is blocked due to non-empty scheduling gates","reason":"SchedulingGated","status":"False","type":"PodScheduled"}]
- run: kubectl patch pod gated --type=json -p '[{"op":"add","path":"/spec/schedulingGates/-","value":{"name":"example.com/more"}}]'
  exit: 1
  stderr: |
    The Pod "gated" is invalid: spec.schedulingGates[2].name: Forbidden: only deletion is allowed, but found new scheduling gate 'example.com/more'
- run: kubectl patch pod gated -p '{"spec":{"nodeSelector":{"topology.kubernetes.io/zone":"zone-b"}}}'
  stdout: |
    pod/gated patched
- run: kubectl patch pod gated --type=json -p '[{"op":"remove","path":"/spec/schedulingGates/0"}]'
  stdout: |
    pod/gated patched
- run: kubectl get pod gated
  stdout: |
    NAME    READY   STATUS            RESTARTS   AGE
    gated   0/1     SchedulingGated   0          3s
- kubectl logs gated
- run: kubectl patch pod gated --type=json -p '[{"op":"remove","path":"/spec/schedulingGates"}]'
  stdout: |
    pod/gated patched
- sleep 8
- run: 'kubectl get pod gated -o wide # exact nodes'
  stdout: |
    NAME    READY   STATUS    RESTARTS   AGE   IP           NODE       NOMINATED NODE   READINESS GATES
    gated   1/1     Running   0          11s   10.244.3.2   worker-3   <none>           0/1
- run: kubectl get pod gated -o jsonpath='{.status.conditions[?(@.type=="Ready")].message}'
  stdout: |
    corresponding condition of pod readiness gate "example.com/registered" does not exist.
- run: kubectl get endpointslices -l kubernetes.io/service-name=gated -o jsonpath='{.items[0].endpoints[0].conditions} {.items[0].endpoints[0].zone}'
  stdout: |
    {"ready":false,"serving":false,"terminating":false} zone-b
- run: kubectl patch pod gated --subresource=status -p '{"status":{"conditions":[{"type":"example.com/registered","status":"True"}]}}'
  stdout: |
    pod/gated patched
- sleep 4
- run: kubectl describe pod gated | sed -n '/^Readiness Gates/,/^Volumes/p'
  stdout: |
    Readiness Gates:
      Type                     Status
      example.com/registered   True
    Conditions:
      Type                        Status
      example.com/registered      True
      PodReadyToStartContainers   True
      Initialized                 True
      Ready                       True
      ContainersReady             True
      PodScheduled                True
    Volumes:
- run: kubectl get endpointslices -l kubernetes.io/service-name=gated -o jsonpath='{.items[0].endpoints[0].conditions}'
  stdout: |
    {"ready":true,"serving":true,"terminating":false}
- run: kubectl patch pod gated -p '{"spec":{"activeDeadlineSeconds":5}}'
  stdout: |
    pod/gated patched
- sleep 8
- run: kubectl get pod gated
  stdout: |
    NAME    READY   STATUS      RESTARTS   AGE
    gated   0/1     Completed   0          24s
- run: kubectl get pod gated -o jsonpath='{.status.phase} {.status.reason} {.status.message}'
  stdout: |
    Failed DeadlineExceeded Pod was active on the node longer than the specified deadline
- run: kubectl get endpointslices -l kubernetes.io/service-name=gated
  stdout: |
    NAME          ADDRESSTYPE   PORTS     ENDPOINTS   AGE
    gated-kqfl7   IPv4          <unset>   <unset>     25s
  stable: false
recorded: v1.34.3
