about: A liveness probe on a wrong command restarts a container; its emptyDir survives and its own files do not.
files:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: counter
    spec:
      terminationGracePeriodSeconds: 1
      containers:
      - name: app
        image: busybox:1.36
        command: [sh, -c]
        args:
        - |
          echo run >> /cache/runs
          echo run >> /tmp/runs
          echo "start number $(wc -l < /cache/runs)"
          touch /tmp/healthy
          sleep 3600
        livenessProbe:
          exec: {command: [cat, /tmp/healthy]}
          initialDelaySeconds: 2
          periodSeconds: 2
          failureThreshold: 2
        volumeMounts:
        - {name: cache, mountPath: /cache}
      volumes:
      - {name: cache, emptyDir: {}}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: slow
    spec:
      terminationGracePeriodSeconds: 1
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        readinessProbe:
          exec: {command: [sh, -c, 'sleep 3']}
          periodSeconds: 5
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: once
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        livenessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 2
steps:
- run: kubectl apply -f pod.yaml
  stdout: |
    pod/counter created
    pod/slow created
    pod/once created
- sleep 18
- run: kubectl get pods
  stdout: |
    NAME      READY   STATUS    RESTARTS   AGE
    counter   1/1     Running   0          20s
    once      0/1     Error     0          20s
    slow      0/1     Running   0          20s
- run: kubectl describe pod slow | grep -i 'readiness'
  stdout: |2
        Readiness:      exec [sh -c sleep 3] delay=0s timeout=1s period=5s #success=1 #failure=3
      Warning  Unhealthy  5s (x4 over 16s)  kubelet            Readiness probe failed: command timed out: "sh -c sleep 3" timed out after 1s
- run: 'kubectl describe pod once | grep -A5 ''State:'' | grep -v ''ed:  '''
  stdout: |2
        State:          Terminated
          Reason:       Error
          Exit Code:    137
        Ready:          False
- kubectl exec counter -- rm /tmp/healthy
- sleep 14
- run: kubectl get pod counter -o jsonpath='{.status.containerStatuses[0].restartCount} {.status.containerStatuses[0].lastState.terminated.exitCode} {.status.containerStatuses[0].lastState.terminated.reason}'
  stdout: |
    1 137 Error
- run: kubectl logs counter
  stdout: |
    start number 2
- run: kubectl logs counter --previous
  stdout: |
    start number 1
- run: kubectl exec counter -- wc -l /cache/runs /tmp/runs
  stdout: |2
            2 /cache/runs
            1 /tmp/runs
            3 total
- run: kubectl describe pod counter | sed -n '/^Events/,$p'
  stdout: |
    Events:
      Type     Reason     Age                From               Message
      ----     ------     ----               ----               -------
      Normal   Scheduled  40s                default-scheduler  Successfully assigned default/counter to worker-2
      Normal   Pulling    38s                kubelet            Pulling image "busybox:1.36"
      Normal   Pulled     38s                kubelet            Successfully pulled image "busybox:1.36" in 160ms (160ms including waiting). Image size: 2130601 bytes.
      Warning  Unhealthy  13s (x2 over 15s)  kubelet            Liveness probe failed: cat: can't open '/tmp/healthy': No such file or directory
      Normal   Killing    13s                kubelet            Container app failed liveness probe, will be restarted
      Normal   Created    11s (x2 over 38s)  kubelet            Created container: app
      Normal   Started    11s (x2 over 37s)  kubelet            Started container app
      Normal   Pulled     11s                kubelet            Container image "busybox:1.36" already present on machine
- kubectl exec counter -- kill 1
- sleep 3
- run: kubectl get pod counter -o jsonpath='{.status.containerStatuses[0].restartCount}'
  stdout: |
    1
- run: kubectl exec once -- ls
  exit: 1
  stderr: |
    error: cannot exec into a container in a completed pod; current phase is Failed
- run: kubectl patch pod slow -p '{"spec":{"containers":[{"name":"app","readinessProbe":{"timeoutSeconds":5}}]}}' 2>&1 | head -1
  stdout: |
    The Pod "slow" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
- run: 'kubectl get pod slow -o yaml | sed ''s/timeoutSeconds: 1/timeoutSeconds: 5/'' | kubectl replace --force -f -'
  stdout: |
    pod "slow" deleted from default namespace
    pod/slow replaced
- sleep 14
- run: kubectl get pods
  stdout: |
    NAME      READY   STATUS    RESTARTS      AGE
    counter   1/1     Running   1 (41s ago)   70s
    once      0/1     Error     0             70s
    slow      1/1     Running   0             15s
- run: kubectl delete pods --field-selector status.phase=Failed
  stdout: |
    pod "once" deleted from default namespace
recorded: v1.34.3
