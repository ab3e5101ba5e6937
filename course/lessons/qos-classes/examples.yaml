three-pods:
  files:
    pods.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: cache
      spec:
        containers:
          - name: redis
            image: redis:7
            resources:
              limits: {cpu: 500m, memory: 512Mi}
      ---
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
      spec:
        containers:
          - name: nginx
            image: nginx:1.27
            resources:
              requests: {cpu: 100m, memory: 128Mi}
              limits: {cpu: 500m, memory: 512Mi}
      ---
      apiVersion: v1
      kind: Pod
      metadata:
        name: report
      spec:
        containers:
          - name: report
            image: busybox:1.36
            command: [sleep, "3600"]
  run: |
    kubectl apply -f pods.yaml
    kubectl get pods -o custom-columns=NAME:.metadata.name,QOS:.status.qosClass
  shows: [cache Guaranteed, report BestEffort, web Burstable]

copied-requests:
  run: kubectl get pod cache -o jsonpath='{.spec.containers[0].resources.requests}'
  shows: '{"cpu":"500m","memory":"512Mi"}'

with-helper:
  files:
    cache-2.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: cache-2
      spec:
        containers:
          - name: redis
            image: redis:7
            resources:
              limits: {cpu: 500m, memory: 512Mi}
          - name: helper
            image: busybox:1.36
            command: [sleep, "3600"]
  run: |
    kubectl apply -f cache-2.yaml
    kubectl get pod cache-2 -o jsonpath='{.status.qosClass}'
  shows: Burstable
  lacks: Guaranteed

ask-for-a-class:
  fresh: true
  setup: kubectl create namespace shop
  files:
    vip.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: vip
        namespace: shop
      spec:
        qosClass: Guaranteed
        containers:
          - name: nginx
            image: nginx:1.27
  run: kubectl apply -f vip.yaml
  fails: unknown field "spec.qosClass"
