about: A base and an overlay are built, applied and removed.
steps:
- run: mkdir -p base prod; kubectl create deploy web --image=nginx:1.26 --replicas=0 --dry-run=client -o yaml > base/web.yaml; cat base/web.yaml
  stdout: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      labels:
        app: web
      name: web
    spec:
      replicas: 0
      selector:
        matchLabels:
          app: web
      strategy: {}
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - image: nginx:1.26
            name: nginx
            resources: {}
    status: {}
- run: kubectl apply -k base 2>&1 | cut -d"'" -f1-2
  stdout: |
    error: unable to find one of 'kustomization.yaml
- run: printf 'resources:\n- web.yaml\n' > base/kustomization.yaml; kubectl kustomize base | grep -E '^kind|image:'
  stdout: |
    kind: Deployment
          - image: nginx:1.26
- run: 'printf ''resources:\n- ../base\nnameSuffix: -prod\nnamespace: prod\nimages:\n- name: nginx\n  newTag: "1.27"\nconfigMapGenerator:\n- name: cfg\n  literals: [MODE=prod]\n'' > prod/kustomization.yaml; kubectl kustomize prod'
  stdout: |
    apiVersion: v1
    data:
      MODE: prod
    kind: ConfigMap
    metadata:
      name: cfg-prod-2h42td9ggm
      namespace: prod
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      labels:
        app: web
      name: web-prod
      namespace: prod
    spec:
      replicas: 0
      selector:
        matchLabels:
          app: web
      strategy: {}
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - image: nginx:1.27
            name: nginx
            resources: {}
    status: {}
- run: kubectl apply -k prod
  exit: 1
  stderr: |
    Error from server (NotFound): error when creating "prod": namespaces "prod" not found
    Error from server (NotFound): error when creating "prod": namespaces "prod" not found
- run: kubectl create ns prod; kubectl apply -k prod/; kubectl get deploy -n prod -o wide
  stdout: |
    namespace/prod created
    configmap/cfg-prod-2h42td9ggm created
    deployment.apps/web-prod created
    NAME       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES       SELECTOR
    web-prod   0/0     0            0           0s    nginx        nginx:1.27   app=web
- run: kubectl diff -k prod; echo $?
  stdout: |
    0
- run: kubectl apply -f prod/
  exit: 1
  stderr: |
    error: error validating "prod/kustomization.yaml": error validating data: [apiVersion not set, kind not set]; if you choose to ignore these errors, turn validation off with --validate=false
- run: kubectl autoscale deploy web-prod -n prod --min=3 --max=2
  exit: 1
  stderr: |
    error: --max=MAXPODS must be larger or equal to --min=MINPODS, max: 2, min: 3
- run: kubectl create pdb web -n prod --selector=app=web --min-available=50%; sleep 1; kubectl get pdb -n prod
  stdout: |
    poddisruptionbudget.policy/web created
    NAME   MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS   AGE
    web    50%             N/A               0                     2s
- run: kubectl delete -k prod
  stdout: |
    configmap "cfg-prod-2h42td9ggm" deleted from prod namespace
    deployment.apps "web-prod" deleted from prod namespace
- run: kubectl get all -n prod
  stderr: |
    No resources found in prod namespace.
recorded: v1.34.3
