pod-reader:
  setup: |
    kubectl create namespace shop
    kubectl create namespace billing
  files:
    support.yaml: |
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata:
        name: pod-reader
        namespace: shop
      rules:
        - apiGroups: [""]
          resources: [pods]
          verbs: [get, list, watch]
      ---
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata:
        name: support
        namespace: shop
      subjects:
        - kind: User
          name: mika
          apiGroup: rbac.authorization.k8s.io
      roleRef:
        kind: Role
        name: pod-reader
        apiGroup: rbac.authorization.k8s.io
  run: |
    kubectl apply -f support.yaml
    kubectl auth can-i list pods -n shop --as mika
    kubectl auth can-i delete pods -n shop --as mika
    kubectl auth can-i list pods -n billing --as mika
  shows: "yes"
  fails: "no"

forbidden:
  run: kubectl get secrets -n shop --as mika
  fails: User "mika" cannot list resource "secrets" in API group "" in the namespace "shop"

two-bindings:
  run: |
    kubectl create rolebinding ravi-view -n shop --clusterrole view --user ravi
    kubectl create clusterrolebinding noor-view --clusterrole view --user noor
    kubectl auth can-i list pods -n shop --as ravi
    kubectl auth can-i list pods -n billing --as ravi
    kubectl auth can-i list pods -n billing --as noor
  shows: "yes"
  fails: "no"

aggregation:
  setup: |
    kubectl apply -f - <<END
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: backups.example.com
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Backup, plural: backups}
      versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema: {type: object}
    END
  files:
    view-backups.yaml: |
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata:
        name: view-backups
        labels:
          rbac.authorization.k8s.io/aggregate-to-view: "true"
      rules:
        - apiGroups: [example.com]
          resources: [backups]
          verbs: [get, list, watch]
  run: |
    kubectl auth can-i list backups -n shop --as ravi
    kubectl apply -f view-backups.yaml
    kubectl auth can-i list backups -n shop --as ravi
  shows: "yes"
  fails: "no"
