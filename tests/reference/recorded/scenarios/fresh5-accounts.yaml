about: A ServiceAccount gets a token and a workload.
steps:
- run: kubectl create sa app; kubectl describe sa app
  stdout: |
    serviceaccount/app created
    Name:                app
    Namespace:           default
    Labels:              <none>
    Annotations:         <none>
    Image pull secrets:  <none>
    Mountable secrets:   <none>
    Tokens:              <none>
    Events:              <none>
- run: kubectl get sa
  stdout: |
    NAME      SECRETS   AGE
    app       0         0s
    default   0         4s
- run: kubectl create token app | awk -F. '{print NF}'
  stdout: |
    3
- run: kubectl create token app --duration=1m
  exit: 1
  stderr: |
    error: failed to create token: TokenRequest.authentication.k8s.io "" is invalid: spec.expirationSeconds: Invalid value: 60: may not specify a duration less than 10 minutes
- run: kubectl create token ghost
  exit: 1
  stderr: |
    error: failed to create token: serviceaccounts "ghost" not found
- run: kubectl run a --image=nginx:1.27 --overrides='{"spec":{"serviceAccountName":"ghost"}}'
  exit: 1
  stderr: |
    Error from server (Forbidden): pods "a" is forbidden: error looking up service account default/ghost: serviceaccount "ghost" not found
- run: kubectl create deploy web --image=nginx:1.27 --replicas=0; kubectl set sa deploy web app; kubectl get deploy web -o jsonpath='{..serviceAccountName}'
  stdout: |
    deployment.apps/web created
    deployment.apps/web serviceaccount updated
    app
- run: kubectl patch sa app -p '{"imagePullSecrets":[{"name":"reg"}]}'; kubectl describe sa app
  stdout: |
    serviceaccount/app patched
    Name:                app
    Namespace:           default
    Labels:              <none>
    Annotations:         <none>
    Image pull secrets:  reg (not found)
    Mountable secrets:   <none>
    Tokens:              <none>
    Events:              <none>
- run: kubectl create clusterrolebinding app --clusterrole=view --serviceaccount=default:app; kubectl auth can-i get secrets --as=system:serviceaccount:default:app
  exit: 1
  stdout: |
    clusterrolebinding.rbac.authorization.k8s.io/app created
    no
- run: kubectl auth can-i get pods/log --as=system:serviceaccount:default:app
  stdout: |
    yes
- run: kubectl create clusterrolebinding other --role=view --user=jane
  exit: 1
  stderr: |
    error: unknown flag: --role
    See 'kubectl create clusterrolebinding --help' for usage.
- run: kubectl get nodes --as=system:serviceaccount:default:app
  exit: 1
  stderr: |
    Error from server (Forbidden): nodes is forbidden: User "system:serviceaccount:default:app" cannot list resource "nodes" in API group "" at the cluster scope
recorded: v1.34.3
