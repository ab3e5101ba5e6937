ask-for-three:
  run: |
    kubectl create deployment shop --image=nginx:1.27 --replicas=3
    sleep 30
    kubectl get pods
  shows: [deployment.apps/shop created, 1/1 Running 0 30s]

delete-one:
  run: |
    first=$(kubectl get pods -o name | head -n 1)
    kubectl delete $first
    sleep 5
    kubectl get pods
  shows: [deleted, 1/1 Running 0 5s, 1/1 Running 0 35s]

want-one:
  run: |
    kubectl scale deployment shop --replicas=1
    sleep 5
    kubectl get pods
  shows: [deployment.apps/shop scaled, 1/1 Running]
  lacks: Terminating
