four-pods:
  files:
    encoder.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: encoder
      spec:
        replicas: 4
        selector:
          matchLabels: {app: encoder}
        template:
          metadata:
            labels: {app: encoder}
          spec:
            containers:
              - name: encoder
                image: busybox:1.36
                command: [sleep, "3600"]
                resources:
                  requests: {cpu: 1200m}
  run: |
    kubectl apply -f encoder.yaml
    sleep 60
    kubectl get pods -o custom-columns=STATUS:.status.phase,NODE:.spec.nodeName
  shows: [Running worker-1, Running worker-2, Running worker-3, Pending <none>]

why-pending:
  run: kubectl get events --field-selector reason=FailedScheduling -o custom-columns=MESSAGE:.message
  shows: [0/4 nodes are available, 3 Insufficient cpu, untolerated taint]

booked-and-used:
  run: |
    kubectl describe node worker-1 | grep -A 4 'Allocated resources'
    kubectl top node worker-1
  shows: [Requests, CPU(cores)]

smaller-requests:
  run: |
    kubectl set resources deployment encoder --requests=cpu=200m --limits=cpu=2
    sleep 90
    kubectl get pods -o custom-columns=STATUS:.status.phase,NODE:.spec.nodeName
  shows: Running
  lacks: Pending
