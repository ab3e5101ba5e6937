about: A Secret is changed, renamed and deleted while a Deployment uses it.
files:
  api.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: api
    spec:
      replicas: 2
      selector:
        matchLabels: {app: api}
      template:
        metadata:
          labels: {app: api}
        spec:
          terminationGracePeriodSeconds: 1
          containers:
          - name: api
            image: busybox:1.36
            command: [sh, -c, 'echo "connecting to $URL"; sleep 3600']
            env:
            - name: URL
              value: postgres://$(USER):$(PASSWORD)@db
            - name: USER
              valueFrom:
                secretKeyRef: {name: db, key: user}
            - name: PASSWORD
              valueFrom:
                secretKeyRef: {name: db, key: password}
steps:
- run: kubectl create secret generic db --from-literal=user=app --from-literal=password=one
  stdout: |
    secret/db created
- run: kubectl apply -f api.yaml
  stdout: |
    deployment.apps/api created
- run: kubectl rollout status deploy/api | tail -1
  stdout: |
    deployment "api" successfully rolled out
- run: kubectl logs deploy/api
  stdout: |
    connecting to postgres://$(USER):$(PASSWORD)@db
  stderr: |
    Found 2 pods, using pod/api-5c8cb8dbf8-k4gp2
- run: kubectl patch deploy api --type=json -p '[{"op":"move","from":"/spec/template/spec/containers/0/env/0","path":"/spec/template/spec/containers/0/env/-"}]'
  stdout: |
    deployment.apps/api patched
- run: kubectl rollout status deploy/api | tail -1
  stdout: |
    deployment "api" successfully rolled out
- sleep 4
- run: kubectl logs -l app=api
  stdout: |
    connecting to postgres://app:one@db
    connecting to postgres://app:one@db
- run: kubectl patch secret db -p '{"stringData":{"password":"two"}}'
  stdout: |
    secret/db patched
- run: kubectl exec deploy/api -- sh -c 'echo $PASSWORD'
  stdout: |
    one
- run: kubectl set env deploy/api --list
  stdout: |
    # Deployment api, container api
    # USER from secret db, key user
    # PASSWORD from secret db, key password
    URL=postgres://$(USER):$(PASSWORD)@db
- run: kubectl delete secret db
  stdout: |
    secret "db" deleted from default namespace
- run: kubectl scale deploy api --replicas=3
  stdout: |
    deployment.apps/api scaled
- sleep 6
- run: kubectl get pods
  stdout: |
    NAME                  READY   STATUS                       RESTARTS   AGE
    api-dfd6db6db-4nkgx   1/1     Running                      0          18s
    api-dfd6db6db-7lvnm   0/1     CreateContainerConfigError   0          6s
    api-dfd6db6db-rh9cq   1/1     Running                      0          17s
- run: 'kubectl get deploy api -o jsonpath=''{range .status.conditions[*]}{.type}={.status} {.reason}{"\n"}{end}'' # any order'
  stdout: |
    Progressing=True NewReplicaSetAvailable
    Available=False MinimumReplicasUnavailable
- run: kubectl create secret generic db --from-literal=username=app --from-literal=password=three
  stdout: |
    secret/db created
- sleep 16
- run: kubectl get pods -o jsonpath='{.items[*].status.containerStatuses[0].state.waiting.message}'
  stdout: |
    secret "db" not found
- run: kubectl patch secret db -p '{"stringData":{"user":"app"},"immutable":true}'
  stdout: |
    secret/db patched
- run: kubectl rollout status deploy/api --timeout=60s | tail -1
  stdout: |
    deployment "api" successfully rolled out
- run: kubectl logs -l app=api | sort
  stdout: |
    connecting to postgres://app:one@db
    connecting to postgres://app:one@db
    connecting to postgres://app:three@db
- run: kubectl patch secret db -p '{"stringData":{"password":"four"}}'
  exit: 1
  stderr: |
    The Secret "db" is invalid: data: Forbidden: field is immutable when `immutable` is set
- run: kubectl describe secret db
  stdout: |
    Name:         db
    Namespace:    default
    Labels:       <none>
    Annotations:  <none>

    Type:  Opaque

    Data
    ====
    password:  5 bytes
    user:      3 bytes
    username:  3 bytes
- run: kubectl scale deploy api --replicas=2
  stdout: |
    deployment.apps/api scaled
- sleep 5
- run: kubectl logs -l app=api
  stdout: |
    connecting to postgres://app:one@db
    connecting to postgres://app:one@db
recorded: v1.34.3
