cluster-ip:
  setup: |
    kubectl create deployment web --image=nginx:1.27 --replicas=2
    kubectl run client --image=busybox:1.36 -- sleep 3600
    sleep 10
  files:
    service.yaml: |
      apiVersion: v1
      kind: Service
      metadata:
        name: web
      spec:
        selector:
          app: web
        ports:
          - port: 8080
            targetPort: 80
  run: |
    kubectl apply -f service.yaml
    kubectl get service web
    kubectl exec client -- wget -qO- web:8080 | grep title
  shows: [web ClusterIP, Welcome to nginx!]

replace-pods:
  run: |
    kubectl describe service web | grep -E '^(IP|Endpoints):'
    kubectl delete pods -l app=web
    sleep 10
    kubectl describe service web | grep -E '^(IP|Endpoints):'
  shows: ["IP:", "Endpoints: 10.244."]

node-port:
  files:
    service.yaml: |
      apiVersion: v1
      kind: Service
      metadata:
        name: web
      spec:
        type: NodePort
        selector:
          app: web
        ports:
          - port: 8080
            targetPort: 80
            nodePort: 30080
  run: |
    kubectl apply -f service.yaml
    for node in worker-1 worker-2 worker-3; do echo "$node $(curl -s $node:30080 | grep title)"; done
  shows: [worker-1 <title>, worker-2 <title>, worker-3 <title>]

load-balancer:
  run: |
    kubectl patch service web -p '{"spec":{"type":"LoadBalancer"}}'
    sleep 10
    kubectl get service web
  shows: [web LoadBalancer, 203.0.113., "8080:30080/TCP"]

not-a-type:
  run: |
    kubectl patch service web -p '{"spec":{"type":"Headless"}}'
  fails: 'supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
