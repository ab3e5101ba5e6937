about: A CronJob whose Jobs fail, run by hand, then edited, and one that replaces its running Job.
files:
  backup.yaml: |
    apiVersion: batch/v1
    kind: CronJob
    metadata:
      name: backup
    spec:
      schedule: "0 3 * * *"
      timeZone: Asia/Tokyo
      concurrencyPolicy: Replace
      startingDeadlineSeconds: 200
      failedJobsHistoryLimit: 1
      successfulJobsHistoryLimit: 1
      jobTemplate:
        metadata:
          labels: {task: backup}
        spec:
          backoffLimit: 0
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: backup
                image: busybox:1.36
                command: [sh, -c, 'test -n "$BUCKET" || { echo "BUCKET is not set" >&2; exit 2; }; echo "saved to $BUCKET"']
steps:
- run: kubectl apply -f backup.yaml
  stdout: |
    cronjob.batch/backup created
- run: kubectl get cj
  stdout: |
    NAME     SCHEDULE    TIMEZONE     SUSPEND   ACTIVE   LAST SCHEDULE   AGE
    backup   0 3 * * *   Asia/Tokyo   False     0        <none>          0s
- run: kubectl create job first --from=cronjob/backup
  stdout: |
    job.batch/first created
- sleep 10
- run: kubectl get jobs,pods
  stdout: |
    NAME              STATUS   COMPLETIONS   DURATION   AGE
    job.batch/first   Failed   0/1           13s        13s

    NAME              READY   STATUS   RESTARTS   AGE
    pod/first-lkj8q   0/1     Error    0          13s
- run: kubectl logs job/first
  stdout: |
    BUCKET is not set
- run: kubectl get job first -o jsonpath='{.metadata.labels} {.metadata.annotations} {.metadata.ownerReferences[0].kind}'
  stdout: |
    {"task":"backup"} {"cronjob.kubernetes.io/instantiate":"manual"} CronJob
- run: kubectl create job second --from=cj/backup
  stdout: |
    job.batch/second created
- sleep 10
- run: kubectl get jobs
  stdout: |
    NAME     STATUS   COMPLETIONS   DURATION   AGE
    second   Failed   0/1           10s        10s
- run: kubectl set env cronjob/backup BUCKET=s3
  stdout: |
    cronjob.batch/backup env updated
- run: kubectl create job third --from=cj/backup
  stdout: |
    job.batch/third created
- run: kubectl wait --for=condition=complete job/third --timeout=40s
  stdout: |
    job.batch/third condition met
- run: kubectl logs job/third
  stdout: |
    saved to s3
- sleep 2
- run: kubectl get jobs -l task=backup
  stdout: |
    NAME     STATUS     COMPLETIONS   DURATION   AGE
    second   Failed     0/1           21s        21s
    third    Complete   1/1           6s         9s
- run: kubectl get cj backup -o jsonpath='{.status}'
  stdout: |
    {"lastSuccessfulTime":"2027-01-01T08:38:41Z"}
- run: kubectl describe cj backup | sed -n '/^Schedule/,/^Completions/p;/^Last Schedule/,$p'
  stdout: |
    Schedule:                      0 3 * * *
    Concurrency Policy:            Replace
    Suspend:                       False
    Successful Job History Limit:  1
    Failed Job History Limit:      1
    Starting Deadline Seconds:     200s
    Selector:                      <unset>
    Parallelism:                   <unset>
    Completions:                   <unset>
    Last Schedule Time:  <unset>
    Active Jobs:         <none>
    Events:
      Type     Reason            Age                From                Message
      ----     ------            ----               ----                -------
      Warning  UnexpectedJob     32s (x3 over 39s)  cronjob-controller  Saw a job that the controller did not create or forgot: first
      Warning  UnexpectedJob     15s (x3 over 21s)  cronjob-controller  Saw a job that the controller did not create or forgot: second
      Normal   SuccessfulDelete  14s                cronjob-controller  Deleted job first
      Warning  UnexpectedJob     3s (x3 over 9s)    cronjob-controller  Saw a job that the controller did not create or forgot: third
- run: kubectl patch cj backup -p '{"spec":{"schedule":"CRON_TZ=UTC 0 3 * * *"}}'
  exit: 1
  stderr: |
    The CronJob "backup" is invalid: spec.schedule: Invalid value: "CRON_TZ=UTC 0 3 * * *": cannot use TZ or CRON_TZ in schedule, use timeZone field instead
- run: kubectl patch cj backup -p '{"spec":{"failedJobsHistoryLimit":0}}'
  stdout: |
    cronjob.batch/backup patched
- sleep 3
- run: kubectl get jobs,pods
  stdout: |
    NAME              STATUS     COMPLETIONS   DURATION   AGE
    job.batch/third   Complete   1/1           6s         13s

    NAME              READY   STATUS      RESTARTS   AGE
    pod/third-zm6hn   0/1     Completed   0          13s
- run: kubectl delete cj backup
  stdout: |
    cronjob.batch "backup" deleted from default namespace
- sleep 3
- run: kubectl get jobs,pods
  stderr: |
    No resources found in default namespace.
recorded: v1.34.3
