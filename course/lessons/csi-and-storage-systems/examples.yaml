no-driver:
  files:
    fast.yaml: |
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: fast
      provisioner: ebs.csi.aws.com
      parameters:
        type: gp3
      ---
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: orders
      spec:
        storageClassName: fast
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
  run: |
    kubectl apply -f fast.yaml
    sleep 60
    kubectl get pvc orders
  shows: [storageclass.storage.k8s.io/fast created, orders Pending]

why-pending:
  run: kubectl describe pvc orders | grep ExternalProvisioning
  shows: external provisioner 'ebs.csi.aws.com'
