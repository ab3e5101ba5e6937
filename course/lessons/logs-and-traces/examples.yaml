two-lines:
  files:
    checkout.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: checkout
      spec:
        containers:
          - name: app
            image: busybox:1.36
            command: [sh, -c]
            args:
              - |
                echo '{"level":"error","message":"payment timed out"}'
                echo 'retrying order 42' > /tmp/app.log
                sleep 3600
  run: |
    kubectl apply -f checkout.yaml
    sleep 10
    kubectl logs checkout
  shows: payment timed out
  lacks: retrying order 42

gone:
  run: |
    kubectl delete pod checkout
    kubectl logs checkout
  fails: pods "checkout" not found

agent:
  files:
    agent.yaml: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata:
        name: log-agent
      spec:
        selector:
          matchLabels: {app: log-agent}
        template:
          metadata:
            labels: {app: log-agent}
          spec:
            containers:
              - name: agent
                image: busybox:1.36
                command: [sleep, "3600"]
                volumeMounts:
                  - {name: logs, mountPath: /var/log, readOnly: true}
            volumes:
              - name: logs
                hostPath: {path: /var/log}
  run: |
    kubectl apply -f agent.yaml
    sleep 10
    kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName
  shows: [worker-1, worker-2, worker-3]
  lacks: control-plane
