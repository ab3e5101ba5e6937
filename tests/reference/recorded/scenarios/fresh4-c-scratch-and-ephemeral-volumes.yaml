about: A generic ephemeral volume lives as long as its Pod, and claims that the default class cannot serve.
files:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: build
    spec:
      terminationGracePeriodSeconds: 1
      containers:
      - name: build
        image: busybox:1.36
        command: [sleep, "3600"]
        env:
        - name: POD
          valueFrom:
            fieldRef: {fieldPath: metadata.name}
        volumeMounts:
        - {name: work, mountPath: /work}
        - {name: work, mountPath: /logs, subPathExpr: logs/$(POD)}
        - {name: work, mountPath: /view, readOnly: true}
      volumes:
      - name: work
        ephemeral:
          volumeClaimTemplate:
            metadata:
              labels: {use: scratch}
            spec:
              accessModes: [ReadWriteOnce]
              resources:
                requests: {storage: 1Gi}
  manual.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: build-work
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 1Gi}
  class.yaml: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata:
      name: fast
    provisioner: ebs.csi.aws.com
    parameters: {type: gp3}
steps:
- run: kubectl apply -f pod.yaml
  stdout: |
    pod/build created
- run: kubectl wait --for=condition=Ready pod/build --timeout=60s
  stdout: |
    pod/build condition met
- run: kubectl get pvc --show-labels
  stdout: |
    NAME         STATUS   VOLUME                                     CAPACITY   ACCESS MODES   STORAGECLASS   VOLUMEATTRIBUTESCLASS   AGE   LABELS
    build-work   Bound    pvc-63c08805-372f-4475-9845-477cc7ce99c2   1Gi        RWO            standard       <unset>                 2s    use=scratch
- run: kubectl get pvc build-work -o jsonpath='{.metadata.ownerReferences}'
  stdout: |
    [{"apiVersion":"v1","blockOwnerDeletion":true,"controller":true,"kind":"Pod","name":"build","uid":"cd91a08c-5e39-4fdf-bf5f-76ca15804082"}]
- run: kubectl exec build -- sh -c 'echo done > /logs/out; find /work -type f'
  stdout: |
    /work/logs/build/out
- run: kubectl exec build -- touch /view/x
  exit: 1
  stderr: |
    touch: /view/x: Read-only file system
    command terminated with exit code 1
- run: kubectl describe pod build | sed -n '/Mounts:/,/kube-api/p;/^Volumes/,/kube-api/p'
  stdout: |2
        Mounts:
          /logs from work (rw)
          /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-tblmn (ro)
    Volumes:
      work:
        Type:          EphemeralVolume (an inline specification for a volume that gets created and deleted with the pod)
        StorageClass:
        Volume:
        Labels:            use=scratch
        Annotations:       <none>
        Capacity:
        Access Modes:
        VolumeMode:    Filesystem
      kube-api-access-tblmn:
- run: kubectl delete pod build
  stdout: |
    pod "build" deleted from default namespace
- sleep 8
- run: kubectl get pvc,pv
  stderr: |
    No resources found
- run: kubectl apply -f manual.yaml -f pod.yaml
  stdout: |
    persistentvolumeclaim/build-work created
    pod/build created
- sleep 4
- run: kubectl get pod build
  stdout: |
    NAME    READY   STATUS    RESTARTS   AGE
    build   0/1     Pending   0          5s
- run: kubectl describe pod build | sed -n '/^Events/,$p'
  stdout: |
    Events:
      Type     Reason            Age               From               Message
      ----     ------            ----              ----               -------
      Warning  FailedScheduling  5s                default-scheduler  0/4 nodes are available: PVC default/build-work was not created for pod default/build (pod is not owner). not found
      Warning  FailedBinding     1s (x11 over 6s)  ephemeral_volume   ephemeral volume work: PVC default/build-work was not created for pod default/build (pod is not owner)
- run: kubectl delete -f pod.yaml -f manual.yaml
  stdout: |
    pod "build" deleted from default namespace
    persistentvolumeclaim "build-work" deleted from default namespace
- run: kubectl apply -f class.yaml
  stdout: |
    storageclass.storage.k8s.io/fast created
- run: kubectl get sc
  stdout: |
    NAME                 PROVISIONER               RECLAIMPOLICY   VOLUMEBINDINGMODE      ALLOWVOLUMEEXPANSION   AGE
    fast                 ebs.csi.aws.com           Delete          Immediate              false                  0s
    standard (default)   kubernetes.io/host-path   Delete          WaitForFirstConsumer   false                  27s
- run: 'sed ''s/^          accessModes/          storageClassName: fast\n&/'' pod.yaml | kubectl apply -f -'
  stdout: |
    pod/build created
- sleep 5
- run: kubectl describe pvc build-work
  stdout: |
    Name:          build-work
    Namespace:     default
    StorageClass:  fast
    Status:        Pending
    Volume:
    Labels:        use=scratch
    Annotations:   volume.beta.kubernetes.io/storage-provisioner: ebs.csi.aws.com
                   volume.kubernetes.io/storage-provisioner: ebs.csi.aws.com
    Finalizers:    [kubernetes.io/pvc-protection]
    Capacity:
    Access Modes:
    VolumeMode:    Filesystem
    Used By:       build
    Events:
      Type    Reason                Age              From                         Message
      ----    ------                ----             ----                         -------
      Normal  ExternalProvisioning  3s (x2 over 5s)  persistentvolume-controller  Waiting for a volume to be created either by the external provisioner 'ebs.csi.aws.com' or manually by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered.
- run: kubectl get pod build -o jsonpath='{.status.conditions[0].message}'
  stdout: |
    0/4 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found
- run: sed 's/gp3/io2/' class.yaml | kubectl apply -f -
  exit: 1
  stderr: |
    The StorageClass "fast" is invalid: parameters: Forbidden: updates to parameters are forbidden.
recorded: v1.34.3
