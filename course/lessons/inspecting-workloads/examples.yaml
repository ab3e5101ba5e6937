overview:
  setup: |
    kubectl create deployment web --image=nginx:1.27 --replicas=2 --dry-run=client -o yaml | kubectl set resources -f - --local --requests=cpu=500m -o yaml | kubectl apply -f -
    kubectl apply -f - <<'END'
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: orders
    spec:
      selector:
        matchLabels: {app: orders}
      template:
        metadata:
          labels: {app: orders}
        spec:
          containers:
            - name: orders
              image: busybox:1.36
              command: [sh, -c, 'echo "orders 2.4 starting"; echo "fatal: DATABASE_URL is not set" >&2; exit 1']
              readinessProbe:
                tcpSocket: {port: 8080}
    END
    sleep 100
  run: |
    kubectl rollout status deployment/orders --timeout=30s
    kubectl get pods
  fails: timed out waiting for the condition
  shows: 0/1 CrashLoopBackOff

last-state:
  run: kubectl describe pod -l app=orders | grep -E 'State:|Reason:|Exit Code:|Restart Count:'
  shows: ["Last State: Terminated", "Exit Code: 1"]

warnings:
  run: kubectl events --types=Warning
  shows: Back-off restarting failed container

logs:
  run: kubectl logs deployment/orders
  shows: DATABASE_URL is not set

previous:
  setup: |
    kubectl apply -f - <<'END'
    apiVersion: v1
    kind: Pod
    metadata:
      name: worker
    spec:
      containers:
        - name: worker
          image: busybox:1.36
          command: [sh, -c, 'echo "waiting for work"; if [ -f /data/seen ]; then sleep 3600; fi; touch /data/seen; sleep 5; echo "panic: order 1042 has no items"; exit 2']
          volumeMounts:
            - {name: data, mountPath: /data}
      volumes:
        - {name: data, emptyDir: {}}
    END
    sleep 60
  run: |
    kubectl logs worker
    kubectl logs worker --previous
  shows: "panic: order 1042"

top:
  run: kubectl top pods -l app=web
  shows: CPU(cores)
  lacks: 500m
