about: Roles and bindings, checked and mended from the command line.
files:
  rbac.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: {name: reader, namespace: dev}
    rules:
    - apiGroups: [""]
      resources: [services]
      verbs: [get]
steps:
- run: kubectl create ns dev; kubectl -n dev create sa ci
  stdout: |
    namespace/dev created
    serviceaccount/ci created
- run: kubectl -n dev create role reader --verb=get,list --resource=po,deploy,pods/log -o jsonpath='{.rules}'
  stdout: |
    [{"apiGroups":[""],"resources":["pods","pods/log"],"verbs":["get","list"]},{"apiGroups":["apps"],"resources":["deployments"],"verbs":["get","list"]}]
- run: kubectl -n dev create role other --verbs=get --resources=pods
  exit: 1
  stderr: |
    error: unknown flag: --verbs
    See 'kubectl create role --help' for usage.
- run: kubectl -n dev create role other --verb=read --resource=pods --dry-run=client -o name
  stdout: |
    role.rbac.authorization.k8s.io/other
  stderr: |
    Warning: 'read' is not a standard resource verb
- run: kubectl -n dev create rolebinding ci --role=reader --sa=dev:ci
  exit: 1
  stderr: |
    error: unknown flag: --sa
    See 'kubectl create rolebinding --help' for usage.
- run: kubectl -n dev create rolebinding ci --role=reader --serviceaccount=dev:ci; kubectl get rolebindings,roles -n dev -o wide
  stdout: |
    rolebinding.rbac.authorization.k8s.io/ci created
    NAME                                       ROLE          AGE   USERS   GROUPS   SERVICEACCOUNTS
    rolebinding.rbac.authorization.k8s.io/ci   Role/reader   0s                     dev/ci

    NAME                                    CREATED AT
    role.rbac.authorization.k8s.io/reader   2027-01-01T08:28:47Z
- run: kubectl auth can-i list deploy -n dev --as system:serviceaccount:dev:ci
  stdout: |
    yes
- run: kubectl auth can-i list deploy -n dev --as dev:ci
  exit: 1
  stdout: |
    no
- run: kubectl auth can-i get pods/log -n dev --as system:serviceaccount:dev:ci
  stdout: |
    yes
- run: kubectl auth can-i create deployment web
  exit: 1
  stderr: |
    error: you must specify two arguments: verb resource or verb resource/resourceName.
    See 'kubectl auth can-i -h' for help and examples.
- run: kubectl get all -n dev --as system:serviceaccount:dev:ci
  exit: 1
  stderr: |
    Error from server (Forbidden): replicationcontrollers is forbidden: User "system:serviceaccount:dev:ci" cannot list resource "replicationcontrollers" in API group "" in the namespace "dev"
    Error from server (Forbidden): services is forbidden: User "system:serviceaccount:dev:ci" cannot list resource "services" in API group "" in the namespace "dev"
    Error from server (Forbidden): daemonsets.apps is forbidden: User "system:serviceaccount:dev:ci" cannot list resource "daemonsets" in API group "apps" in the namespace "dev"
    Error from server (Forbidden): replicasets.apps is forbidden: User "system:serviceaccount:dev:ci" cannot list resource "replicasets" in API group "apps" in the namespace "dev"
    Error from server (Forbidden): statefulsets.apps is forbidden: User "system:serviceaccount:dev:ci" cannot list resource "statefulsets" in API group "apps" in the namespace "dev"
    Error from server (Forbidden): horizontalpodautoscalers.autoscaling is forbidden: User "system:serviceaccount:dev:ci" cannot list resource "horizontalpodautoscalers" in API group "autoscaling" in the namespace "dev"
    Error from server (Forbidden): cronjobs.batch is forbidden: User "system:serviceaccount:dev:ci" cannot list resource "cronjobs" in API group "batch" in the namespace "dev"
    Error from server (Forbidden): jobs.batch is forbidden: User "system:serviceaccount:dev:ci" cannot list resource "jobs" in API group "batch" in the namespace "dev"
- run: kubectl --token=$(kubectl create token ci -n dev) auth whoami -o jsonpath='{.status.userInfo.username}'
  stdout: |
    system:serviceaccount:dev:ci
- run: kubectl auth reconcile -f rbac.yaml
  stdout: |
    role.rbac.authorization.k8s.io/reader reconciled
  stderr: |2
            reconciliation required update
            missing rules added:
                    {Verbs:[get] APIGroups:[] Resources:[services] ResourceNames:[] NonResourceURLs:[]}
- run: kubectl get role reader -n dev -o jsonpath='{.rules[*].resources}'
  stdout: |
    ["pods","pods/log"] ["deployments"] ["services"]
- run: kubectl create user jane
  exit: 1
  stderr: |
    error: Unexpected args: [user jane]
    See 'kubectl create -h' for help and examples
- run: kubectl get users
  exit: 1
  stderr: |
    error: the server doesn't have a resource type "users"
- run: kubectl get clusterroles view edit -o name; kubectl describe clusterrole view | grep -E '^ +(pods|secrets) '
  stdout: |
    clusterrole.rbac.authorization.k8s.io/view
    clusterrole.rbac.authorization.k8s.io/edit
      pods                                         []                 []              [get list watch]
recorded: v1.34.3
