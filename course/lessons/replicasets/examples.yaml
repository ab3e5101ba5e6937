self-healing:
  files:
    web.yaml: |
      apiVersion: apps/v1
      kind: ReplicaSet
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
            containers:
              - name: nginx
                image: nginx:1.27
  run: |
    kubectl apply -f web.yaml
    sleep 60
    kubectl delete $(kubectl get pods -o name | head -1)
    sleep 5
    kubectl get pods
  shows: [deleted, 1/1 Running]

relabel:
  run: |
    kubectl label $(kubectl get pods -o name | head -1) app=debug --overwrite
    kubectl get pods -o custom-columns='NAME:.metadata.name,APP:.metadata.labels.app,OWNER:.metadata.ownerReferences[0].kind'
  shows: [debug <none>, web ReplicaSet]

mismatch:
  run: |
    sed -e 's/name: web/name: typo/' -e 's/labels: {app: web}/labels: {app: wbe}/' web.yaml | kubectl apply -f -
  fails: "`selector` does not match template `labels`"

orphan:
  setup: |
    kubectl delete pods -l app=debug
    sleep 60
  run: |
    kubectl delete replicaset web --cascade=orphan
    kubectl apply -f web.yaml
    kubectl get replicasets,pods
  shows: replicaset.apps/web 3 3 3
  lacks: ContainerCreating
