about: A Deployment names a claim that is missing, then one of a class that does not exist, and is mended.
files:
  app.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: notes
    spec:
      replicas: 1
      selector:
        matchLabels: {app: notes}
      template:
        metadata:
          labels: {app: notes}
        spec:
          terminationGracePeriodSeconds: 2
          containers:
          - name: app
            image: busybox:1.36
            command: [sh, -c, 'echo started >> /data/log; sleep 3600']
            volumeMounts:
            - {name: data, mountPath: /data}
          volumes:
          - name: data
            persistentVolumeClaim: {claimName: notes-data}
  pvc.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: notes-data
    spec:
      storageClassName: gp2
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 500Mi}
steps:
- run: kubectl apply -f app.yaml
  stdout: |
    deployment.apps/notes created
- sleep 4
- run: kubectl get pods
  stdout: |
    NAME                     READY   STATUS    RESTARTS   AGE
    notes-6d99cf8cfd-6khhc   0/1     Pending   0          6s
- run: kubectl describe pod -l app=notes | grep -A10 Events
  stdout: |
    Events:
      Type     Reason            Age   From               Message
      ----     ------            ----  ----               -------
      Warning  FailedScheduling  7s    default-scheduler  0/4 nodes are available: persistentvolumeclaim "notes-data" not found. not found
- run: kubectl apply -f pvc.yaml
  stdout: |
    persistentvolumeclaim/notes-data created
- sleep 6
- run: kubectl describe pvc notes-data
  stdout: |
    Name:          notes-data
    Namespace:     default
    StorageClass:  gp2
    Status:        Pending
    Volume:
    Labels:        <none>
    Annotations:   <none>
    Finalizers:    [kubernetes.io/pvc-protection]
    Capacity:
    Access Modes:
    VolumeMode:    Filesystem
    Used By:       notes-6d99cf8cfd-6khhc
    Events:
      Type     Reason              Age              From                         Message
      ----     ------              ----             ----                         -------
      Warning  ProvisioningFailed  1s (x2 over 6s)  persistentvolume-controller  storageclass.storage.k8s.io "gp2" not found
- run: kubectl get pods -o jsonpath='{.items[0].status.conditions[0].message}'
  stdout: |
    0/4 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found
- run: sed -i 's/gp2/standard/' pvc.yaml; kubectl apply -f pvc.yaml
  exit: 1
  stderr: |+
    The PersistentVolumeClaim "notes-data" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
    @@ -10,7 +10,7 @@
       }
      },
      "VolumeName": "",
    - "StorageClassName": "gp2",
    + "StorageClassName": "standard",
      "VolumeMode": "Filesystem",
      "DataSource": null,
      "DataSourceRef": null,

- run: kubectl replace --force -f pvc.yaml
  stdout: |
    persistentvolumeclaim "notes-data" deleted from default namespace
    persistentvolumeclaim/notes-data replaced
- sleep 20
- run: kubectl get pvc,pods
  stdout: |
    NAME                               STATUS   VOLUME                                     CAPACITY   ACCESS MODES   STORAGECLASS   VOLUMEATTRIBUTESCLASS   AGE
    persistentvolumeclaim/notes-data   Bound    pvc-0f25263c-e833-4ae8-ae88-b1c34a359c6f   500Mi      RWO            standard       <unset>                 21s

    NAME                         READY   STATUS    RESTARTS   AGE
    pod/notes-6d99cf8cfd-6khhc   1/1     Running   0          44s
- run: kubectl exec deploy/notes -- cat /data/log
  stdout: |
    started
- run: kubectl rollout restart deploy/notes
  stdout: |
    deployment.apps/notes restarted
- sleep 12
- run: kubectl exec deploy/notes -- cat /data/log
  stdout: |
    started
    started
- run: kubectl scale deploy notes --replicas=3
  stdout: |
    deployment.apps/notes scaled
- sleep 8
- run: kubectl get pods -o jsonpath='{range .items[*]}{.spec.nodeName}{"\n"}{end}' | sort -u | wc -l
  stdout: |
    3
- run: kubectl get pv -o custom-columns=CLAIM:.spec.claimRef.name,SIZE:.spec.capacity.storage,POLICY:.spec.persistentVolumeReclaimPolicy,STATUS:.status.phase
  stdout: |
    CLAIM        SIZE    POLICY   STATUS
    notes-data   500Mi   Delete   Bound
- run: kubectl delete -f app.yaml -f pvc.yaml
  stdout: |
    deployment.apps "notes" deleted from default namespace
    persistentvolumeclaim "notes-data" deleted from default namespace
- sleep 8
- run: kubectl get pv,pvc
  stderr: |
    No resources found
recorded: v1.34.3
