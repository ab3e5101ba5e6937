the-nodes:
  run: kubectl get nodes
  shows: [control-plane Ready, worker-1 Ready, worker-2 Ready, worker-3 Ready]

system-pods:
  run: kubectl get pods -n kube-system -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName | grep -E 'kube-proxy|coredns|kubelet'
  shows: [coredns-, kube-proxy-, control-plane, worker-3]
  lacks: kubelet

conditions:
  run: kubectl get node worker-1 -o jsonpath='{range .status.conditions[*]}{.type}={.status}{"\n"}{end}'
  shows: [MemoryPressure=False, DiskPressure=False, PIDPressure=False, Ready=True]

silent-node:
  setup: |
    kubectl create deployment shop --image=nginx:1.27 --replicas=3
    sleep 10
  run: |
    ssh worker-3 systemctl stop kubelet
    sleep 60
    kubectl get node worker-3
    kubectl get pods -o wide
  shows: [worker-3 NotReady, Running, worker-1, worker-2]
  lacks: Terminating

five-minutes-later:
  run: |
    sleep 300
    kubectl get pods -o wide
  shows: [Terminating, Running]
