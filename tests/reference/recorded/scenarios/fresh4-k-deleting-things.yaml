about: delete in all its forms.
steps:
- run: for n in 1 2 3; do kubectl run p$n --image=nginx:1.27 -l n=$n; kubectl create cm c$n; done; kubectl wait --for=condition=Ready pod --all >/dev/null
  stdout: |
    pod/p1 created
    configmap/c1 created
    pod/p2 created
    configmap/c2 created
    pod/p3 created
    configmap/c3 created
- run: kubectl delete pod p1,p2
  exit: 1
  stderr: |
    Error from server (NotFound): pods "p1,p2" not found
- run: kubectl delete pod 'p*'
  exit: 1
  stderr: |
    Error from server (NotFound): pods "p*" not found
- run: kubectl delete pods all
  exit: 1
  stderr: |
    Error from server (NotFound): pods "all" not found
- run: kubectl delete pod p1 --all
  exit: 1
  stderr: |
    error: name cannot be provided when a selector is specified
- run: kubectl delete pod p1 -l n=1
  exit: 1
  stderr: |
    error: name cannot be provided when a selector is specified
- run: kubectl delete --all
  exit: 1
  stderr: |
    error: at least one resource must be specified to use a selector
- run: kubectl delete pod p1 -f
  exit: 1
  stderr: |
    error: flag needs an argument: 'f' in -f
    See 'kubectl delete --help' for usage.
- run: kubectl delete pod p1 -o yaml
  exit: 1
  stderr: |
    error: unexpected -o output mode: yaml. We only support '-o name'
- run: kubectl delete pod p1 --now --grace-period=5
  exit: 1
  stderr: |
    error: --now and --grace-period cannot be specified together
- run: kubectl delete pod p1 cm c1
  exit: 1
  stdout: |
    pod "p1" deleted from default namespace
  stderr: |
    Error from server (NotFound): pods "cm" not found
    Error from server (NotFound): pods "c1" not found
- run: kubectl delete cm/c{1..2} --dry-run=server
  stdout: |
    configmap "c1" deleted from default namespace (server dry run)
    configmap "c2" deleted from default namespace (server dry run)
- run: kubectl get cm -o name | grep '/c[12]' | xargs kubectl delete
  stdout: |
    configmap "c1" deleted from default namespace
    configmap "c2" deleted from default namespace
- run: kubectl get pods --no-headers | grep Evicted | awk '{print $1}' | xargs kubectl delete pod
  exit: 123
  stderr: |
    error: resource(s) were provided, but no name was specified
- run: kubectl delete pods -l 'n notin (2)' --cascade=false
  stdout: |
    pod "p3" deleted from default namespace
  stderr: |
    warning: --cascade=false is deprecated (boolean value) and can be replaced with --cascade=orphan.
- run: kubectl delete pod -A -l n=9
  stdout: |
    No resources found
- run: kubectl delete ns default
  exit: 1
  stderr: |
    Error from server (Forbidden): namespaces "default" is forbidden: this namespace may not be deleted
- run: kubectl delete nodes worker-9 -n default
  exit: 1
  stderr: |
    Warning: deleting cluster-scoped resources, not scoped to the provided namespace
    Error from server (NotFound): nodes "worker-9" not found
- run: kubectl remove pod p2
  exit: 1
  stderr: |
    error: unknown command "remove" for "kubectl"
- run: kubectl delete all --all
  stdout: |
    pod "p2" deleted from default namespace
    service "kubernetes" deleted from default namespace
recorded: v1.34.3
