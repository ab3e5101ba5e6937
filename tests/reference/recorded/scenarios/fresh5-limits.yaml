about: A LimitRange fills in and bounds what containers ask for.
files:
  range.yaml: |
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: sizes
    spec:
      limits:
      - type: Container
        min: {memory: 32Mi}
        max: {memory: 512Mi}
        defaultRequest: {cpu: 50m}
  big.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: big
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          limits: {memory: 1Gi, cpu: 100m}
steps:
- run: kubectl create -f range.yaml; kubectl describe limits
  stdout: |
    limitrange/sizes created
    Name:       sizes
    Namespace:  default
    Type        Resource  Min   Max    Default Request  Default Limit  Max Limit/Request Ratio
    ----        --------  ---   ---    ---------------  -------------  -----------------------
    Container   memory    32Mi  512Mi  512Mi            512Mi          -
    Container   cpu       -     -      50m              -              -
- run: kubectl apply -f big.yaml
  exit: 1
  stderr: |
    Error from server (Forbidden): error when creating "big.yaml": pods "big" is forbidden: maximum memory usage per Container is 512Mi, but limit is 1Gi
- run: sed 's/1Gi/256MB/' big.yaml | kubectl apply -f -
  exit: 1
  stderr: |
    Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'
- run: sed 's/1Gi/256m/' big.yaml | kubectl apply -f -
  exit: 1
  stderr: |
    Warning: spec.containers[0].resources.limits[memory]: fractional byte value "256m" is invalid, must be an integer
    Warning: spec.containers[0].resources.requests[memory]: fractional byte value "256m" is invalid, must be an integer
    Error from server (Forbidden): error when creating "STDIN": pods "big" is forbidden: minimum memory usage per Container is 32Mi, but request is 256m
- run: kubectl run small --image=nginx:1.27; kubectl get pod small -o jsonpath='{.spec.containers[0].resources}'
  stdout: |
    pod/small created
    {"limits":{"memory":"512Mi"},"requests":{"cpu":"50m","memory":"512Mi"}}
- run: kubectl get pod small -o jsonpath='{.status.qosClass} {.metadata.annotations}'
  stdout: |
    Burstable {"kubernetes.io/limit-ranger":"LimitRanger plugin set: cpu, memory request for container small; memory limit for container small"}
- run: kubectl run req --image=nginx:1.27 --requests=cpu=100m
  exit: 1
  stderr: |
    error: unknown flag: --requests
    See 'kubectl run --help' for usage.
- run: kubectl set resources -f big.yaml --local --limits=memory=128Mi -o yaml
  stdout: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: big
    spec:
      containers:
      - image: nginx:1.27
        name: app
        resources:
          limits:
            cpu: 100m
            memory: 128Mi
    status: {}
- run: kubectl top pod small
  exit: 1
  stderr: |
    error: Metrics API not available
- run: kubectl create priorityclass high --value=2000000000
  exit: 1
  stderr: |
    error: failed to create priorityclass: PriorityClass.scheduling.k8s.io "high" is invalid: value: Forbidden: maximum allowed value of a user defined priority is 1000000000
- run: kubectl create pc high --value=1000 --description='For the shop'; kubectl describe pc high
  stdout: |
    priorityclass.scheduling.k8s.io/high created
    Name:              high
    Value:             1000
    GlobalDefault:     false
    PreemptionPolicy:  PreemptLowerPriority
    Description:       For the shop
    Annotations:       <none>
    Events:            <none>
- run: kubectl get pc --sort-by=.value
  stdout: |
    NAME                      VALUE        GLOBAL-DEFAULT   AGE   PREEMPTIONPOLICY
    high                      1000         false            0s    PreemptLowerPriority
    system-cluster-critical   2000000000   false            6s    PreemptLowerPriority
    system-node-critical      2000001000   false            6s    PreemptLowerPriority
recorded: v1.34.3
