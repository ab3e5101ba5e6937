classes:
  run: |
    kubectl create priorityclass customer-facing --value=1000
    kubectl get priorityclasses -o custom-columns=NAME:.metadata.name,VALUE:.value
  shows: [customer-facing 1000, system-cluster-critical 2000000000, system-node-critical 2000001000]

preemption:
  setup: |
    kubectl create deployment training --image=busybox:1.36 --replicas=0 -- sleep 36000
    kubectl set resources deployment training --requests=cpu=1500m
    kubectl scale deployment training --replicas=3
    sleep 10
  files:
    checkout.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: checkout
      spec:
        priorityClassName: customer-facing
        containers:
          - name: nginx
            image: nginx:1.27
            resources:
              requests: {cpu: "1"}
  run: |
    kubectl apply -f checkout.yaml
    sleep 60
    kubectl get pods -o custom-columns=NAME:.metadata.name,PRIORITY:.spec.priority,STATUS:.status.phase
    kubectl get events --field-selector reason=Preempted -o custom-columns=REASON:.reason,POD:.involvedObject.name
  shows: [checkout 1000 Running, 0 Pending, Preempted training]

other-scheduler:
  fresh: true
  files:
    trainer.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: trainer
      spec:
        schedulerName: batch
        containers:
          - name: trainer
            image: busybox:1.36
            command: [sleep, "3600"]
  run: |
    kubectl apply -f trainer.yaml
    sleep 60
    kubectl describe pod trainer | grep -E '^(Status|Events):'
  shows: ["Status: Pending", "Events: <none>"]

gpu:
  fresh: true
  files:
    gpus.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: half
      spec:
        containers:
          - name: trainer
            image: busybox:1.36
            resources:
              limits: {nvidia.com/gpu: 500m}
      ---
      apiVersion: v1
      kind: Pod
      metadata:
        name: whole
      spec:
        containers:
          - name: trainer
            image: busybox:1.36
            resources:
              limits: {nvidia.com/gpu: 1}
  run: |
    kubectl apply -f gpus.yaml
    kubectl get events --field-selector reason=FailedScheduling -o custom-columns=MESSAGE:.message
  fails: must be an integer
  shows: [pod/whole created, 3 Insufficient nvidia.com/gpu]
