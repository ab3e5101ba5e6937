exec:
  setup: |
    kubectl run shop --image=nginx:1.27 --env=CURRENCY=USD
    kubectl run prices --image=hashicorp/http-echo:1.0 -- -text='tea: 3.20'
    sleep 20
  run: kubectl exec shop -- printenv CURRENCY
  shows: USD

lost-edit:
  run: |
    kubectl exec shop -- sh -c 'echo GBP > /etc/currency; cat /etc/currency'
    kubectl exec shop -- sh -c 'kill 1'
    sleep 20
    kubectl get pod shop
    kubectl exec shop -- cat /etc/currency
  shows: 1/1 Running 1
  fails: No such file or directory

port-forward:
  run: |
    kubectl port-forward pod/prices 8080:5678 &
    sleep 1
    curl -s localhost:8080
  shows: "tea: 3.20"

no-shell:
  run: kubectl exec prices -- sh
  fails: not found in $PATH

debug:
  run: |
    kubectl debug prices --image=busybox:1.36 --profile=general -c debugger -- wget -qO- localhost:5678
    sleep 10
    kubectl logs prices -c debugger
  shows: "tea: 3.20"

what-remains:
  run: |
    kubectl get pod prices
    kubectl get pod prices -o jsonpath='{.spec.ephemeralContainers[*].name}'
  shows: [1/1 Running 0, debugger]
