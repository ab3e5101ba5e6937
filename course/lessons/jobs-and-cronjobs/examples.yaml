batches:
  files:
    invoices.yaml: |
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: invoices
      spec:
        completions: 5
        parallelism: 2
        template:
          spec:
            restartPolicy: Never
            containers:
              - name: print
                image: busybox:1.36
                command: [sleep, "10"]
  run: |
    kubectl apply -f invoices.yaml
    kubectl wait --for=condition=Complete job/invoices --timeout=2m
    kubectl get job invoices
    kubectl get pods --sort-by=.metadata.creationTimestamp
  shows: [invoices Complete 5/5, 0/1 Completed]

failing:
  fresh: true
  files:
    import.yaml: |
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: import
      spec:
        backoffLimit: 2
        template:
          spec:
            restartPolicy: Never
            containers:
              - name: import
                image: busybox:1.36
                command: [sh, -c, "exit 1"]
  run: |
    kubectl apply -f import.yaml
    sleep 90
    kubectl get job import
    kubectl get pods --sort-by=.metadata.creationTimestamp
  shows: [import Failed 0/1, 0/1 Error]

every-minute:
  fresh: true
  files:
    report.yaml: |
      apiVersion: batch/v1
      kind: CronJob
      metadata:
        name: report
      spec:
        schedule: "* * * * *"
        jobTemplate:
          spec:
            template:
              spec:
                restartPolicy: OnFailure
                containers:
                  - name: report
                    image: busybox:1.36
                    command: [echo, report sent]
  run: |
    kubectl apply -f report.yaml
    sleep 630
    kubectl get jobs
  shows: Complete 1/1

by-hand:
  run: |
    kubectl patch cronjob report -p '{"spec":{"suspend":true}}'
    kubectl create job trial --from=cronjob/report
    sleep 10
    kubectl logs job/trial
  shows: report sent
