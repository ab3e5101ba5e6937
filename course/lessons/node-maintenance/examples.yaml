cordon:
  setup: |
    kubectl create deployment web --image=nginx:1.27 --replicas=3
    sleep 10
  run: |
    kubectl cordon worker-1
    kubectl get node worker-1
    kubectl get pods -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,NODE:.spec.nodeName
  shows: ["Ready,SchedulingDisabled", Running worker-1]

drain:
  run: |
    kubectl drain worker-1 --ignore-daemonsets
    sleep 10
    kubectl get pods -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,NODE:.spec.nodeName
  shows: [evicting pod default/web, node/worker-1 drained]
  lacks: Running worker-1

budget:
  setup: kubectl uncordon worker-1
  files:
    budget.yaml: |
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata:
        name: web
      spec:
        minAvailable: 2
        selector:
          matchLabels: {app: web}
  run: |
    kubectl apply -f budget.yaml
    kubectl get pdb web
  shows: web 2 N/A 1

blocked:
  run: |
    kubectl patch pdb web -p '{"spec":{"minAvailable":3}}'
    kubectl drain worker-3 --ignore-daemonsets --timeout=3s
  fails: would violate the pod's disruption budget
  shows: node/worker-3 cordoned

static-pod:
  fresh: true
  files:
    agent.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: agent
      spec:
        containers:
          - name: nginx
            image: nginx:1.27
  run: |
    cat agent.yaml | ssh worker-2 'cat > /etc/kubernetes/manifests/agent.yaml'
    sleep 30
    kubectl delete pod agent-worker-2
    sleep 30
    kubectl get pods
  shows: [deleted, agent-worker-2 1/1 Running 0]
