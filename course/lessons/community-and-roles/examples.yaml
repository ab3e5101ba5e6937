native-sidecar:
  files:
    job.yaml: |
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: report
      spec:
        template:
          spec:
            restartPolicy: Never
            initContainers:
              - name: logger
                image: busybox:1.36
                command: [sleep, "3600"]
                restartPolicy: Always
            containers:
              - name: report
                image: busybox:1.36
                command: [echo, done]
  run: |
    kubectl apply -f job.yaml
    sleep 60
    kubectl get job report
  shows: report Complete 1/1
