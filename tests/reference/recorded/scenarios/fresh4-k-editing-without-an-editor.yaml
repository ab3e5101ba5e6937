about: edit, patch and replace on a Pod and a Deployment.
steps:
- run: kubectl create deployment web --image=nginx:1.26; kubectl run solo --image=nginx:1.26; kubectl wait --for=condition=Ready pod --all >/dev/null
  stdout: |
    deployment.apps/web created
    pod/solo created
- run: KUBE_EDITOR="sed -i s/nginx:1.26/nginx:1.27/" kubectl edit deployment web; kubectl get deploy web -o jsonpath='{..image}'
  stdout: |
    deployment.apps/web edited
    nginx:1.27
- run: EDITOR=true kubectl edit pod solo
  stderr: |
    Edit cancelled, no changes made.
- run: kubectl patch deployment web -p '{"spec":{"replicas":"3"}}' 2>&1 | grep -o 'cannot.*'
  exit: 1
- run: kubectl patch deployment web -p '{"replicas":3}'
  stdout: |
    deployment.apps/web patched (no change)
  stderr: |
    Warning: unknown field "replicas"
- run: 'kubectl patch deployment web --patch $''spec:\n  replicas: 2'' -o jsonpath=''{.spec.replicas}'''
  stdout: |
    2
- run: 'kubectl patch deployment web --type=json -p=''[{"op": "add", "path": "/spec/template/spec/containers/0/env", "value": [{"name": "A", "value": "1"}]}]''; kubectl set env deploy/web --list'
  stdout: |
    deployment.apps/web patched
    # Deployment web, container nginx
    A=1
- run: kubectl patch deployment web '{"spec":{"replicas":1}}'
  exit: 1
  stderr: |
    error: must specify --patch or --patch-file containing the contents of the patch
- run: kubectl patch deployment web -p '{"spec":{"strategy":{"type":"Recreate"}}}'
  exit: 1
  stderr: |
    The Deployment "web" is invalid: spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is 'Recreate'
- run: kubectl patch deployment web -p '{"spec":{"strategy":{"$retainKeys":["type"],"type":"Recreate"}}}' -o jsonpath='{.spec.strategy}'
  stdout: |
    {"type":"Recreate"}
- run: kubectl set env pod/solo A=1 2>&1 | head -1 | cut -c1-110
  stdout: |
    error: failed to patch env update to pod template: Pod "solo" is invalid: spec: Forbidden: pod updates may not
- run: kubectl set image pod solo solo=nginx:1.27 -o name
  stdout: |
    pod/solo
- run: 'kubectl get pod solo -o yaml | sed ''s/restartPolicy: Always/restartPolicy: Never/'' > solo.yaml; kubectl replace --force -f solo.yaml'
  stdout: |
    pod "solo" deleted from default namespace
    pod/solo replaced
- run: kubectl get pod solo --export -o yaml
  exit: 1
  stderr: |
    error: unknown flag: --export
    See 'kubectl get --help' for usage.
- run: kubectl annotate deploy web kubernetes.io/change-cause="to 1.27" --overwrite=true; kubectl rollout history deploy/web | tail -2
  stdout: |+
    deployment.apps/web annotated
    3         to 1.27

- run: kubectl rename deployment web shop
  exit: 1
  stderr: |
    error: unknown command "rename" for "kubectl"
- run: kubectl stop pod solo
  exit: 1
  stderr: |
    error: unknown command "stop" for "kubectl"

    Did you mean this?
            top
recorded: v1.34.3
