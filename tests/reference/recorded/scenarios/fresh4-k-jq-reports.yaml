about: Reports on a cluster, written in jq as blogs write them.
steps:
- run: kubectl create deployment web --image=nginx:1.27 --replicas=2 --port=80; kubectl set resources deploy web --requests=cpu=100m,memory=64Mi; kubectl rollout status deploy/web >/dev/null
  stdout: |
    deployment.apps/web created
    deployment.apps/web resource requirements updated
- sleep 5
- run: 'kubectl get deploy -o json | jq -r ''.items[] | .metadata.name as $name | .spec.template.spec.containers[] | "\($name): \(.image)"'''
  stdout: |
    web: nginx:1.27
- run: kubectl get pods -o json | jq '[.items[].spec.containers[].resources.requests.cpu | sub("m$"; "") | tonumber] | add'
  stdout: |
    200
- run: kubectl get deploy web -o json | jq -r '.. | .image? // empty'
  stdout: |
    nginx:1.27
- run: kubectl get deploy web -o json | jq '.spec.replicas += 1 | .spec.replicas'
  stdout: |
    3
- run: kubectl get deploy web -o json | jq --argjson n 5 -c '.spec.replicas = $n | [.spec.replicas]'
  stdout: |
    [5]
- run: kubectl get nodes -o json | jq -r '.items[] | select(.metadata.labels["topology.kubernetes.io/zone"] == "zone-a") | .metadata.name'
  stdout: |
    worker-1
    worker-2
- run: kubectl get nodes -o json | jq -c 'reduce .items[] as $node ({}; .[$node.metadata.labels["topology.kubernetes.io/zone"] // "none"] += 1)'
  stdout: |
    {"none":1,"zone-a":2,"zone-b":1}
- run: kubectl get nodes -o json | jq -r '.items | max_by(.metadata.name) | .status.conditions | map(select(.type == "Ready"))[0].status'
  stdout: |
    True
- run: kubectl get pods -o json | jq -c '[.items[].status.containerStatuses | map(.ready)] | flatten | unique'
  stdout: |
    [true]
- run: kubectl get deploy web -o json | jq -r '.metadata.name | test("WEB"; "i")'
  stdout: |
    true
- run: kubectl get deploy web -o json | jq .metadata.annotations.deployment.kubernetes.io/revision
  exit: 3
  stderr: |
    jq: error: revision/0 is not defined at <top-level>, line 1:
    .metadata.annotations.deployment.kubernetes.io/revision
    jq: 1 compile error
- run: kubectl get deploy web -o json | jq '.items[].metadata.name' 2>&1 | cut -d')' -f2-
  stdout: |
    : Cannot iterate over null (null)
- run: kubectl get deploy web | jq .
  exit: 4
  stderr: |
    parse error: Invalid numeric literal at line 1, column 5
- run: kubectl create token default | jq -R -r 'split(".") | .[1] | gsub("-"; "+") | gsub("_"; "/") | @base64d | fromjson | .sub'
  stdout: |
    system:serviceaccount:default:default
- run: kubectl get ns -o json | jq -r 'first(.items[]).metadata.name, (.items | map(.metadata.name) | index("kube-system"))'
  stdout: |
    default
    3
recorded: v1.34.3
