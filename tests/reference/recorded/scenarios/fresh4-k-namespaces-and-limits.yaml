about: A team's namespace, with its quota, budget and autoscaler.
steps:
- run: 'kubectl create namespace team --dry-run=client -o json | kubectl apply -f -; kubectl config set-context --current --namespace team >/dev/null; kubectl config view --minify | grep namespace:'
  stdout: |
    namespace/team created
        namespace: team
- run: kubectl create namespace My_Team
  exit: 1
  stderr: |
    The Namespace "My_Team" is invalid: metadata.name: Invalid value: "My_Team": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
- run: kubectl create quota small --hard=cpu=1,memory=1G,pods=2,count/deployments.apps=1; sleep 2; kubectl get quota
  stdout: |
    resourcequota/small created
    NAME    REQUEST                                                          LIMIT   AGE
    small   count/deployments.apps: 0/1, cpu: 0/1, memory: 0/1G, pods: 0/2           3s
- run: kubectl create quota bad --hard=cpu:1
  exit: 1
  stderr: |
    error: Invalid argument syntax cpu:1, expected <resource>=<value>
- run: kubectl create limitrange small
  exit: 1
  stderr: |
    error: Unexpected args: [limitrange small]
    See 'kubectl create -h' for help and examples
- run: kubectl run a --image=nginx:1.27
  exit: 1
  stderr: |
    Error from server (Forbidden): pods "a" is forbidden: failed quota: small: must specify cpu for: a; memory for: a
- run: kubectl run a --image=nginx:1.27 --requests=cpu=100m
  exit: 1
  stderr: |
    error: unknown flag: --requests
    See 'kubectl run --help' for usage.
- run: kubectl run a --image=nginx:1.27 --dry-run=client -o yaml | kubectl set resources -f - --requests=cpu=100m,memory=100M --local -o yaml | kubectl create -f -; kubectl describe resourcequota
  stdout: |
    pod/a created
    Name:                   small
    Namespace:              team
    Resource                Used  Hard
    --------                ----  ----
    count/deployments.apps  0     1
    cpu                     100m  1
    memory                  100M  1G
    pods                    1     2
- run: kubectl create deploy web --image=nginx:1.27 --replicas=0; kubectl create deploy api --image=nginx:1.27
  exit: 1
  stdout: |
    deployment.apps/web created
  stderr: |
    error: failed to create deployment: deployments.apps "api" is forbidden: exceeded quota: small, requested: count/deployments.apps=1, used: count/deployments.apps=1, limited: count/deployments.apps=1
- run: kubectl autoscale deploy web --min=3 --max=2
  exit: 1
  stderr: |
    error: --max=MAXPODS must be larger or equal to --min=MINPODS, max: 2, min: 3
- run: kubectl autoscale deploy web --max=5 --cpu=50% --dry-run=client -o yaml
  stdout: |
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata:
      name: web
    spec:
      maxReplicas: 5
      metrics:
      - resource:
          name: cpu
          target:
            averageUtilization: 50
            type: Utilization
        type: Resource
      scaleTargetRef:
        apiVersion: apps/v1
        kind: Deployment
        name: web
    status:
      currentMetrics: null
      desiredReplicas: 0
- run: kubectl create hpa web
  exit: 1
  stderr: |
    error: Unexpected args: [hpa web]
    See 'kubectl create -h' for help and examples
- run: kubectl create pdb web --selector app=web --min-available 50%; sleep 2; kubectl get poddisruptionbudgets
  stdout: |
    poddisruptionbudget.policy/web created
    NAME   MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS   AGE
    web    50%             N/A               0                     3s
- run: kubectl get pods --namespace=Team
  stderr: |
    No resources found in Team namespace.
- run: kubectl get po -A --field-selector metadata.namespace!=kube-system -o custom-columns=NS:.metadata.namespace,NAME:.metadata.name,CPU:.spec.containers[*].resources.requests.cpu
  stdout: |
    NS     NAME   CPU
    team   a      100m
- run: kubectl use namespace default
  exit: 1
  stderr: |
    error: unknown command "use" for "kubectl"

    Did you mean this?
            set
- run: kubectl config use-context default
  exit: 1
  stderr: |
    error: no context exists with the name: "default"
- run: kubectl config set-context --current --namespace= >/dev/null; kubectl get pods
  stderr: |
    No resources found in default namespace.
recorded: v1.34.3
