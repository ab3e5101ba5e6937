generous:
  files:
    web.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        replicas: 4
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
              - name: nginx
                image: nginx:1.27
                resources:
                  requests: {cpu: 1500m}
  run: |
    kubectl apply -f web.yaml
    sleep 90
    kubectl get pods
  shows: [Running, Pending]

used:
  run: kubectl top pods
  shows: CPU(cores)

rightsized:
  run: |
    kubectl set resources deployment web --requests=cpu=100m
    sleep 60
    kubectl get deployment web
  shows: web 4/4
