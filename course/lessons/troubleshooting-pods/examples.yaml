six-patients:
  setup: |
    kubectl run web --image=nginx:1.277
    kubectl run db --image=postgres:17
    kubectl apply -f - <<END
    apiVersion: v1
    kind: Pod
    metadata: {name: report}
    spec:
      containers:
        - name: report
          image: busybox:1.36
          command: [sleep, "3600"]
          resources:
            requests: {cpu: "8"}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: mailer}
    spec:
      containers:
        - name: mailer
          image: busybox:1.36
          command: [sleep, "3600"]
          envFrom:
            - secretRef: {name: smtp}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: cruncher}
    spec:
      containers:
        - name: cruncher
          image: polinux/stress:1.0.4
          command: [stress, --vm, "1", --vm-bytes, 250M, --vm-hang, "1"]
          resources:
            limits: {memory: 100Mi}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: shop}
    spec:
      containers:
        - name: nginx
          image: nginx:1.27
          readinessProbe:
            httpGet: {path: /healthz, port: 80}
    END
    sleep 130
  run: kubectl get pods
  shows:
    - report 0/1 Pending
    - web 0/1 ImagePullBackOff
    - mailer 0/1 CreateContainerConfigError
    - db 0/1 CrashLoopBackOff
    - shop 0/1 Running 0

never-started:
  run: |
    kubectl describe pod report | grep Warning
    kubectl describe pod web | grep Warning
    kubectl describe pod mailer | grep Warning
  shows: [default-scheduler, Insufficient cpu, untolerated taint, not found, secret "smtp" not found]

supply-the-secret:
  run: |
    kubectl create secret generic smtp --from-literal=PASSWORD=example
    sleep 20
    kubectl get pod mailer
  shows: mailer 1/1 Running

crashes:
  run: |
    kubectl describe pod db | grep -A2 'Last State'
    kubectl logs db
    kubectl describe pod cruncher | grep -A2 'Last State'
  shows: ["Exit Code: 1", POSTGRES_PASSWORD, "Reason: OOMKilled", "Exit Code: 137"]

not-ready:
  run: kubectl describe pod shop | grep -E 'Readiness:|Warning'
  shows: [/healthz, "statuscode: 404"]
