list-taints:
  run: kubectl get nodes -o custom-columns='NAME:.metadata.name,KEY:.spec.taints[*].key,EFFECT:.spec.taints[*].effect'
  shows: control-plane node-role.kubernetes.io/control-plane NoSchedule

no-schedule:
  setup: |
    kubectl create deployment web --image=nginx:1.27 --replicas=3
    sleep 10
  run: |
    kubectl taint node worker-3 team=analytics:NoSchedule
    kubectl scale deployment web --replicas=7
    kubectl get pods --no-headers -o custom-columns=NODE:.spec.nodeName | sort | uniq -c
  shows: 1 worker-3

toleration:
  files:
    analytics.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: analytics
      spec:
        replicas: 6
        selector:
          matchLabels: {app: analytics}
        template:
          metadata:
            labels: {app: analytics}
          spec:
            tolerations:
              - {key: team, operator: Equal, value: analytics, effect: NoSchedule}
            containers:
              - name: redis
                image: redis:7
  run: |
    kubectl apply -f analytics.yaml
    kubectl get pods -l app=analytics --no-headers -o custom-columns=NODE:.spec.nodeName | sort | uniq -c
  shows: [worker-1, worker-2, worker-3]

dedicated:
  run: |
    kubectl label node worker-3 team=analytics
    kubectl patch deployment analytics -p '{"spec":{"template":{"spec":{"nodeSelector":{"team":"analytics"}}}}}'
    sleep 60
    kubectl get pods -l app=analytics --no-headers -o custom-columns=NODE:.spec.nodeName | sort | uniq -c
  shows: 6 worker-3
  lacks: [worker-1, worker-2]

no-execute:
  run: |
    kubectl taint node worker-3 team=analytics:NoExecute
    sleep 30
    kubectl get pods --no-headers -o custom-columns=APP:.metadata.labels.app,NODE:.spec.nodeName | sort | uniq -c
  shows: 6 analytics <none>
  lacks: web worker-3
