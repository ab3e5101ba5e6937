about: kubectl makes each request with its user's rights, a refusal comes before a bad value, and an open watch outlasts the right that opened it.
files:
  agent.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: agent
    spec:
      selector:
        matchLabels: {app: agent}
      template:
        metadata:
          labels: {app: agent}
        spec:
          nodeSelector: {kubernetes.io/hostname: worker-1}
          containers:
          - {name: agent, image: "registry.k8s.io/pause:3.10"}
steps:
- run: kubectl apply -f agent.yaml
  stdout: |
    daemonset.apps/agent created
- run: kubectl create role deleter --verb=delete --resource=configmaps; kubectl create rolebinding deleter --role=deleter --user=dora
  stdout: |
    role.rbac.authorization.k8s.io/deleter created
    rolebinding.rbac.authorization.k8s.io/deleter created
- run: kubectl create configmap held; kubectl patch configmap held -p '{"metadata":{"finalizers":["example.com/hold"]}}'
  stdout: |
    configmap/held created
    configmap/held patched
- run: kubectl delete configmap held --as=dora --timeout=3s
  stdout: |
    configmap "held" deleted from default namespace
- run: kubectl get configmap held -o name
  stdout: |
    configmap/held
- run: kubectl patch configmap held -p '{"metadata":{"finalizers":null}}'
  stdout: |
    configmap/held patched
- run: kubectl get pods -l 'app in' --as=dora
  exit: 1
  stderr: |
    Error from server (Forbidden): pods is forbidden: User "dora" cannot list resource "pods" in API group "" in the namespace "default"
- run: kubectl get pods --field-selector=colour=red --as=dora
  exit: 1
  stderr: |
    Error from server (Forbidden): pods is forbidden: User "dora" cannot list resource "pods" in API group "" in the namespace "default"
- run: kubectl get pods --field-selector=colour --as=dora
  exit: 1
  stderr: |
    Error from server (Forbidden): pods is forbidden: User "dora" cannot list resource "pods" in API group "" in the namespace "default"
- run: kubectl create token default --duration=1m --as=dora
  exit: 1
  stderr: |
    error: failed to create token: serviceaccounts "default" is forbidden: User "dora" cannot create resource "serviceaccounts/token" in API group "" in the namespace "default"
- run: kubectl create token absent --duration=1m
  exit: 1
  stderr: |
    error: failed to create token: serviceaccounts "absent" not found
- run: kubectl create clusterrole drainer --verb=get,list,patch,delete --resource=nodes,pods; kubectl create clusterrolebinding drainer --clusterrole=drainer --user=dan
  stdout: |
    clusterrole.rbac.authorization.k8s.io/drainer created
    clusterrolebinding.rbac.authorization.k8s.io/drainer created
- kubectl rollout status daemonset/agent > /dev/null
- run: kubectl drain worker-1 --ignore-daemonsets --dry-run=client --as=dan
  exit: 1
  stdout: |
    node/worker-1 cordoned (dry run)
  stderr: |
    error: unable to drain node "worker-1" due to error: cannot delete daemonsets.apps "agent" is forbidden: User "dan" cannot get resource "daemonsets" in API group "apps" in the namespace "default": default/agent-76qp8, continuing command...
    There are pending nodes to be drained:
     worker-1
    cannot delete daemonsets.apps "agent" is forbidden: User "dan" cannot get resource "daemonsets" in API group "apps" in the namespace "default": default/agent-76qp8
- run: kubectl create role runner --verb=create,get,list,watch,patch --resource=pods,pods/ephemeralcontainers; kubectl create rolebinding runner --role=runner --user=rita
  stdout: |
    role.rbac.authorization.k8s.io/runner created
    rolebinding.rbac.authorization.k8s.io/runner created
- run: kubectl run ended --image=busybox:1.36 -i --restart=Never --as=rita -- echo hello 2>&1 | tail -1
  stdout: |
    Error from server (Forbidden): pods "ended" is forbidden: User "rita" cannot get resource "pods/log" in API group "" in the namespace "default"
