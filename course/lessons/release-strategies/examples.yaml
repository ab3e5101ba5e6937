blue-is-live:
  setup: kubectl run client --image=busybox:1.36 -- sleep 3600
  files:
    shop.yaml: |
      apiVersion: v1
      kind: Service
      metadata:
        name: shop
      spec:
        selector: {app: shop, track: blue}
        ports:
          - {port: 80, targetPort: 5678}
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: blue
      spec:
        replicas: 3
        selector:
          matchLabels: {app: shop, track: blue}
        template:
          metadata:
            labels: {app: shop, track: blue}
          spec:
            containers:
              - {name: web, image: "hashicorp/http-echo:1.0", args: [-text=v1]}
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: green
      spec:
        replicas: 3
        selector:
          matchLabels: {app: shop, track: green}
        template:
          metadata:
            labels: {app: shop, track: green}
          spec:
            containers:
              - {name: web, image: "hashicorp/http-echo:1.0", args: [-text=v2]}
  run: |
    kubectl apply -f shop.yaml
    sleep 20
    kubectl exec client -- sh -c 'for i in 1 2 3; do wget -qO- shop; done'
  shows: v1
  lacks: v2

switch:
  run: |
    kubectl patch service shop -p '{"spec":{"selector":{"track":"green"}}}'
    sleep 2
    kubectl exec client -- sh -c 'for i in 1 2 3; do wget -qO- shop; done'
  shows: v2
  lacks: v1

canary:
  run: |
    kubectl patch service shop -p '{"spec":{"selector":{"track":null}}}'
    kubectl scale deployment green --replicas=1
    sleep 5
    kubectl exec client -- sh -c 'for i in $(seq 40); do wget -qO- shop; done' | sort | uniq -c
  shows: [v1, v2]

abandon:
  run: |
    kubectl scale deployment green --replicas=0
    sleep 5
    kubectl exec client -- sh -c 'for i in $(seq 40); do wget -qO- shop; done' | sort | uniq -c
  shows: 40 v1
