two-levels:
  files:
    pod.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: shop
      spec:
        securityContext:
          runAsUser: 1000
          runAsGroup: 3000
          fsGroup: 2000
        containers:
          - name: app
            image: busybox:1.36
            command: [sleep, "3600"]
            securityContext:
              readOnlyRootFilesystem: true
            volumeMounts:
              - {name: scratch, mountPath: /scratch}
          - name: helper
            image: busybox:1.36
            command: [sleep, "3600"]
            securityContext:
              runAsUser: 1001
        volumes:
          - name: scratch
            emptyDir: {}
  run: |
    kubectl apply -f pod.yaml
    sleep 10
    kubectl exec shop -c app -- id
    kubectl exec shop -c helper -- id
  shows: [uid=1000 gid=3000, uid=1001 gid=3000, "2000"]

read-only:
  run: |
    kubectl exec shop -c app -- touch /tmp/tool
    kubectl exec shop -c app -- touch /scratch/upload
    kubectl exec shop -c app -- ls /scratch
  shows: upload
  fails: Read-only file system

enforce:
  run: |
    kubectl create namespace payments
    kubectl label namespace payments pod-security.kubernetes.io/enforce=restricted
    kubectl run plain -n payments --image busybox:1.36 -- sleep 3600
  fails: [violates PodSecurity "restricted:latest", allowPrivilegeEscalation, capabilities, runAsNonRoot, seccompProfile]

hardened:
  files:
    hardened.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: hardened
        namespace: payments
      spec:
        containers:
          - name: app
            image: busybox:1.36
            command: [sleep, "3600"]
            securityContext:
              allowPrivilegeEscalation: false
              capabilities: {drop: [ALL]}
              runAsNonRoot: true
              runAsUser: 1000
              seccompProfile: {type: RuntimeDefault}
  run: kubectl apply -f hardened.yaml
  shows: pod/hardened created

deployment:
  run: |
    kubectl create deployment web -n payments --image nginx:1.27
    sleep 10
    kubectl get deployment web -n payments
    kubectl get events -n payments -o custom-columns=KIND:.involvedObject.kind,REASON:.reason | grep Failed | uniq
  shows: [deployment.apps/web created, web 0/1, ReplicaSet FailedCreate]
