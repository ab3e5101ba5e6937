update:
  files:
    web.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        replicas: 4
        strategy:
          rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
              - name: nginx
                image: nginx:1.27
  run: |
    kubectl apply -f web.yaml
    sleep 30
    kubectl set image deployment/web nginx=nginx:1.28
    sleep 30
    kubectl get replicasets
  shows: [0 0 0 60s, 4 4 4 30s]

bad-image:
  run: |
    kubectl set image deployment/web nginx=nginx:1.288
    sleep 610
    kubectl get pods
    kubectl rollout status deployment/web
  shows: [ImagePullBackOff, 1/1 Running]
  fails: exceeded its progress deadline

undo:
  run: |
    kubectl rollout undo deployment/web
    kubectl rollout status deployment/web
    kubectl rollout history deployment/web
  shows: [successfully rolled out, 4 <none>]
  lacks: 2 <none>

pause:
  run: |
    kubectl rollout pause deployment/web
    kubectl set env deployment/web THEME=dark
    kubectl set resources deployment/web --requests=cpu=100m
    kubectl get deployment web
    kubectl rollout resume deployment/web
    sleep 30
    kubectl get deployment web
  shows: [web 4/4 0 4, web 4/4 4 4]
