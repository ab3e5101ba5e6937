about: A team gets a namespace with a quota and makes it the default.
steps:
- run: kubectl create ns shop; kubectl create ns Shop
  exit: 1
  stdout: |
    namespace/shop created
  stderr: |
    The Namespace "Shop" is invalid: metadata.name: Invalid value: "Shop": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
- run: kubectl config set-context --current --namespace=shop
  stdout: |
    Context "sandbox" modified.
- run: kubectl config view --minify -o jsonpath='{..namespace}'
  stdout: |
    shop
- run: kubectl create quota small --hard=configmaps=2,secrets=1,services.nodeports=0; sleep 2
  stdout: |
    resourcequota/small created
- run: kubectl create secret generic a --from-literal=k=v; kubectl create secret generic b --from-literal=k=v
  exit: 1
  stdout: |
    secret/a created
  stderr: |
    error: failed to create secret secrets "b" is forbidden: exceeded quota: small, requested: secrets=1, used: secrets=1, limited: secrets=1
- run: kubectl create service nodeport web --tcp=80:80
  exit: 1
  stderr: |
    error: failed to create NodePort service: services "web" is forbidden: exceeded quota: small, requested: services.nodeports=1, used: services.nodeports=0, limited: services.nodeports=0
- run: kubectl describe quota small
  stdout: |
    Name:               small
    Namespace:          shop
    Resource            Used  Hard
    --------            ----  ----
    configmaps          1     2
    secrets             1     1
    services.nodeports  0     0
- run: kubectl get quota
  stdout: |
    NAME    REQUEST                                                  LIMIT   AGE
    small   configmaps: 1/2, secrets: 1/1, services.nodeports: 0/0           6s
- run: kubectl get pods -n shpo
  stderr: |
    No resources found in shpo namespace.
- run: kubectl get secret a -A
  exit: 1
  stderr: |
    error: a resource cannot be retrieved by name across all namespaces
- run: kubectl describe ns shop
  stdout: |
    Name:         shop
    Labels:       kubernetes.io/metadata.name=shop
    Annotations:  <none>
    Status:       Active

    Resource Quotas
      Name:               small
      Resource            Used  Hard
      --------            ---   ---
      configmaps          1     2
      secrets             1     1
      services.nodeports  0     0

    No LimitRange resource.
- run: kubectl delete ns default
  exit: 1
  stderr: |
    Error from server (Forbidden): namespaces "default" is forbidden: this namespace may not be deleted
recorded: v1.34.3
