about: Pod Security is turned on over running Pods, and the Deployment is hardened one step at a time.
files:
  harden.yaml: |
    spec:
      template:
        spec:
          terminationGracePeriodSeconds: 1
          securityContext:
            runAsNonRoot: true
            seccompProfile: {type: RuntimeDefault}
          containers:
          - name: busybox
            securityContext:
              allowPrivilegeEscalation: false
              readOnlyRootFilesystem: true
              capabilities: {drop: [ALL]}
  scratch.yaml: |
    spec:
      template:
        spec:
          containers:
          - name: busybox
            volumeMounts:
            - {name: tmp, mountPath: /tmp}
          volumes:
          - {name: tmp, emptyDir: {medium: Memory, sizeLimit: 16Mi}}
steps:
- run: kubectl create ns pay
  stdout: |
    namespace/pay created
- run: kubectl -n pay create deploy worker --image=busybox:1.36 --replicas=2 -- sh -c 'trap exit TERM; touch /tmp/ready || exit 1; while true; do sleep 1; done'
  stdout: |
    deployment.apps/worker created
- run: kubectl -n pay rollout status deploy/worker | tail -1
  stdout: |
    deployment "worker" successfully rolled out
- run: kubectl label --dry-run=server ns pay pod-security.kubernetes.io/enforce=restricted
  stdout: |
    namespace/pay labeled (server dry run)
  stderr: |
    Warning: existing pods in namespace "pay" violate the new PodSecurity enforce level "restricted:latest"
    Warning: worker-8d5bcf8b5-4t57r (and 1 other pod): allowPrivilegeEscalation != false, unrestricted capabilities, runAsNonRoot != true, seccompProfile
- run: kubectl label ns pay pod-security.kubernetes.io/enforce=strict
  exit: 1
  stderr: |
    The Namespace "pay" is invalid: metadata.labels[pod-security.kubernetes.io/enforce]: Invalid value: "strict": must be one of privileged, baseline, restricted
- run: kubectl label ns pay pod-security.kubernetes.io/enforce=restricted pod-security.kubernetes.io/enforce-version=v1.34
  stdout: |
    namespace/pay labeled
  stderr: |
    Warning: existing pods in namespace "pay" violate the new PodSecurity enforce level "restricted:v1.34"
    Warning: worker-8d5bcf8b5-4t57r (and 1 other pod): allowPrivilegeEscalation != false, unrestricted capabilities, runAsNonRoot != true, seccompProfile
- run: kubectl -n pay rollout restart deploy/worker
  stdout: |
    deployment.apps/worker restarted
  stderr: |
    Warning: would violate PodSecurity "restricted:v1.34": allowPrivilegeEscalation != false (container "busybox" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (container "busybox" must set securityContext.capabilities.drop=["ALL"]), runAsNonRoot != true (pod or container "busybox" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "busybox" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")
- sleep 3
- run: kubectl -n pay get rs
  stdout: |
    NAME                DESIRED   CURRENT   READY   AGE
    worker-6478d8c5bc   1         0         0       4s
    worker-8d5bcf8b5    2         2         2       10s
- run: kubectl -n pay create job once --image=busybox:1.36 -- true
  stdout: |
    job.batch/once created
  stderr: |
    Warning: would violate PodSecurity "restricted:v1.34": allowPrivilegeEscalation != false (container "once" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (container "once" must set securityContext.capabilities.drop=["ALL"]), runAsNonRoot != true (pod or container "once" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "once" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")
- run: kubectl -n pay delete job once
  stdout: |
    job.batch "once" deleted from pay namespace
- run: kubectl -n pay patch deploy worker --patch-file harden.yaml
  stdout: |
    deployment.apps/worker patched
- sleep 7
- run: kubectl -n pay get pods
  stdout: |
    NAME                      READY   STATUS                       RESTARTS   AGE
    worker-6c4c9dfc89-t7859   0/1     CreateContainerConfigError   0          7s
    worker-8d5bcf8b5-4t57r    1/1     Running                      0          23s
    worker-8d5bcf8b5-9hxm6    1/1     Running                      0          23s
- run: kubectl -n pay get pods -o jsonpath='{.items[*].status.containerStatuses[0].state.waiting.message}'
  stdout: |
    container has runAsNonRoot and image will run as root (pod: "worker-6c4c9dfc89-t7859_pay(102b0749-9015-4df7-b64f-698cd4f07eb8)", container: busybox)
- run: kubectl -n pay patch deploy worker -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":1}},"minReadySeconds":3,"template":{"spec":{"securityContext":{"runAsUser":1000}}}}}'
  stdout: |
    deployment.apps/worker patched
- sleep 12
- run: kubectl -n pay get pods
  stdout: |
    NAME                     READY   STATUS    RESTARTS      AGE
    worker-8d5bcf8b5-4t57r   1/1     Running   0             37s
    worker-8d5bcf8b5-9hxm6   1/1     Running   0             37s
    worker-f5769cb67-7xljt   0/1     Error     1 (11s ago)   12s
- run: kubectl -n pay logs $(kubectl -n pay get pods --sort-by=.metadata.creationTimestamp -o name | tail -1)
  stdout: |
    touch: /tmp/ready: Read-only file system
- run: kubectl -n pay patch deploy worker --patch-file scratch.yaml
  stdout: |
    deployment.apps/worker patched
- run: kubectl -n pay rollout status deploy/worker --timeout=90s | tail -1
  stdout: |
    deployment "worker" successfully rolled out
- sleep 5
- run: kubectl -n pay exec deploy/worker -- stat -c '%u %a' /tmp/ready /tmp
  stdout: |
    1000 644
    0 1777
- run: kubectl -n pay get rs
  stdout: |
    NAME                DESIRED   CURRENT   READY   AGE
    worker-5cf8575cc9   2         2         2       17s
    worker-6478d8c5bc   0         0         0       49s
    worker-6c4c9dfc89   0         0         0       39s
    worker-8d5bcf8b5    0         0         0       55s
    worker-f5769cb67    0         0         0       30s
recorded: v1.34.3
