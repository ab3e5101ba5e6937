quota:
  setup: kubectl create namespace shop
  files:
    quota.yaml: |
      apiVersion: v1
      kind: ResourceQuota
      metadata:
        name: budget
        namespace: shop
      spec:
        hard:
          requests.cpu: "1"
          pods: "10"
  run: |
    kubectl apply -f quota.yaml
    kubectl run first -n shop --image=nginx:1.27
  fails: must specify requests.cpu

defaults:
  files:
    limits.yaml: |
      apiVersion: v1
      kind: LimitRange
      metadata:
        name: sizes
        namespace: shop
      spec:
        limits:
          - type: Container
            defaultRequest: {cpu: 250m}
            default: {cpu: 500m}
            max: {cpu: "1"}
  run: |
    kubectl apply -f limits.yaml
    kubectl run first -n shop --image=nginx:1.27
    kubectl get pod first -n shop -o jsonpath='{.spec.containers[0].resources}'
  shows: '{"limits":{"cpu":"500m"},"requests":{"cpu":"250m"}}'

above-default:
  files:
    big.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: big
        namespace: shop
      spec:
        containers:
          - name: nginx
            image: nginx:1.27
            resources:
              requests: {cpu: 600m}
  run: kubectl apply -f big.yaml
  fails: must be less than or equal to cpu limit of 500m

over-quota:
  run: |
    kubectl create deployment web -n shop --image=nginx:1.27 --replicas=100
    sleep 10
    kubectl get deployments,pods -n shop
  shows: 3/100
  lacks: Pending

find-the-reason:
  run: |
    kubectl describe replicaset -n shop | grep FailedCreate | tail -n 1
    kubectl describe quota budget -n shop
  shows: [exceeded quota, requests.cpu 1 1, pods 4 10]
