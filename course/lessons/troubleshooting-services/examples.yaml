the-name:
  setup: |
    kubectl create namespace shop
    kubectl create namespace front
    kubectl create deployment orders -n shop --image=nginx:1.27 --replicas=2
    kubectl expose deployment orders -n shop --port=80 --target-port=8080 --selector=app=order
    kubectl run client -n front --image=busybox:1.36 -- sleep 3600
    kubectl apply -f - <<END
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: orders, namespace: shop}
    spec:
      podSelector:
        matchLabels: {app: orders}
      ingress:
        - from:
            - namespaceSelector:
                matchLabels: {kubernetes.io/metadata.name: front}
              podSelector:
                matchLabels: {role: frontend}
    END
    sleep 10
  run: |
    kubectl exec -n front client -- wget -qO- -T 3 orders
    kubectl get services -A --field-selector metadata.name=orders
  fails: bad address 'orders'
  shows: shop orders ClusterIP

the-selector:
  run: |
    kubectl exec -n front client -- wget -qO- -T 3 orders.shop
    kubectl describe service orders -n shop | grep -E 'Selector|Endpoints'
    kubectl get pods -n shop --show-labels
  fails: Connection refused
  shows: ["Selector: app=order", "app=orders,"]
  lacks: 10.244.

the-policy:
  run: |
    kubectl set selector service orders -n shop app=orders
    kubectl exec -n front client -- wget -qO- -T 3 orders.shop
    kubectl describe networkpolicy -n shop | grep -A8 Spec
  fails: timed out
  shows: role=frontend

the-port:
  run: |
    kubectl label pod client -n front role=frontend
    kubectl exec -n front client -- wget -qO- -T 3 orders.shop
    kubectl describe service orders -n shop | grep Endpoints
    kubectl exec -n shop deploy/orders -- curl -s localhost:80 | grep title
  fails: Connection refused
  shows: [":8080", Welcome to nginx!]

working:
  run: |
    kubectl patch service orders -n shop -p '{"spec":{"ports":[{"port":80,"targetPort":80}]}}'
    kubectl exec -n front client -- wget -qO- -T 3 orders.shop | grep title
  shows: Welcome to nginx!
