about: A claim binds to a volume made beforehand, which outlives it.
steps:
- run: 'printf ''apiVersion: v1\nkind: PersistentVolume\nmetadata:\n  name: archive\nspec:\n  storageClassName: slow\n  capacity: {storage: 2Gi}\n  accessModes: [ReadWriteMany]\n  nfs: {server: nfs.example.com, path: /archive}\n'' | kubectl apply -f -; sleep 1; kubectl get pv'
  stdout: |
    persistentvolume/archive created
    NAME      CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS      CLAIM   STORAGECLASS   VOLUMEATTRIBUTESCLASS   REASON   AGE
    archive   2Gi        RWX            Retain           Available           slow           <unset>                          1s
- run: 'printf ''apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata:\n  name: data\nspec:\n  storageClassName: slow\n  accessModes: [ReadWriteMany]\n  resources:\n    requests: {storage: 500Mi}\n'' > pvc.yaml; kubectl apply -f pvc.yaml; sleep 2; kubectl get pvc -o wide'
  stdout: |
    persistentvolumeclaim/data created
    NAME   STATUS   VOLUME    CAPACITY   ACCESS MODES   STORAGECLASS   VOLUMEATTRIBUTESCLASS   AGE   VOLUMEMODE
    data   Bound    archive   2Gi        RWX            slow           <unset>                 2s    Filesystem
- run: kubectl describe pv archive
  stdout: |
    Name:            archive
    Labels:          <none>
    Annotations:     pv.kubernetes.io/bound-by-controller: yes
    Finalizers:      [kubernetes.io/pv-protection]
    StorageClass:    slow
    Status:          Bound
    Claim:           default/data
    Reclaim Policy:  Retain
    Access Modes:    RWX
    VolumeMode:      Filesystem
    Capacity:        2Gi
    Node Affinity:   <none>
    Message:
    Source:
        Type:      NFS (an NFS mount that lasts the lifetime of a pod)
        Server:    nfs.example.com
        Path:      /archive
        ReadOnly:  false
    Events:        <none>
- run: kubectl describe pvc data
  stdout: |
    Name:          data
    Namespace:     default
    StorageClass:  slow
    Status:        Bound
    Volume:        archive
    Labels:        <none>
    Annotations:   pv.kubernetes.io/bind-completed: yes
                   pv.kubernetes.io/bound-by-controller: yes
    Finalizers:    [kubernetes.io/pvc-protection]
    Capacity:      2Gi
    Access Modes:  RWX
    VolumeMode:    Filesystem
    Used By:       <none>
    Events:        <none>
- run: kubectl patch pvc data -p '{"spec":{"resources":{"requests":{"storage":"3Gi"}}}}'
  exit: 1
  stderr: |
    Error from server (Forbidden): persistentvolumeclaims "data" is forbidden: only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize
- run: kubectl get pv --sort-by=.spec.capacity.storage -o custom-columns=NAME:.metadata.name,CLAIM:.spec.claimRef.name
  stdout: |
    NAME      CLAIM
    archive   data
- run: kubectl create pvc more
  exit: 1
  stderr: |
    error: Unexpected args: [pvc more]
    See 'kubectl create -h' for help and examples
- run: kubectl delete -f pvc.yaml; sleep 2; kubectl get pv
  stdout: |
    persistentvolumeclaim "data" deleted from default namespace
    NAME      CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS     CLAIM          STORAGECLASS   VOLUMEATTRIBUTESCLASS   REASON   AGE
    archive   2Gi        RWX            Retain           Released   default/data   slow           <unset>                          5s
- run: kubectl patch pv archive --type json -p '[{"op":"remove","path":"/spec/claimRef"}]'; sleep 2; kubectl get pv
  stdout: |
    persistentvolume/archive patched
    NAME      CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS      CLAIM   STORAGECLASS   VOLUMEATTRIBUTESCLASS   REASON   AGE
    archive   2Gi        RWX            Retain           Available           slow           <unset>                          7s
- run: kubectl delete pv archive -n default
  stdout: |
    persistentvolume "archive" deleted
  stderr: |
    Warning: deleting cluster-scoped resources, not scoped to the provided namespace
- run: kubectl delete pvc
  exit: 1
  stderr: |
    error: resource(s) were provided, but no name was specified
- run: kubectl api-resources --api-group=storage.k8s.io --namespaced=false -o name
  stdout: |
    csidrivers.storage.k8s.io
    csinodes.storage.k8s.io
    storageclasses.storage.k8s.io
    volumeattachments.storage.k8s.io
    volumeattributesclasses.storage.k8s.io
recorded: v1.34.3
