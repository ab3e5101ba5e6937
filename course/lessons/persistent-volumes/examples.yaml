claim:
  files:
    claim.yaml: |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: orders
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
  run: |
    kubectl get storageclass
    kubectl apply -f claim.yaml
    kubectl get pvc orders
  shows: [standard (default), WaitForFirstConsumer, orders Pending]

first-pod:
  files:
    db.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: db
      spec:
        containers:
          - name: db
            image: busybox:1.36
            command: [sleep, "3600"]
            volumeMounts:
              - {name: data, mountPath: /data}
        volumes:
          - name: data
            persistentVolumeClaim: {claimName: orders}
  run: |
    kubectl apply -f db.yaml
    sleep 10
    kubectl get pvc orders -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,VOLUME:.spec.volumeName
  shows: orders Bound pvc-

second-pod:
  run: |
    kubectl exec db -- sh -c 'echo two teapots > /data/order-1'
    kubectl delete pod db
    kubectl apply -f db.yaml
    sleep 10
    kubectl exec db -- cat /data/order-1
  shows: two teapots

delete-claim:
  run: |
    kubectl delete pod db
    kubectl delete pvc orders
    sleep 10
    kubectl get pv
  shows: No resources found

retain:
  run: |
    kubectl apply -f claim.yaml -f db.yaml
    sleep 10
    volume=$(kubectl get pvc orders -o jsonpath='{.spec.volumeName}')
    kubectl patch pv $volume -p '{"spec": {"persistentVolumeReclaimPolicy": "Retain"}}'
    kubectl delete -f db.yaml -f claim.yaml
    sleep 10
    kubectl get pv -o custom-columns=STATUS:.status.phase,CLAIM:.spec.claimRef.name
  shows: Released orders
