one-bad-pod:
  setup: |
    kubectl run stock-1 --image=hashicorp/http-echo:1.0 --labels=app=stock -- -text='200 from stock-1'
    kubectl run stock-2 --image=hashicorp/http-echo:1.0 --labels=app=stock -- -text='200 from stock-2'
    kubectl run stock-3 --image=hashicorp/http-echo:1.0 --labels=app=stock -- -text='500 from stock-3' -status-code=500
    kubectl create service clusterip stock --tcp=80:5678
    kubectl run checkout --image=curlimages/curl:8.11.1 --command -- sleep 3600
    sleep 10
  run: |
    kubectl get pods -l app=stock
    kubectl exec checkout -- sh -c 'for i in $(seq 12); do curl -s stock; done'
  shows: [stock-3 1/1 Running, 500 from stock-3]
