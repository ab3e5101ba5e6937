about: A build robot is given rights step by step.
steps:
- run: kubectl create sa ci; kubectl create role deployer --verb=get,list,patch --resource=deploy,deployments/scale; kubectl describe role deployer
  stdout: |
    serviceaccount/ci created
    role.rbac.authorization.k8s.io/deployer created
    Name:         deployer
    Labels:       <none>
    Annotations:  <none>
    PolicyRule:
      Resources               Non-Resource URLs  Resource Names  Verbs
      ---------               -----------------  --------------  -----
      deployments.apps/scale  []                 []              [get list patch]
      deployments.apps        []                 []              [get list patch]
- run: kubectl create rolebinding ci --role=deployer --serviceaccount=ci
  exit: 1
  stderr: |
    error: serviceaccount must be <namespace>:<name>
- run: kubectl create rolebinding ci --role=deployer --serviceaccount=default:ci; kubectl get rolebinding -o wide
  stdout: |
    rolebinding.rbac.authorization.k8s.io/ci created
    NAME   ROLE            AGE   USERS   GROUPS   SERVICEACCOUNTS
    ci     Role/deployer   0s                     default/ci
- run: kubectl auth can-i patch deploy --subresource=scale --as system:serviceaccount:default:ci
  stdout: |
    yes
- run: kubectl auth can-i list deploy -A --as system:serviceaccount:default:ci
  exit: 1
  stdout: |
    no
- run: kubectl get deploy,pods --as system:serviceaccount:default:ci
  exit: 1
  stderr: |
    Error from server (Forbidden): pods is forbidden: User "system:serviceaccount:default:ci" cannot list resource "pods" in API group "" in the namespace "default"
- run: kubectl create role bad --verb=read --resource=pods
  stdout: |
    role.rbac.authorization.k8s.io/bad created
  stderr: |
    Warning: 'read' is not a standard resource verb
- run: kubectl create role bad2 --verb=get --resource=podz
  exit: 1
  stderr: |
    the server doesn't have a resource type "podz"
- run: kubectl set subject rolebinding ci --group=devs; kubectl describe rolebinding ci
  stdout: |
    rolebinding.rbac.authorization.k8s.io/ci subjects updated
    Name:         ci
    Labels:       <none>
    Annotations:  <none>
    Role:
      Kind:  Role
      Name:  deployer
    Subjects:
      Kind            Name  Namespace
      ----            ----  ---------
      ServiceAccount  ci    default
      Group           devs
- run: kubectl patch rolebinding ci -p '{"roleRef":{"name":"other"}}'
  exit: 1
  stderr: |
    The RoleBinding "ci" is invalid: roleRef: Invalid value: {"APIGroup":"rbac.authorization.k8s.io","Kind":"Role","Name":"other"}: cannot change roleRef
- run: kubectl auth whoami --as jane --as-group devs
  stdout: |
    ATTRIBUTE   VALUE
    Username    jane
    Groups      [devs system:authenticated]
- run: kubectl auth can-i get
  exit: 1
  stderr: |
    error: you must specify two arguments: verb resource or verb resource/resourceName.
    See 'kubectl auth can-i -h' for help and examples.
recorded: v1.34.3
