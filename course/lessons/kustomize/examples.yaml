base:
  files:
    base/deployment.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: shop
      spec:
        selector:
          matchLabels: {app: shop}
        template:
          metadata:
            labels: {app: shop}
          spec:
            containers:
              - name: web
                image: nginx:1.27
                envFrom:
                  - configMapRef: {name: settings}
    base/kustomization.yaml: |
      resources:
        - deployment.yaml
      configMapGenerator:
        - name: settings
          literals: [CURRENCY=GBP]
  run: kubectl kustomize base | grep -E '^(kind|  name):'
  shows: ["name: settings-", "name: shop"]

production:
  setup: kubectl create namespace production
  files:
    production/kustomization.yaml: |
      resources:
        - ../base
      namespace: production
      namePrefix: prod-
      replicas:
        - {name: shop, count: 3}
      images:
        - {name: nginx, newTag: "1.28"}
  run: |
    kubectl apply -k production
    kubectl get deployments -n production -o custom-columns=NAME:.metadata.name,REPLICAS:.spec.replicas,IMAGE:..image
  shows: "prod-shop 3 nginx:1.28"

patch:
  files:
    production/memory.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: shop
      spec:
        template:
          spec:
            containers:
              - name: web
                resources:
                  limits: {memory: 256Mi}
  run: |
    echo 'patches: [{path: memory.yaml}]' >> production/kustomization.yaml
    kubectl apply -k production
    kubectl get deployments -n production -o custom-columns=IMAGE:..image,MEMORY:..limits.memory
  shows: "nginx:1.28 256Mi"

new-setting:
  run: |
    sed -i 's/GBP/JPY/' base/kustomization.yaml
    kubectl apply -k production
    sleep 60
    kubectl exec -n production deployment/prod-shop -- printenv CURRENCY
    kubectl get configmaps -n production -o name | grep settings
  shows: [deployment.apps/prod-shop configured, JPY]
