about: Contexts are added, switched and mistyped.
steps:
- run: kubectl config set-context dev --namespace=dev --user=nobody
  stdout: |
    Context "dev" created.
- run: kubectl config use-context prod
  exit: 1
  stderr: |
    error: no context exists with the name: "prod"
- run: kubectl config get-contexts dev
  stdout: |
    CURRENT   NAME   CLUSTER   AUTHINFO   NAMESPACE
              dev              nobody     dev
- run: kubectl config rename-context dev staging
  stdout: |
    Context "dev" renamed to "staging".
- run: kubectl config rename-context dev qa
  exit: 1
  stderr: |
    error: cannot rename the context "dev", it's not in /tmp/kcna-reference-vp2y99cc/kubeconfig
  stable: false
- run: kubectl --context prod get pods
  exit: 1
  stderr: |
    Error in configuration: context was not found for specified context: prod
- run: kubectl config set-context --current staging
  exit: 1
  stderr: |
    error: you cannot specify both a context name and --current
- run: kubectl config view -o jsonpath='{.contexts[?(@.name=="staging")].context}'
  stdout: |
    {"cluster":"","namespace":"dev","user":"nobody"}
- run: kubectl config unset contexts.staging.namespace
  stdout: |
    Property "contexts.staging.namespace" unset.
- run: kubectl config delete-context staging
  stdout: |
    deleted context staging from /tmp/kcna-reference-vp2y99cc/kubeconfig
  stable: false
- run: kubectl config delete-user nobody
  exit: 1
  stderr: |
    error: cannot delete user nobody, not in /tmp/kcna-reference-vp2y99cc/kubeconfig
  stable: false
- run: kubectl get pods --kubeconfig missing.yaml
  exit: 1
  stderr: |
    error: stat missing.yaml: no such file or directory
recorded: v1.34.3