- run: kubectl run target --image=registry.k8s.io/pause:3.10; kubectl wait --for=condition=Ready pod/target
  stdout: |
    pod/target created
    pod/target condition met
- run: kubectl debug target -i -q -c ended --image=busybox:1.36 --profile=general --as=rita -- echo hello 2>&1 | tail -1
  stdout: |
    Error from server (Forbidden): pods "target" is forbidden: User "rita" cannot get resource "pods/log" in API group "" in the namespace "default"
- run: kubectl create role log-reader --verb=get --resource=pods/log; kubectl create rolebinding log-reader --role=log-reader --user=rita
  stdout: |
    role.rbac.authorization.k8s.io/log-reader created
    rolebinding.rbac.authorization.k8s.io/log-reader created
- run: kubectl run unattached --image=busybox:1.36 -i --restart=Never --as=rita -- sh -c 'echo hello; sleep 3'
  stdout: |
    hello
  stderr: |
    All commands and output from this session will be recorded in container logs, including credentials and sensitive information passed through the command prompt.
    If you don't see a command prompt, try pressing enter.
    warning: couldn't attach to pod/unattached, falling back to streaming logs: pods "unattached" is forbidden: User "rita" cannot create resource "pods/attach" in API group "" in the namespace "default"
- run: kubectl create role watcher --verb=get,list,watch --resource=configmaps,daemonsets,pods,pods/log; kubectl create rolebinding watcher --role=watcher --user=wanda
  stdout: |
    role.rbac.authorization.k8s.io/watcher created
    rolebinding.rbac.authorization.k8s.io/watcher created
- run: kubectl create serviceaccount robot; kubectl create rolebinding robot --role=watcher --serviceaccount=default:robot
  stdout: |
    serviceaccount/robot created
    rolebinding.rbac.authorization.k8s.io/robot created
- run: kubectl create configmap flag
  stdout: |
    configmap/flag created
- run: kubectl patch daemonset agent -p '{"spec":{"template":{"spec":{"readinessGates":[{"conditionType":"example.com/open"}]}}}}'
  stdout: |
    daemonset.apps/agent patched
- run: |
    kubectl get configmaps -l new --watch -o name --request-timeout=8s --as=wanda > watch.txt 2>&1 &
    kubectl get configmaps -l new --watch -o name --request-timeout=8s --token=$(kubectl create token robot) > robot.txt 2>&1 &
    kubectl wait configmap/flag --for=jsonpath='{.data.state}'=up --timeout=15s --as=wanda > wait.txt 2>&1 &
    kubectl rollout status daemonset/agent --timeout=20s --as=wanda > rollout.txt 2>&1 &
    sleep 3
    kubectl delete rolebinding watcher robot
    kubectl delete serviceaccount robot
    sleep 1
    kubectl create configmap late
    kubectl label configmap late new=yes
    kubectl patch configmap flag -p '{"data":{"state":"up"}}'
    kubectl patch daemonset agent -p '{"spec":{"template":{"spec":{"readinessGates":null}}}}'
    wait
  stdout: |
    rolebinding.rbac.authorization.k8s.io "watcher" deleted from default namespace
    rolebinding.rbac.authorization.k8s.io "robot" deleted from default namespace
    serviceaccount "robot" deleted from default namespace
    configmap/late created
    configmap/late labeled
    configmap/flag patched
    daemonset.apps/agent patched
- run: cat watch.txt
  stdout: |
    configmap/late
- run: cat robot.txt
  stdout: |
    configmap/late
- run: cat wait.txt
  stdout: |
    configmap/flag condition met
- run: tail -1 rollout.txt
  stdout: |
    daemon set "agent" successfully rolled out
- run: kubectl get configmaps --watch --request-timeout=1s --as=wanda
  exit: 1
  stderr: |
    Error from server (Forbidden): configmaps is forbidden: User "wanda" cannot list resource "configmaps" in API group "" in the namespace "default"
recorded: v1.34.3
