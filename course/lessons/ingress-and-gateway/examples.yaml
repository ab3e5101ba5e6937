two-paths:
  setup: |
    kubectl create deployment store --image=hashicorp/http-echo:1.0 -- /http-echo -text=store
    kubectl create deployment api --image=hashicorp/http-echo:1.0 -- /http-echo -text=api
    kubectl expose deployment store --port=80 --target-port=5678
    kubectl expose deployment api --port=80 --target-port=5678
  files:
    ingress.yaml: |
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: shop
      spec:
        ingressClassName: nginx
        rules:
          - host: shop.example
            http:
              paths:
                - path: /
                  pathType: Prefix
                  backend:
                    service: {name: store, port: {number: 80}}
                - path: /api
                  pathType: Prefix
                  backend:
                    service: {name: api, port: {number: 80}}
  run: |
    kubectl apply -f ingress.yaml
    sleep 60
    kubectl get ingress shop
  shows: shop nginx shop.example 203.0.113.1

requests:
  run: |
    curl -s -H 'Host: shop.example' 203.0.113.1/basket
    curl -s -H 'Host: shop.example' 203.0.113.1/api/orders
    curl -s -H 'Host: shop.example' 203.0.113.1/apidocs
    curl -s -H 'Host: blog.example' 203.0.113.1/api | grep title
  shows: [store, api, 404 Not Found]

no-controller:
  run: |
    kubectl patch ingress shop -p '{"spec":{"ingressClassName":"traefik"}}'
    sleep 10
    curl -s -H 'Host: shop.example' 203.0.113.1/basket | grep title
  shows: [shop patched, 404 Not Found]
