inventory:
  setup: |
    kubectl run web --image nginx:1.27
    kubectl run cache --image redis:7
    kubectl run report --image busybox:1.36 -- sleep 3600
    sleep 10
  run: kubectl get pods -o 'custom-columns=POD:.metadata.name,IMAGES:.spec.containers[*].image'
  shows: ["cache redis:7", "web nginx:1.27"]

digest:
  run: kubectl get pod web -o jsonpath='{.status.containerStatuses[0].imageID}'
  shows: "nginx@sha256:"
