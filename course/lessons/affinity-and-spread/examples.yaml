node-selector:
  files:
    db.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: db
      spec:
        nodeSelector:
          disk: ssd
        containers:
          - name: redis
            image: redis:7
  run: |
    kubectl apply -f db.yaml
    sleep 10
    kubectl get pod db -o custom-columns=STATUS:.status.phase,NODE:.spec.nodeName
    kubectl label node worker-3 disk=ssd
    sleep 15
    kubectl get pod db -o custom-columns=STATUS:.status.phase,NODE:.spec.nodeName
  shows: [Pending <none>, Running worker-3]

node-affinity:
  files:
    report.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: report
      spec:
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
                - matchExpressions:
                    - {key: disk, operator: DoesNotExist}
            preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                preference:
                  matchExpressions:
                    - {key: topology.kubernetes.io/zone, operator: In, values: [zone-c]}
        containers:
          - name: report
            image: busybox:1.36
            command: [sleep, "3600"]
  run: |
    kubectl apply -f report.yaml
    sleep 10
    kubectl get pod report -o custom-columns=STATUS:.status.phase,NODE:.spec.nodeName
  shows: Running
  lacks: worker-3

anti-affinity:
  fresh: true
  files:
    web.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        replicas: 3
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            affinity:
              podAntiAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  - topologyKey: topology.kubernetes.io/zone
                    labelSelector:
                      matchLabels: {app: web}
            containers:
              - name: nginx
                image: nginx:1.27
  run: |
    kubectl apply -f web.yaml
    sleep 10
    kubectl get pods -o custom-columns=STATUS:.status.phase,NODE:.spec.nodeName
  shows: [Running worker-3, Pending <none>]

spread:
  fresh: true
  files:
    web.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        replicas: 6
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            topologySpreadConstraints:
              - maxSkew: 1
                topologyKey: topology.kubernetes.io/zone
                whenUnsatisfiable: DoNotSchedule
                labelSelector:
                  matchLabels: {app: web}
            containers:
              - name: nginx
                image: nginx:1.27
  run: |
    kubectl apply -f web.yaml
    kubectl get pods --no-headers -o custom-columns=NODE:.spec.nodeName | sort | uniq -c
  shows: 3 worker-3
