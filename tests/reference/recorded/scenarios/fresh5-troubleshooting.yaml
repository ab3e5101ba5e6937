about: Pods that cannot start are examined.
steps:
- run: kubectl run fail --image=busybox:1.36 --restart=Never -- sh -c 'echo no config >&2; exit 3'; kubectl wait --for=jsonpath='{.status.phase}'=Failed pod/fail --timeout=60s
  stdout: |
    pod/fail created
    pod/fail condition met
- run: kubectl get pod fail
  stdout: |
    NAME   READY   STATUS   RESTARTS   AGE
    fail   0/1     Error    0          2s
- run: kubectl logs fail
  stdout: |
    no config
- run: kubectl get pod fail -o jsonpath='{.status.containerStatuses[0].state.terminated.exitCode}'
  stdout: |
    3
- run: kubectl attach fail
  exit: 1
  stderr: |
    error: cannot attach a container in a completed pod; current phase is Failed
- run: kubectl run never --image=nginx:0.1 --image-pull-policy=Never; sleep 4; kubectl get pod never
  stdout: |
    pod/never created
    NAME    READY   STATUS              RESTARTS   AGE
    never   0/1     ErrImageNeverPull   0          4s
- run: kubectl logs never
  exit: 1
  stderr: |
    Error from server (BadRequest): container "never" in pod "never" is waiting to start: ErrImageNeverPull
- run: kubectl get events --field-selector type=Warning,involvedObject.name=never -o custom-columns=REASON:.reason,MESSAGE:.message
  stdout: |
    REASON              MESSAGE
    ErrImageNeverPull   Container image "nginx:0.1" is not present with pull policy of Never
    Failed              Error: ErrImageNeverPull
- run: kubectl wait --for=condition=Ready pod/never --timeout=1s
  exit: 1
  stderr: |
    error: timed out waiting for the condition on pods/never
- run: kubectl wait --for=ready pod/never
  exit: 1
  stderr: |
    error: unrecognized condition: "ready"
- run: kubectl describe pod nosuch
  exit: 1
  stderr: |
    Error from server (NotFound): pods "nosuch" not found
- run: kubectl delete pod fail never --force --grace-period=0
  stdout: |
    pod "fail" force deleted from default namespace
    pod "never" force deleted from default namespace
  stderr: |
    Warning: Immediate deletion does not wait for confirmation that the running resource has been terminated. The resource may continue to run on the cluster indefinitely.
recorded: v1.34.3
