about: A CronJob is tried by hand, suspended and inspected.
steps:
- run: kubectl create cronjob report --image=busybox:1.36 --schedule='0 3 * *' -- echo done
  exit: 1
  stderr: |
    error: failed to create cronjob: CronJob.batch "report" is invalid: spec.schedule: Invalid value: "0 3 * *": expected exactly 5 fields, found 4: [0 3 * *]
- run: 'kubectl create cj report --image=busybox:1.36 --schedule=''0 3 1 6 *'' -- sh -c ''echo rows: $((6*7))''; kubectl get cj -o wide'
  stdout: |
    cronjob.batch/report created
    NAME     SCHEDULE    TIMEZONE   SUSPEND   ACTIVE   LAST SCHEDULE   AGE   CONTAINERS   IMAGES         SELECTOR
    report   0 3 1 6 *   <none>     False     0        <none>          0s    report       busybox:1.36   <none>
- run: kubectl create job now --from=cj/report; kubectl wait --for=condition=complete job/now --timeout=60s
  stdout: |
    job.batch/now created
    job.batch/now condition met
- run: kubectl logs job/now
  stdout: |
    rows: 42
- run: kubectl get job now -o jsonpath='{.metadata.annotations}'
  stdout: |
    {"cronjob.kubernetes.io/instantiate":"manual"}
- run: kubectl patch cj report -p '{"spec":{"suspend":"true"}}'
  exit: 1
  stderr: |
    The request is invalid: patch: Invalid value: "map[spec:map[suspend:true]]": unrecognized type: bool
- run: kubectl patch cj report -p '{"spec":{"suspend":true}}'; kubectl get cj report -o custom-columns=NAME:.metadata.name,SUSPEND:.spec.suspend
  stdout: |
    cronjob.batch/report patched
    NAME     SUSPEND
    report   true
- run: kubectl scale job now --replicas=2
  exit: 1
  stderr: |
    Error from server (NotFound): the server could not find the requested resource
- run: kubectl exec job/now -- ls
  exit: 1
  stderr: |
    error: cannot exec into a container in a completed pod; current phase is Succeeded
- run: kubectl create job again --from=job/now
  exit: 1
  stderr: |
    error: unknown object type *v1.Job
- run: kubectl rollout restart cronjob/report
  exit: 1
  stderr: |
    error: cronjobs.batch "report" restarting is not supported
- run: kubectl get pods --field-selector=status.phase=Succeeded -L job-name
  stdout: |
    NAME        READY   STATUS      RESTARTS   AGE   JOB-NAME
    now-5cgsk   0/1     Completed   0          12s   now
recorded: v1.34.3
