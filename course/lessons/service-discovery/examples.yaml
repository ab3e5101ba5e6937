variables:
  setup: |
    kubectl create namespace shop
    kubectl create deployment web -n shop --image=nginx:1.27 --replicas=2
  files:
    service.yaml: |
      apiVersion: v1
      kind: Service
      metadata:
        name: web
        namespace: shop
      spec:
        selector:
          app: web
        ports:
          - name: http
            port: 80
  run: |
    kubectl run early -n shop --image=busybox:1.36 -- sleep 3600
    sleep 10
    kubectl apply -f service.yaml
    kubectl run late -n shop --image=busybox:1.36 -- sleep 3600
    sleep 10
    kubectl exec -n shop early -- sh -c 'echo "early: [$WEB_SERVICE_HOST]"'
    kubectl exec -n shop late -- sh -c 'echo "late: [$WEB_SERVICE_HOST]"'
  shows: ["early: []", "late: [10."]

resolv-conf:
  run: kubectl exec -n shop early -- cat /etc/resolv.conf
  shows: [search shop.svc.cluster.local svc.cluster.local cluster.local, nameserver 10.96.0.10, "ndots:5"]

other-namespace:
  setup: |
    kubectl create namespace billing
    kubectl run client -n billing --image=busybox:1.36 -- sleep 3600
    sleep 10
  run: |
    kubectl exec -n billing client -- wget -qO- web
    kubectl exec -n billing client -- wget -qO- web.shop | grep title
  fails: bad address 'web'
  shows: Welcome to nginx!

records:
  setup: kubectl expose deployment web -n shop --name=web-pods --port=80 --cluster-ip=None
  run: |
    kubectl exec -n shop early -- nslookup -type=A web.shop.svc.cluster.local | grep -A1 Name
    kubectl exec -n shop early -- nslookup -type=A web-pods.shop.svc.cluster.local | grep -A1 Name
    kubectl exec -n shop early -- nslookup -type=SRV _http._tcp.web.shop.svc.cluster.local | grep service
  shows: ["Address: 10.244.", 80 web.shop.svc.cluster.local]

host-alias:
  files:
    pod.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: importer
      spec:
        hostAliases:
          - ip: 192.0.2.10
            hostnames: [mainframe.example]
        containers:
          - name: importer
            image: busybox:1.36
            command: [sleep, "3600"]
  run: |
    kubectl apply -f pod.yaml
    sleep 10
    kubectl exec importer -- tail -n 2 /etc/hosts
  shows: [192.0.2.10, mainframe.example]
