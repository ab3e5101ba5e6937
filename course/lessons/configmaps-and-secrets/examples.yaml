store:
  files:
    settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: shop
      data:
        LOG_LEVEL: info
        DB_HOST: db.example.com
      ---
      apiVersion: v1
      kind: Secret
      metadata:
        name: db
      stringData:
        password: open-sesame
  run: |
    kubectl apply -f settings.yaml
    kubectl get secret db -o jsonpath='{.data}{"\n"}'
    kubectl get secret db -o jsonpath='{.data.password}' | base64 -d
  shows: [b3Blbi1zZXNhbWU=, open-sesame]

consume:
  files:
    pod.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: shop
      spec:
        containers:
          - name: shop
            image: nginx:1.27
            envFrom:
              - configMapRef: {name: shop}
            env:
              - name: DB_PASSWORD
                valueFrom:
                  secretKeyRef: {name: db, key: password}
            volumeMounts:
              - {name: settings, mountPath: /etc/shop}
        volumes:
          - name: settings
            configMap: {name: shop}
  run: |
    kubectl apply -f pod.yaml
    kubectl wait --for=condition=Ready pod/shop
    kubectl exec shop -- env | grep -E 'DB_|LOG_'
    kubectl exec shop -- ls /etc/shop
  shows: [LOG_LEVEL=info, DB_HOST=db.example.com, DB_PASSWORD=open-sesame]

change:
  run: |
    kubectl patch configmap shop -p '{"data":{"LOG_LEVEL":"debug"}}'
    sleep 120
    kubectl exec shop -- env | grep LOG_LEVEL
    kubectl exec shop -- cat /etc/shop/LOG_LEVEL
  shows: [LOG_LEVEL=info, debug]

missing:
  files:
    early.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: early
      spec:
        containers:
          - name: app
            image: nginx:1.27
            envFrom:
              - configMapRef: {name: flags}
  run: |
    kubectl apply -f early.yaml
    sleep 10
    kubectl get pod early
    kubectl create configmap flags --from-literal=SALE=on
    sleep 20
    kubectl get pod early
  shows: [early 0/1 CreateContainerConfigError, early 1/1 Running]
