about: Manifests piped in, as tutorials paste them.
steps:
- run: |-
    NAME=settings; cat <<EOF | kubectl apply -f -
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: $NAME
      labels:
        app: demo
    data:
      token: $(echo -n abc | base64)
      script: |
        echo \$HOME
        echo done
    ---
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: robot
      labels:
        app: demo
    EOF
  stdout: |
    configmap/settings created
    serviceaccount/robot created
- run: kubectl describe configmaps/settings
  stdout: |
    Name:         settings
    Namespace:    default
    Labels:       app=demo
    Annotations:  <none>

    Data
    ====
    script:
    ----
    echo $HOME
    echo done


    token:
    ----
    YWJj


    BinaryData
    ====

    Events:  <none>
- run: kubectl get cm,sa -l app=demo --show-kind --show-labels
  stdout: |
    NAME                 DATA   AGE   LABELS
    configmap/settings   2      1s    app=demo

    NAME                   SECRETS   AGE   LABELS
    serviceaccount/robot   0         1s    app=demo
- run: kubectl apply view-last-applied cm/settings
  stdout: |
    apiVersion: v1
    data:
      script: |
        echo $HOME
        echo done
      token: YWJj
    kind: ConfigMap
    metadata:
      annotations: {}
      labels:
        app: demo
      name: settings
      namespace: default
- run: kubectl apply view-last-applied sa robot -o json
  stdout: |
    {
      "apiVersion": "v1",
      "kind": "ServiceAccount",
      "metadata": {
        "annotations": {},
        "labels": {
          "app": "demo"
        },
        "name": "robot",
        "namespace": "default"
      }
    }
- run: 'kubectl get cm settings -o yaml | sed ''s/name: settings/name: copy/'' | kubectl create -f -'
  stdout: |
    configmap/copy created
- run: kubectl create ns other; kubectl get cm settings -o yaml | kubectl apply -n other -f -
  exit: 1
  stdout: |
    namespace/other created
  stderr: |
    error: the namespace from the provided object "default" does not match the namespace "other". You must pass '--namespace=default' to perform this operation.
- run: kubectl create cm settings --from-literal=token=new --dry-run=client -o yaml | kubectl replace -f -; kubectl get cm settings -o jsonpath='{.data}'
  stdout: |
    configmap/settings replaced
    {"token":"new"}
- run: kubectl apply -f - <<< '{"apiVersion":"v1","kind":"Namespace","metadata":{"name":"json"}}' -o name
  stdout: |
    namespace/json
- run: echo | kubectl apply -f -
  exit: 1
  stderr: |
    error: no objects passed to apply
- run: kubectl apply settings.yaml
  exit: 1
  stderr: |
    error: Unexpected args: [settings.yaml]
    See 'kubectl apply -h' for help and examples
- run: kubectl create cm a --dry-run=client -o yaml > a.yaml; kubectl create cm b --dry-run=client -o yaml > b.yaml; kubectl apply -f *.yaml
  exit: 1
  stderr: |
    error: Unexpected args: [b.yaml]
    See 'kubectl apply -h' for help and examples
- run: kubectl apply -f a.yaml,b.yaml --dry-run=server
  stdout: |
    configmap/a created (server dry run)
    configmap/b created (server dry run)
- run: cat a.yaml b.yaml | kubectl create -f -
  stdout: |
    configmap/b created
- run: kubectl apply set-last-applied -f b.yaml --create-annotation
  stdout: |
    configmap/b configured
- run: kubectl delete -f a.yaml -f b.yaml -o name
  exit: 1
  stdout: |
    configmap/b
  stderr: |
    Error from server (NotFound): error when deleting "a.yaml": configmaps "a" not found
- run: echo secret | kubectl create secret generic piped --from-file=key=/dev/stdin --dry-run=client -o yaml
  stdout: |
    apiVersion: v1
    data:
      key: c2VjcmV0Cg==
    kind: Secret
    metadata:
      name: piped
- run: kubectl delete cm,sa -l app=demo --dry-run=client
  stdout: |
    configmap "copy" deleted from default namespace (dry run)
    serviceaccount "robot" deleted from default namespace (dry run)
recorded: v1.34.3
