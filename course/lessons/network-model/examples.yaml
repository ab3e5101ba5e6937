three-addresses:
  setup: |
    kubectl create namespace other
    kubectl run web-1 --image=nginx:1.27 --overrides='{"spec":{"nodeName":"worker-1"}}'
    kubectl run web-2 --image=nginx:1.27 --overrides='{"spec":{"nodeName":"worker-1"}}'
    kubectl run client -n other --image=busybox:1.36 --overrides='{"spec":{"nodeName":"worker-3"}}' -- sleep 3600
    sleep 10
  run: kubectl get pods -A -l run -o custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,NODE:.spec.nodeName,IP:.status.podIP
  shows: [default web-1 worker-1 10.244., default web-2 worker-1 10.244., other client worker-3 10.244.]

across-nodes:
  run: |
    IP=$(kubectl get pod web-1 -o jsonpath='{.status.podIP}')
    kubectl exec -n other client -- wget -qO- $IP | grep title
    kubectl logs web-1 --tail=1
  shows: [Welcome to nginx!, 10.244.3.]

three-ranges:
  run: |
    kubectl get node worker-1 -o custom-columns=NODE:.metadata.name,ADDRESS:.status.addresses[0].address
    kubectl get pod web-1 -o custom-columns=POD:.metadata.name,ADDRESS:.status.podIP
    kubectl get service kubernetes -o custom-columns=SERVICE:.metadata.name,ADDRESS:.spec.clusterIP
  shows: [worker-1 172.18., web-1 10.244., kubernetes 10.96.0.1]
