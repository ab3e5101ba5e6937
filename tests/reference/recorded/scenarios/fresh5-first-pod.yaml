about: A newcomer looks inside a first Pod and makes the usual slips.
steps:
- run: kubectl run box --image=busybox:1.36 --env=WHO=me -- sh -c 'seq 1 5; sleep 600'; kubectl wait --for=condition=ready pod box --timeout=60s
  stdout: |
    pod/box created
    pod/box condition met
- run: kubectl logs box --tail 2 --prefix
  stdout: |
    [pod/box/box] 4
    [pod/box/box] 5
- run: kubectl logs pod box
  exit: 1
  stderr: |
    error: error from server (NotFound): pods "pod" not found in namespace "default"
- run: kubectl logs box -p
  exit: 1
  stderr: |
    Error from server (BadRequest): previous terminated container "box" in pod "box" not found
- run: kubectl logs box --since=5
  exit: 1
  stderr: |
    error: invalid argument "5" for "--since" flag: time: missing unit in duration "5"
    See 'kubectl logs --help' for usage.
- run: kubectl exec box env
  exit: 1
  stderr: |
    error: exec [POD] [COMMAND] is not supported anymore. Use exec [POD] -- [COMMAND] instead
    See 'kubectl exec -h' for help and examples
- run: kubectl exec box -- sh -c 'echo $WHO@$(hostname); cat /var/run/secrets/kubernetes.io/serviceaccount/namespace'
  stdout: |
    me@box
    default
- run: kubectl exec box -c app -- ls
  exit: 1
  stderr: |
    Error from server (BadRequest): container app is not valid for pod box
- run: kubectl get pod/box pods
  exit: 1
  stderr: |
    error: there is no need to specify a resource type as a separate argument when passing arguments in resource/name form (e.g. 'kubectl get resource/<resource_name>' instead of 'kubectl get resource resource/<resource_name>'
- run: kubectl decribe pod box
  exit: 1
  stderr: |
    error: unknown command "decribe" for "kubectl"

    Did you mean this?
            describe
- run: kubectl get pods -o name | xargs -I{} kubectl label {} seen=yes; kubectl get po -l 'seen in (yes,no)' --show-labels
  stdout: |
    pod/box labeled
    NAME   READY   STATUS    RESTARTS   AGE   LABELS
    box    1/1     Running   0          9s    run=box,seen=yes
- run: kubectl explain pod.spec.container
  exit: 1
  stdout: |+
    KIND:       Pod
    VERSION:    v1

  stderr: |
    error: field "container" does not exist
recorded: v1.34.3
