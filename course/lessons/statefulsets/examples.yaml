create:
  files:
    db.yaml: |
      apiVersion: v1
      kind: Service
      metadata:
        name: db
      spec:
        clusterIP: None
        selector: {app: db}
        ports: [{port: 6379}]
      ---
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: db
      spec:
        serviceName: db
        replicas: 3
        selector:
          matchLabels: {app: db}
        template:
          metadata:
            labels: {app: db}
          spec:
            containers:
              - name: redis
                image: redis:7.2
                volumeMounts:
                  - {name: data, mountPath: /data}
        volumeClaimTemplates:
          - metadata:
              name: data
            spec:
              accessModes: [ReadWriteOnce]
              resources:
                requests: {storage: 1Gi}
  run: |
    kubectl apply -f db.yaml
    sleep 30
    kubectl get pods
  shows: [db-0 1/1 Running 0 30s, db-1 1/1 Running, db-2 1/1 Running]
  lacks: db-1 1/1 Running 0 30s

replace:
  run: |
    kubectl exec db-1 -- sh -c 'echo written by db-1 > /data/note'
    kubectl get pod db-1 -o custom-columns=NAME:.metadata.name,IP:.status.podIP
    kubectl delete pod db-1
    sleep 10
    kubectl get pod db-1 -o custom-columns=NAME:.metadata.name,IP:.status.podIP
    kubectl exec db-1 -- cat /data/note
  shows: written by db-1

scale-down:
  run: |
    kubectl scale statefulset db --replicas=1
    sleep 10
    kubectl get pods,pvc -o name
  shows: [pod/db-0, persistentvolumeclaim/data-db-1, persistentvolumeclaim/data-db-2]
  lacks: [pod/db-1, pod/db-2]

partition:
  setup: |
    kubectl scale statefulset db --replicas=3
    sleep 30
  files:
    partition.yaml: |
      spec:
        updateStrategy:
          rollingUpdate: {partition: 2}
  run: |
    kubectl patch statefulset db --patch-file partition.yaml
    kubectl set image statefulset/db redis=redis:7.4
    sleep 30
    kubectl get pods -o custom-columns='NAME:.metadata.name,IMAGE:.spec.containers[0].image'
  shows: [db-0 redis:7.2, db-1 redis:7.2, db-2 redis:7.4]
