about: The queries of the quick reference, and the ways they are mistyped.
steps:
- run: kubectl create deployment web --image=nginx:1.27 --port=80; kubectl run box --image=busybox:1.36 -l tier=tools -- sleep 3600
  stdout: |
    deployment.apps/web created
    pod/box created
- sleep 8
- run: 'kubectl get nodes -o jsonpath=''{.items[*].status.addresses[?(@.type=="InternalIP")].address}'' # exact nodes'
  stdout: |
    172.18.0.2 172.18.0.3 172.18.0.4 172.18.0.5
- run: kubectl get nodes -o jsonpath='{range .items[*]}{@.metadata.name}:{range @.status.conditions[*]}{@.type}={@.status};{end}{"\n"}{end}'
  stdout: |
    control-plane:MemoryPressure=False;DiskPressure=False;PIDPressure=False;Ready=True;
    worker-1:MemoryPressure=False;DiskPressure=False;PIDPressure=False;Ready=True;
    worker-2:MemoryPressure=False;DiskPressure=False;PIDPressure=False;Ready=True;
    worker-3:MemoryPressure=False;DiskPressure=False;PIDPressure=False;Ready=True;
- run: kubectl get pods -A -o jsonpath="{.items[*].spec['initContainers', 'containers'][*].image}" | tr -s '[[:space:]]' '\n' | sort | uniq -c
  stdout: |2
          1 busybox:1.36
          1 nginx:1.27
- run: 'kubectl get nodes -o jsonpath=''{.items[-1:].metadata.labels.kubernetes\.io/hostname}'' # exact nodes'
  stdout: |
    worker-3
- run: kubectl get nodes -o custom-columns='NODE:.metadata.name,TAINTS:.spec.taints[*].key,READY:.status.conditions[?(@.type=="Ready")].status'
  stdout: |
    NODE            TAINTS                                  READY
    control-plane   node-role.kubernetes.io/control-plane   True
    worker-1        <none>                                  True
    worker-2        <none>                                  True
    worker-3        <none>                                  True
- run: kubectl get pods -o custom-columns='DATA:spec.containers[?(@.image!="nginx:1.27")].image'
  stdout: |
    DATA
    busybox:1.36
    <none>
- run: kubectl get pod box -o jsonpath-as-json='{.metadata.labels}'
  stdout: |
    [
        {
            "tier": "tools"
        }
    ]
- run: kubectl get pod box -o jsonpath='{.spec.containers[1].name}' 2>&1 | head -3
  stdout: |
    error: error executing jsonpath "{.spec.containers[1].name}": Error executing template: array index out of bounds: index 1, length 1. Printing more information for debugging the template:
            template was:
                    {.spec.containers[1].name}
- run: kubectl get pod box -o jsonpath={.spec.containers[0].name}{"\n"}
  exit: 1
  stderr: |
    error: error parsing jsonpath {.spec.containers[0].name}{\n}, unrecognized character in action: U+005C '\'
- run: kubectl get pod box -o jsonpath='.metadata.name'
  stdout: |
    .metadata.name
- run: kubectl get pod box -o jsonpath='{.metadata.nmae}' --allow-missing-template-keys=false 2>&1 | head -3
  stdout: |
    error: error executing jsonpath "{.metadata.nmae}": Error executing template: nmae is not found. Printing more information for debugging the template:
            template was:
                    {.metadata.nmae}
- run: kubectl get pods --template '{{range .items}}{{.metadata.name | printf "%-10.3s"}}{{len .spec.containers}}{{"\n"}}{{end}}'
  stdout: |
    box       1
    web       1
- run: kubectl get pods -o custom-columns=NAME:.metadata.name, IMAGE:.spec.containers[*].image
  exit: 1
  stderr: |
    Error from server (NotFound): pods "IMAGE:.spec.containers[*].image" not found
- run: kubectl get nodes --selector='!node-role.kubernetes.io/control-plane' -o name
  stdout: |
    node/worker-1
    node/worker-2
    node/worker-3
- run: kubectl config view -o jsonpath='{.users[*].name}'
  stdout: |
    kubernetes-admin
recorded: v1.34.3
