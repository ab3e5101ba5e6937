decode:
  run: |
    kubectl create secret generic db --from-literal password=blue-heron-42
    kubectl get secret db -o jsonpath='{.data.password}'
    kubectl get secret db -o jsonpath='{.data.password}' | base64 -d
  shows: [Ymx1ZS1oZXJvbi00Mg==, blue-heron-42]

through-a-pod:
  setup: |
    kubectl create role run-pods --verb create,get --resource pods,pods/log
    kubectl create rolebinding intern --role run-pods --user intern
  files:
    peek.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: peek
      spec:
        restartPolicy: Never
        containers:
          - name: peek
            image: busybox:1.36
            command: [printenv, password]
            envFrom:
              - secretRef: {name: db}
  run: |
    kubectl get secret db --as intern
    kubectl create -f peek.yaml --as intern
    sleep 10
    kubectl logs peek --as intern
  shows: blue-heron-42
  fails: User "intern" cannot get resource "secrets"

rotate:
  files:
    app.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: app
      spec:
        containers:
          - name: app
            image: busybox:1.36
            command: [sleep, "3600"]
            envFrom:
              - secretRef: {name: db}
            volumeMounts:
              - {name: db, mountPath: /etc/db}
        volumes:
          - name: db
            secret: {secretName: db}
  run: |
    kubectl apply -f app.yaml
    sleep 10
    kubectl patch secret db -p '{"stringData": {"password": "red-kite-77"}}'
    sleep 120
    kubectl exec app -- sh -c 'echo "variable: $password"; echo "file: $(cat /etc/db/password)"'
  shows: ["variable: blue-heron-42", "file: red-kite-77"]
