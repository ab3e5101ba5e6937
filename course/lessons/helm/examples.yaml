two-releases:
  files:
    chart.sh: |
      cat <<END
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: $1-web
      spec:
        replicas: ${2:-1}
        selector:
          matchLabels: {release: $1}
        template:
          metadata:
            labels: {release: $1}
          spec:
            containers:
              - name: web
                image: nginx:1.27
      END
  run: |
    sh chart.sh blog | kubectl apply -f -
    sh chart.sh shop 3 | kubectl apply -f -
    sleep 20
    kubectl get deployments
  shows: [blog-web 1/1, shop-web 3/3]

undo-is-partial:
  setup: |
    kubectl create configmap shop-settings --from-literal=MODE=old
    kubectl set env deployment/shop-web --from=configmap/shop-settings
    kubectl rollout status deployment/shop-web
  run: |
    kubectl patch configmap shop-settings -p '{"data":{"MODE":"new"}}'
    kubectl set image deployment/shop-web web=nginx:1.28
    sleep 30
    kubectl rollout undo deployment/shop-web
    sleep 30
    kubectl get deployment shop-web -o jsonpath='{..image}{"\n"}'
    kubectl exec deployment/shop-web -- printenv MODE
  shows: ["nginx:1.27", new]
  lacks: old
