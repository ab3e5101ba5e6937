about: Settings and passwords are made from files, read back and changed.
steps:
- run: printf 'MODE=dev\n# comment\nPORT=8080\n' > app.env; kubectl create cm app --from-env-file=app.env -o yaml --dry-run=client | tee cm.yaml
  stdout: |
    apiVersion: v1
    data:
      MODE: dev
      PORT: "8080"
    kind: ConfigMap
    metadata:
      name: app
- run: kubectl create -f cm.yaml; kubectl describe cm app
  stdout: |
    configmap/app created
    Name:         app
    Namespace:    default
    Labels:       <none>
    Annotations:  <none>

    Data
    ====
    MODE:
    ----
    dev

    PORT:
    ----
    8080


    BinaryData
    ====

    Events:  <none>
- run: kubectl create cm both --from-env-file=app.env --from-literal=A=b
  exit: 1
  stderr: |
    error: from-env-file cannot be combined with from-file or from-literal
- run: kubectl create secret db --from-literal=password=s3cret
  exit: 1
  stderr: |
    error: unknown flag: --from-literal
    See 'kubectl create secret --help' for usage.
- run: kubectl create secret generic db --from-literal=password=s3cret --from-literal=user=admin; kubectl describe secret db
  stdout: |
    secret/db created
    Name:         db
    Namespace:    default
    Labels:       <none>
    Annotations:  <none>

    Type:  Opaque

    Data
    ====
    password:  6 bytes
    user:      5 bytes
- run: kubectl get secret db -o go-template='{{range $k,$v := .data}}{{$k}}={{$v|base64decode}}{{"\n"}}{{end}}'
  stdout: |
    password=s3cret
    user=admin
- run: kubectl patch secret db -p '{"data":{"password":"new-pass"}}'
  exit: 1
  stderr: |
    The request is invalid: patch: Invalid value: "map[data:map[password:new-pass]]": error decoding from json: illegal base64 data at input byte 3
- run: kubectl patch secret db -p '{"stringData":{"password":"new-pass"}}'; kubectl get secret db -o jsonpath='{.data.password}' | base64 --decode
  stdout: |
    secret/db patched
    new-pass
- run: kubectl create secret docker-registry reg --docker-username=me
  exit: 1
  stderr: |
    error: either --from-file or the combination of --docker-username, --docker-password and --docker-server is required
- run: kubectl create secret tls site --cert=tls.crt --key=tls.key
  exit: 1
  stderr: |
    error: Cannot read file tls.crt, open tls.crt: no such file or directory
- run: sed -i 's/dev/prod/' cm.yaml; kubectl apply -f cm.yaml
  stdout: |
    configmap/app configured
  stderr: |
    Warning: resource configmaps/app is missing the kubectl.kubernetes.io/last-applied-configuration annotation which is required by kubectl apply. kubectl apply should only be used on resources created declaratively by either kubectl create --save-config or kubectl apply. The missing annotation will be patched automatically.
- run: kubectl get cm,secrets
  stdout: |
    NAME                         DATA   AGE
    configmap/app                2      3s
    configmap/kube-root-ca.crt   1      6s

    NAME        TYPE     DATA   AGE
    secret/db   Opaque   2      2s
recorded: v1.34.3
