whoami:
  run: kubectl auth whoami
  shows: [kubernetes-admin, "system:authenticated"]

no-users:
  run: kubectl get users
  fails: the server doesn't have a resource type "users"

service-account:
  files:
    reporter.yaml: |
      apiVersion: v1
      kind: ServiceAccount
      metadata:
        name: reporter
      ---
      apiVersion: v1
      kind: Pod
      metadata:
        name: report
      spec:
        serviceAccountName: reporter
        containers:
          - name: report
            image: busybox:1.36
            command: [sleep, "3600"]
  run: |
    kubectl apply -f reporter.yaml
    sleep 10
    kubectl get secrets
    kubectl exec report -- ls /var/run/secrets/kubernetes.io/serviceaccount
  shows: [No resources found, ca.crt, token]

not-authorised:
  run: kubectl get pods --as system:serviceaccount:default:reporter
  fails: [Forbidden, cannot list resource "pods"]

refused-by-admission:
  files:
    stray.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: stray
      spec:
        serviceAccountName: missing
        containers:
          - name: nginx
            image: nginx:1.27
  run: kubectl apply -f stray.yaml
  fails: serviceaccount "missing" not found
