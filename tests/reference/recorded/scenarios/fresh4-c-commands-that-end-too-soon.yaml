about: Deployments of images that exit at once, and commands written in the wrong shape.
files:
  pods.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: one-string
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: ["sleep 3600"]
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: split
    spec:
      restartPolicy: OnFailure
      containers:
      - name: app
        image: busybox:1.36
        command: [sh, -c, echo, hello]
        workingDir: /srv/app
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: script
    spec:
      restartPolicy: Never
      containers:
      - name: app
        image: busybox:1.36
        command: [/scripts/run.sh]
        volumeMounts:
        - {name: scripts, mountPath: /scripts}
      volumes:
      - name: scripts
        configMap: {name: scripts}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: half
    spec:
      restartPolicy: Never
      containers:
      - {name: web, image: "nginx:1.27"}
      - name: helper
        image: busybox:1.36
        command: [sh, -c, 'echo "no config" > /dev/termination-log; exit 78']
steps:
- run: printf '#!/bin/sh\necho "run from $(dirname $0)"\n' > run.sh; kubectl create cm scripts --from-file=run.sh
  stdout: |
    configmap/scripts created
- run: kubectl create deploy box --image=busybox:1.36
  stdout: |
    deployment.apps/box created
- run: kubectl apply -f pods.yaml
  stdout: |
    pod/one-string created
    pod/split created
    pod/script created
    pod/half created
- sleep 24
- run: kubectl get pods split script half
  stdout: |
    NAME     READY   STATUS       RESTARTS   AGE
    split    0/1     Completed    0          25s
    script   0/1     StartError   0          25s
    half     1/2     Error        0          25s
- run: kubectl get deploy box
  stdout: |
    NAME   READY   UP-TO-DATE   AVAILABLE   AGE
    box    0/1     1            0           27s
- run: kubectl get pods -l app=box -o jsonpath='{.items[0].status.containerStatuses[0].lastState.terminated.reason} {.items[0].status.phase}'
  stdout: |
    Completed Running
- run: kubectl get pod one-string -o jsonpath='{.status.containerStatuses[0].lastState.terminated.exitCode} {.status.containerStatuses[0].lastState.terminated.message}'
  stdout: |
    128 failed to create containerd task: failed to create shim task: OCI runtime create failed: executable file `sleep 3600` not found in $PATH: No such file or directory: unknown
- run: kubectl logs split | wc -c
  stdout: |
    1
- run: kubectl get pod script -o jsonpath='{.status.phase} {.status.containerStatuses[0].state.terminated.message}'
  stdout: |
    Failed failed to create containerd task: failed to create shim task: OCI runtime create failed: open executable: Permission denied: unknown
- run: kubectl describe pod half | grep -A4 'Terminated'
  stdout: |2
        State:      Terminated
          Reason:   Error
          Message:  no config

          Exit Code:    78
- run: kubectl get pod half -o jsonpath='{.status.phase} {.status.conditions[?(@.type=="Ready")].message}'
  stdout: |
    Running containers with unready status: [helper]
- run: kubectl exec half -c helper -- ls
  exit: 1
  stderr: |
    error: Internal error occurred: unable to upgrade connection: container not found ("helper")
- run: kubectl patch deploy box -p '{"spec":{"template":{"spec":{"restartPolicy":"Never"}}}}'
  exit: 1
  stderr: |
    The Deployment "box" is invalid: spec.template.spec.restartPolicy: Unsupported value: "Never": supported values: "Always"
- run: kubectl patch deploy box -p '{"spec":{"template":{"spec":{"containers":[{"name":"busybox","stdin":true,"tty":true}]}}}}'
  stdout: |
    deployment.apps/box patched
- run: kubectl delete pod script one-string
  stdout: |
    pod "script" deleted from default namespace
    pod "one-string" deleted from default namespace
- run: 'sed ''s/{name: scripts}$/{name: scripts, defaultMode: 0755}/; s/"sleep 3600"/sleep, "3600"/'' pods.yaml | kubectl apply -f -'
  stdout: |
    pod/one-string created
    pod/split unchanged
    pod/script created
    pod/half unchanged
- sleep 10
- run: kubectl get pods
  stdout: |
    NAME                  READY   STATUS      RESTARTS   AGE
    box-c66f96c87-p2zxw   1/1     Running     0          16s
    half                  1/2     Error       0          44s
    one-string            1/1     Running     0          13s
    script                0/1     Completed   0          11s
    split                 0/1     Completed   0          44s
- run: kubectl logs script
  stdout: |
    run from /scripts
- kubectl exec half -c web -- nginx -s quit 2>/dev/null
- sleep 5
- run: kubectl get pod half -o jsonpath='{.status.phase} {.status.containerStatuses[*].state.terminated.exitCode}'
  stdout: |
    Failed 78 0
recorded: v1.34.3
