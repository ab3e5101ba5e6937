stuck-rollout:
  setup: |
    kubectl create deployment web --image=nginx:1.27 --replicas=3
    sleep 10
  run: |
    kubectl set image deployment/web nginx=nginx:1.277
    sleep 720
    kubectl get pods
    kubectl rollout status deployment/web
  fails: exceeded its progress deadline
  shows: [1/1 Running, ImagePullBackOff]

forbidden:
  fresh: true
  setup: |
    kubectl create namespace shop
    kubectl create serviceaccount reporter
    kubectl create role pod-reader --verb=get,list --resource=pods
    kubectl create rolebinding reporter --role=pod-reader --serviceaccount=default:reporter
  run: |
    kubectl get pods -n shop --as=system:serviceaccount:default:reporter
    kubectl auth can-i list pods -n default --as=system:serviceaccount:default:reporter
  fails: cannot list resource "pods" in API group "" in the namespace "shop"
  shows: "yes"

unbound-claim:
  setup: |
    kubectl apply -f - <<END
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec:
      storageClassName: fast
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 1Gi}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: db}
    spec:
      containers:
        - name: redis
          image: redis:7
          volumeMounts:
            - {name: data, mountPath: /data}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
    END
    sleep 20
  run: |
    kubectl describe pod db | grep Warning
    kubectl describe pvc data | grep Warning
    kubectl get storageclass -o name
  shows: [unbound immediate PersistentVolumeClaims, '"fast" not found', standard]

silent-node:
  fresh: true
  setup: |
    kubectl cordon worker-2 worker-3
    kubectl create deployment api --image=nginx:1.27
    sleep 10
    kubectl uncordon worker-2 worker-3
  run: |
    ssh worker-1 sudo systemctl stop kubelet
    sleep 60
    kubectl get node worker-1
    kubectl describe node worker-1 | grep -A1 Taints
    kubectl get pods
  shows: [worker-1 NotReady, node.kubernetes.io/unreachable, Running]

replaced:
  run: |
    sleep 310
    kubectl get pods -o wide
  shows: [Terminating, Running, worker-1]
