about: An autoscaler and a disruption budget are added to a Deployment.
steps:
- run: kubectl create deploy web --image=nginx:1.27 --replicas=0; kubectl autoscale deploy web --min=2
  exit: 1
  stdout: |
    deployment.apps/web created
  stderr: |
    error: required flag(s) "max" not set
- run: kubectl autoscale deploy web --min=2 --max=5 --cpu-percent=60 --dry-run=client -o yaml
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
            averageUtilization: 60
            type: Utilization
        type: Resource
      minReplicas: 2
      scaleTargetRef:
        apiVersion: apps/v1
        kind: Deployment
        name: web
    status:
      currentMetrics: null
      desiredReplicas: 0
  stderr: |
    Flag --cpu-percent has been deprecated, Use --cpu with percentage or resource quantity format (e.g., '70%' for utilization or '500m' for milliCPU).
- run: kubectl autoscale deploy web --max=5 --cpu=70%; kubectl get hpa web -o jsonpath='{.spec}'
  stdout: |
    horizontalpodautoscaler.autoscaling/web autoscaled
    {"maxReplicas":5,"metrics":[{"resource":{"name":"cpu","target":{"averageUtilization":70,"type":"Utilization"}},"type":"Resource"}],"minReplicas":1,"scaleTargetRef":{"apiVersion":"apps/v1","kind":"Deployment","name":"web"}}
- run: kubectl autoscale deploy web --max=8
  exit: 1
  stderr: |
    error: failed to create autoscaling/v2 HPA and the configuration is incompatible with autoscaling/v1: empty input
- run: kubectl patch hpa web -p '{"spec":{"minReplicas":0}}'
  exit: 1
  stderr: |
    The HorizontalPodAutoscaler "web" is invalid:
    * spec.minReplicas: Invalid value: 0: must be greater than or equal to 1
    * spec.metrics: Forbidden: must specify at least one Object or External metric to support scaling to zero replicas
- run: kubectl create pdb web --selector app=web --min-available 1 --max-unavailable 1
  exit: 1
  stderr: |
    error: min-available and max-unavailable cannot be both specified
- run: kubectl create pdb web --max-unavailable 1
  exit: 1
  stderr: |
    error: a selector must be specified
- run: kubectl create pdb web --selector app=web --max-unavailable 25%; sleep 1; kubectl get pdb
  stdout: |
    poddisruptionbudget.policy/web created
    NAME   MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS   AGE
    web    N/A             25%               0                     1s
- run: kubectl describe pdb web
  stdout: |
    Name:             web
    Namespace:        default
    Max unavailable:  25%
    Selector:         app=web
    Status:
        Allowed disruptions:  0
        Current:              0
        Desired:              0
        Total:                0
    Events:
      Type    Reason  Age              From               Message
      ----    ------  ----             ----               -------
      Normal  NoPods  1s (x2 over 1s)  controllermanager  No matching pods found
- run: kubectl scale deploy web
  exit: 1
  stderr: |
    error: required flag(s) "replicas" not set
- run: kubectl scale deploy/web deploy/api --replicas 0
  exit: 1
  stdout: |
    deployment.apps/web scaled
  stderr: |
    Error from server (NotFound): deployments.apps "api" not found
- run: kubectl delete hpa,pdb web
  stdout: |
    horizontalpodautoscaler.autoscaling "web" deleted from default namespace
    poddisruptionbudget.policy "web" deleted from default namespace
recorded: v1.34.3
