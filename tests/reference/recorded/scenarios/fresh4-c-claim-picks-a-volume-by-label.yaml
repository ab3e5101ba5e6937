about: Claims that find no volume for their mode, class or selector, and one reserved by name.
files:
  pv.yaml: |
    apiVersion: v1
    kind: PersistentVolume
    metadata:
      name: gold
      labels: {tier: gold}
    spec:
      capacity: {storage: 5Gi}
      accessModes: [ReadWriteMany]
      storageClassName: nfs
      nfs: {server: nfs.default.svc, path: /gold}
    ---
    apiVersion: v1
    kind: PersistentVolume
    metadata:
      name: plain
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      persistentVolumeReclaimPolicy: Delete
      nfs: {server: nfs.default.svc, path: /plain}
  claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: shared
    spec:
      accessModes: [ReadWriteMany]
      storageClassName: nfs
      selector:
        matchLabels: {tier: silver}
      resources:
        requests: {storage: 2Gi}
  named.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: named
    spec:
      accessModes: [ReadWriteOnce]
      volumeName: plain
      resources:
        requests: {storage: 1Gi}
steps:
- run: kubectl apply -f pv.yaml -f claim.yaml -f named.yaml
  stdout: |
    persistentvolume/gold created
    persistentvolume/plain created
    persistentvolumeclaim/shared created
    persistentvolumeclaim/named created
- sleep 3
- run: kubectl get pv
  stdout: |
    NAME    CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS      CLAIM   STORAGECLASS   VOLUMEATTRIBUTESCLASS   REASON   AGE
    gold    5Gi        RWX            Retain           Available           nfs            <unset>                          4s
    plain   1Gi        RWO            Delete           Available                          <unset>                          4s
- run: kubectl get pvc
  stdout: |
    NAME     STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   VOLUMEATTRIBUTESCLASS   AGE
    named    Pending   plain    0                         standard       <unset>                 4s
    shared   Pending                                      nfs            <unset>                 4s
- run: kubectl describe pvc shared | sed -n '/^Events/,$p'
  stdout: |
    Events:
      Type     Reason              Age   From                         Message
      ----     ------              ----  ----                         -------
      Warning  ProvisioningFailed  4s    persistentvolume-controller  storageclass.storage.k8s.io "nfs" not found
- run: kubectl describe pvc named | sed -n '/^Events/,$p'
  stdout: |
    Events:
      Type     Reason          Age   From                         Message
      ----     ------          ----  ----                         -------
      Warning  VolumeMismatch  4s    persistentvolume-controller  Cannot bind to requested volume "plain": storageClassName does not match
- run: kubectl label pv gold tier=silver --overwrite
  stdout: |
    persistentvolume/gold labeled
- run: kubectl delete pvc named
  stdout: |
    persistentvolumeclaim "named" deleted from default namespace
- run: 'sed ''s/^spec:/spec:\n  storageClassName: ""/'' named.yaml | kubectl apply -f -'
  stdout: |
    persistentvolumeclaim/named created
- sleep 18
- run: kubectl get pvc
  stdout: |
    NAME     STATUS   VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   VOLUMEATTRIBUTESCLASS   AGE
    named    Bound    plain    1Gi        RWO                           <unset>                 19s
    shared   Bound    gold     5Gi        RWX            nfs            <unset>                 24s
- run: kubectl describe pv gold
  stdout: |
    Name:            gold
    Labels:          tier=silver
    Annotations:     pv.kubernetes.io/bound-by-controller: yes
    Finalizers:      [kubernetes.io/pv-protection]
    StorageClass:    nfs
    Status:          Bound
    Claim:           default/shared
    Reclaim Policy:  Retain
    Access Modes:    RWX
    VolumeMode:      Filesystem
    Capacity:        5Gi
    Node Affinity:   <none>
    Message:
    Source:
        Type:      NFS (an NFS mount that lasts the lifetime of a pod)
        Server:    nfs.default.svc
        Path:      /gold
        ReadOnly:  false
    Events:        <none>
- run: kubectl patch pvc shared -p '{"spec":{"resources":{"requests":{"storage":"8Gi"}}}}'
  exit: 1
  stderr: |
    Error from server (Forbidden): persistentvolumeclaims "shared" is forbidden: only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize
- run: kubectl patch pv gold -p '{"spec":{"capacity":{"storage":"10Gi"}}}'
  stdout: |
    persistentvolume/gold patched
- run: kubectl patch pv gold -p '{"spec":{"nfs":{"path":"/other"}}}' 2>&1 | head -1
  stdout: |
    The PersistentVolume "gold" is invalid: spec.persistentvolumesource: Forbidden: spec.persistentvolumesource is immutable after creation
- run: kubectl delete pv gold --wait=false
  stdout: |
    persistentvolume "gold" deleted
- run: kubectl delete pvc named
  stdout: |
    persistentvolumeclaim "named" deleted from default namespace
- sleep 4
- run: kubectl get pv
  stdout: |
    NAME    CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS        CLAIM            STORAGECLASS   VOLUMEATTRIBUTESCLASS   REASON   AGE
    gold    10Gi       RWX            Retain           Terminating   default/shared   nfs            <unset>                          33s
    plain   1Gi        RWO            Delete           Failed        default/named                   <unset>                          33s
- run: 'kubectl get pv plain -o jsonpath=''{.status.phase}: {.status.message}'''
  stdout: |
    Failed: error getting deleter volume plugin for volume "plain": no deletable volume plugin matched
- run: kubectl patch pv gold -p '{"metadata":{"finalizers":null}}'
  stdout: |
    persistentvolume/gold patched
- sleep 4
- run: kubectl get pvc
  stdout: |
    NAME     STATUS   VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   VOLUMEATTRIBUTESCLASS   AGE
    shared   Lost     gold     0                         nfs            <unset>                 39s
- run: kubectl describe pvc shared | tail -2
  stdout: |2
      Warning  ProvisioningFailed  36s (x2 over 40s)  persistentvolume-controller  storageclass.storage.k8s.io "nfs" not found
      Warning  ClaimLost           6s                 persistentvolume-controller  Bound claim has lost its PersistentVolume. Data on the volume is lost!
recorded: v1.34.3
