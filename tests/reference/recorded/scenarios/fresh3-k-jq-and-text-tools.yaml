about: kubectl's output through jq, awk, cut and xargs.
steps:
- run: kubectl create deployment web --image=nginx:1.27 --replicas=2; kubectl create secret generic db --from-literal=user=admin --from-literal=pass='S3cr3t!'
  stdout: |
    deployment.apps/web created
    secret/db created
- sleep 8
- run: kubectl get secret db -o json | jq '.data | map_values(@base64d)'
  stdout: |
    {
      "pass": "S3cr3t!",
      "user": "admin"
    }
- run: kubectl get secret db -o json | jq -r '.data | to_entries[] | "\(.key)=\(.value | @base64d)"'
  stdout: |
    pass=S3cr3t!
    user=admin
- run: kubectl get secret db -o go-template='{{range $k,$v := .data}}{{"### "}}{{$k}}{{"\n"}}{{$v|base64decode}}{{"\n\n"}}{{end}}'
  stdout: |+
    ### pass
    S3cr3t!

    ### user
    admin

- run: kubectl get pods -o json | jq -r '.items[] | select(.metadata.name | test("^web")) | [.status.phase, .spec.containers[0].image] | @tsv'
  stdout: |
    Running nginx:1.27
    Running nginx:1.27
- run: 'kubectl get nodes -o json | jq -c ''[.items[] | {name: .metadata.name, taints: (.spec.taints // [] | length)}] | group_by(.taints) | map(length)'''
  stdout: |
    [3,1]
- run: kubectl get deploy web -o json | jq -c 'del(.metadata, .status) | .spec.replicas = 3 | .spec | {replicas, selector}'
  stdout: |
    {"replicas":3,"selector":{"matchLabels":{"app":"web"}}}
- run: kubectl get secret db -o json | jq -c 'paths | join(".")'
  stdout: |
    "apiVersion"
    "data"
    "data.pass"
    "data.user"
    "kind"
    "metadata"
    "metadata.creationTimestamp"
    "metadata.name"
    "metadata.namespace"
    "metadata.resourceVersion"
    "metadata.uid"
    "type"
- run: kubectl get deploy web -o json | jq -j '.spec.selector.matchLabels | to_entries | .[] | "\(.key)=\(.value),"'
  stdout: |
    app=web,
- run: kubectl get pods --no-headers | awk '$3 == "Running" {n++} END {print n " running"}'
  stdout: |
    2 running
- run: kubectl get pods -o name | cut -d/ -f2 | xargs -I{} kubectl get pod {} -o jsonpath='{.status.qosClass}{"\n"}'
  stdout: |
    BestEffort
    BestEffort
- run: kubectl describe deploy web | grep -iE -A2 'strategy|image:'
  stdout: |
    StrategyType:           RollingUpdate
    MinReadySeconds:        0
    RollingUpdateStrategy:  25% max unavailable, 25% max surge
    Pod Template:
      Labels:  app=web
    --
        Image:         nginx:1.27
        Port:          <none>
        Host Port:     <none>
- run: kubectl get nodes --no-headers | awk '{print $1, $2}' | column -t
  stdout: |
    control-plane  Ready
    worker-1       Ready
    worker-2       Ready
    worker-3       Ready
- run: diff <(kubectl get deploy web -o jsonpath='{.spec.replicas}{"\n"}') <(echo 3)
  exit: 1
  stdout: |
    1c1
    < 2
    ---
    > 3
- run: kubectl get secret db -o jsonpath='{.data.pass}' | base64 --decode; echo; echo -n admin | base64 -w0; echo; echo admin | base64
  stdout: |
    S3cr3t!
    YWRtaW4=
    YWRtaW4K
- run: 'for p in $(kubectl get po -o name); do echo "${p#pod/}: $(kubectl exec $p -- hostname)"; done'
  stdout: |
    web-66d47686b4-cqrn4: web-66d47686b4-cqrn4
    web-66d47686b4-hxj52: web-66d47686b4-hxj52
recorded: v1.34.3
