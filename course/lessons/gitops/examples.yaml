find-drift:
  files:
    shop.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: shop
      spec:
        replicas: 2
        selector:
          matchLabels: {app: shop}
        template:
          metadata:
            labels: {app: shop}
          spec:
            containers:
              - name: web
                image: nginx:1.27
  run: |
    kubectl apply -f shop.yaml
    kubectl scale deployment shop --replicas=5
    kubectl diff -f shop.yaml | grep '^[-+] *replicas'
  shows: ["- replicas: 5", "+ replicas: 2"]

correct-drift:
  run: |
    kubectl apply -f shop.yaml
    sleep 20
    kubectl get deployment shop
    kubectl diff -f shop.yaml && echo "in sync"
  shows: [configured, 2/2, in sync]
