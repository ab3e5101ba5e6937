about: Clusters, users and contexts are added, renamed and removed.
steps:
- run: kubectl config get-contexts
  stdout: |
    CURRENT   NAME      CLUSTER   AUTHINFO           NAMESPACE
    *         sandbox   sandbox   kubernetes-admin
- run: kubectl config get-clusters; kubectl config get-users
  stdout: |
    NAME
    sandbox
    NAME
    kubernetes-admin
- run: kubectl config --kubeconfig=demo set-cluster development --server=https://dev.example --insecure-skip-tls-verify
  stdout: |
    Cluster "development" set.
- run: kubectl config --kubeconfig=demo set-credentials experimenter --username=exp --password=some-password
  stdout: |
    User "experimenter" set.
- run: kubectl config --kubeconfig=demo set-context dev-frontend --cluster=development --namespace=frontend --user=experimenter
  stdout: |
    Context "dev-frontend" created.
- run: kubectl config --kubeconfig=demo view
  stdout: |
    apiVersion: v1
    clusters:
    - cluster:
        insecure-skip-tls-verify: true
        server: https://dev.example
      name: development
    contexts:
    - context:
        cluster: development
        namespace: frontend
        user: experimenter
      name: dev-frontend
    current-context: ""
    kind: Config
    users:
    - name: experimenter
      user:
        password: REDACTED
        username: exp
- run: kubectl config --kubeconfig=demo current-context
  exit: 1
  stderr: |
    error: current-context is not set
- run: kubectl config --kubeconfig=demo use dev-frontend
  stdout: |
    Switched to context "dev-frontend".
- run: KUBECONFIG=demo kubectl config get-contexts -o name
  stdout: |
    dev-frontend
- run: kubectl config --kubeconfig=demo rename-context dev-frontend dev; kubectl config --kubeconfig=demo rename-context nope other
  exit: 1
  stdout: |
    Context "dev-frontend" renamed to "dev".
  stderr: |
    error: cannot rename the context "nope", it's not in demo
- run: kubectl config --kubeconfig=demo unset users.experimenter; cat demo
  stdout: |
    Property "users.experimenter" unset.
    apiVersion: v1
    clusters:
    - cluster:
        insecure-skip-tls-verify: true
        server: https://dev.example
      name: development
    contexts:
    - context:
        cluster: development
        namespace: frontend
        user: experimenter
      name: dev
    current-context: dev
    kind: Config
    users: null
- run: kubectl config --kubeconfig=demo delete-cluster development; kubectl config --kubeconfig=demo delete-user nobody
  exit: 1
  stdout: |
    deleted cluster development from demo
  stderr: |
    error: cannot delete user nobody, not in demo
- run: kubectl config get-context
  exit: 1
  stderr: |
    error: unknown command "get-context"
    See 'kubectl config -h' for help and examples
- run: kubectl config set-context --namespace=dev
  exit: 1
  stderr: |
    error: you must specify a non-empty context name or --current
- run: kubectl config get-contexts nope
  exit: 1
  stdout: |
    CURRENT   NAME   CLUSTER   AUTHINFO   NAMESPACE
  stderr: |
    error: context nope not found
- run: kubectl get pods --kubeconfig=missing.conf
  exit: 1
  stderr: |
    error: stat missing.conf: no such file or directory
- run: kubectl get pods --user=nobody; kubectl get pods --cluster=nowhere
  exit: 1
  stderr: |
    error: auth info "nobody" does not exist
    error: no server found for cluster "nowhere"
recorded: v1.34.3
