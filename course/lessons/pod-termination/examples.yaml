two-pods:
  files:
    pods.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: polite
      spec:
        containers:
          - name: app
            image: busybox:1.36
            command: [sh, -c, "trap 'exit 0' TERM; while true; do sleep 1; done"]
      ---
      apiVersion: v1
      kind: Pod
      metadata:
        name: deaf
      spec:
        containers:
          - name: app
            image: busybox:1.36
            command: [sleep, "3600"]
  run: |
    kubectl apply -f pods.yaml
    sleep 5
    kubectl delete -f pods.yaml --wait=false
    sleep 10
    kubectl get pods
    sleep 25
    kubectl get pods
  shows: [deaf 1/1 Terminating, No resources found]
  lacks: polite 1/1

hooks:
  files:
    web.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
        labels: {app: web}
      spec:
        containers:
          - name: nginx
            image: nginx:1.27
            lifecycle:
              postStart:
                exec:
                  command: [sh, -c, "echo open for business > /usr/share/nginx/html/index.html"]
              preStop:
                sleep: {seconds: 10}
  run: |
    kubectl apply -f web.yaml
    kubectl wait --for=condition=Ready pod/web
    kubectl exec web -- curl -s localhost
  shows: open for business

sleeping:
  run: |
    kubectl expose pod web --port=80
    kubectl delete pod web --wait=false
    sleep 3
    kubectl get endpointslices -l kubernetes.io/service-name=web -o jsonpath='{.items[0].endpoints[0].conditions}{"\n"}'
    kubectl exec web -- curl -s localhost
  shows: ['"ready":false', '"terminating":true', open for business]
