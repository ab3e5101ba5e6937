about: Jobs and CronJobs typed in a hurry.
steps:
- run: kubectl create job hello --image=busybox:1.36 -- /bin/sh -c 'echo hello; sleep 1; echo world'
  stdout: |
    job.batch/hello created
- run: kubectl wait --for=condition=Complete --timeout=40s job.batch/hello
  stdout: |
    job.batch/hello condition met
- run: kubectl get jobs.batch hello -o wide
  stdout: |
    NAME    STATUS     COMPLETIONS   DURATION   AGE   CONTAINERS   IMAGES         SELECTOR
    hello   Complete   1/1           7s         8s    hello        busybox:1.36   batch.kubernetes.io/controller-uid=16c9c301-d0bf-411c-97df-c2df7d3ef626
- run: pods=$(kubectl get pods --selector=batch.kubernetes.io/job-name=hello --output=jsonpath='{.items[*].metadata.name}'); kubectl logs $pods
  stdout: |
    hello
    world
- run: kubectl create job two --image=busybox:1.36 echo hi --dry-run=client -o name
  exit: 1
  stderr: |
    error: exactly one NAME is required, got 3
    See 'kubectl create job -h' for help and examples
- run: kubectl create job two --image=busybox:1.36 --completions=3
  exit: 1
  stderr: |
    error: unknown flag: --completions
    See 'kubectl create job --help' for usage.
- run: kubectl create cronjob tick --image=busybox:1.36 --schedule='*/5 * * *' -- date
  exit: 1
  stderr: |
    error: failed to create cronjob: CronJob.batch "tick" is invalid: spec.schedule: Invalid value: "*/5 * * *": expected exactly 5 fields, found 4: [*/5 * * *]
- run: kubectl create cronjob tick --image=busybox:1.36 --schedule=0 0 1 1 1 -- date
  exit: 1
  stderr: |
    error: exactly one NAME is required, got 5
    See 'kubectl create cronjob -h' for help and examples
- run: kubectl create cronjob tick --image=busybox:1.36 --schedule=@yearly -- date; kubectl get cj -o wide
  stdout: |
    cronjob.batch/tick created
    NAME   SCHEDULE   TIMEZONE   SUSPEND   ACTIVE   LAST SCHEDULE   AGE   CONTAINERS   IMAGES         SELECTOR
    tick   @yearly    <none>     False     0        <none>          1s    tick         busybox:1.36   <none>
- run: kubectl create job manual --from=tick
  exit: 1
  stderr: |
    error: the server doesn't have a resource type "tick"
- run: kubectl create job manual --from cronjob/tock
  exit: 1
  stderr: |
    Error from server (NotFound): cronjobs.batch "tock" not found
- run: kubectl set image cronjob/tick tick=busybox:1.37 -o jsonpath='{..image}'
  stdout: |
    busybox:1.37
- run: kubectl set env cj/tick TZ=UTC; kubectl set env cj --all --list
  stdout: |
    cronjob.batch/tick env updated
    # CronJob tick, container tick
    TZ=UTC
- run: kubectl scale job hello --replicas=2
  exit: 1
  stderr: |
    Error from server (NotFound): the server could not find the requested resource
- run: kubectl rollout restart job/hello
  exit: 1
  stderr: |
    error: jobs.batch "hello" restarting is not supported
- run: kubectl logs cronjob/tick
  exit: 1
  stderr: |
    error: cannot get the logs from *v1.CronJob: selector for *v1.CronJob not implemented
- run: kubectl exec job/hello -- ls
  exit: 1
  stderr: |
    error: cannot exec into a container in a completed pod; current phase is Succeeded
- run: kubectl delete pods --field-selector=status.phase==Succeeded
  stdout: |
    pod "hello-vdrxq" deleted from default namespace
recorded: v1.34.3
