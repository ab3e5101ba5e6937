healthy:
  files:
    shop.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: shop
      spec:
        terminationGracePeriodSeconds: 1
        containers:
          - name: app
            image: busybox:1.36
            command: [sh, -c, "touch /tmp/ready /tmp/alive; sleep 3600"]
            readinessProbe:
              exec:
                command: [cat, /tmp/ready]
              periodSeconds: 5
            livenessProbe:
              exec:
                command: [cat, /tmp/alive]
              periodSeconds: 5
  run: |
    kubectl apply -f shop.yaml
    sleep 10
    kubectl get pod shop
  shows: shop 1/1 Running 0

not-ready:
  run: |
    kubectl exec shop -- rm /tmp/ready
    sleep 60
    kubectl get pod shop
  shows: shop 0/1 Running 0

not-alive:
  run: |
    kubectl exec shop -- sh -c 'touch /tmp/ready; rm /tmp/alive'
    sleep 8
    kubectl get pod shop
    sleep 20
    kubectl get pod shop
  shows: [shop 1/1 Running 0, shop 1/1 Running 1]

slow-start:
  fresh: true
  files:
    slow.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: hasty
      spec:
        terminationGracePeriodSeconds: 1
        containers:
          - name: app
            image: busybox:1.36
            command: [sh, -c, "sleep 40; touch /tmp/alive; sleep 3600"]
            livenessProbe:
              exec:
                command: [cat, /tmp/alive]
              periodSeconds: 5
      ---
      apiVersion: v1
      kind: Pod
      metadata:
        name: patient
      spec:
        terminationGracePeriodSeconds: 1
        containers:
          - name: app
            image: busybox:1.36
            command: [sh, -c, "sleep 40; touch /tmp/alive; sleep 3600"]
            livenessProbe:
              exec:
                command: [cat, /tmp/alive]
              periodSeconds: 5
            startupProbe:
              exec:
                command: [cat, /tmp/alive]
              periodSeconds: 5
              failureThreshold: 24
  run: |
    kubectl apply -f slow.yaml
    sleep 70
    kubectl get pods
  shows: [hasty 0/1 CrashLoopBackOff, patient 1/1 Running 0]
