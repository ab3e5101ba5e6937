about: Jobs with a bad image and a missing Secret never fail by themselves, and are mended.
files:
  migrate.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: migrate
    spec:
      backoffLimit: 1
      template:
        spec:
          restartPolicy: Never
          containers:
          - name: migrate
            image: busybox:1.36
            command: [sh, -c, 'echo "migrating as $DB_USER"']
            envFrom:
            - secretRef: {name: db}
steps:
- run: kubectl apply -f migrate.yaml
  stdout: |
    job.batch/migrate created
- run: kubectl create job typo --image=busybox:1.366 -- echo hello
  stdout: |
    job.batch/typo created
- sleep 8
- run: kubectl get jobs,pods
  stdout: |
    NAME                STATUS    COMPLETIONS   DURATION   AGE
    job.batch/migrate   Running   0/1           10s        10s
    job.batch/typo      Running   0/1           9s         9s

    NAME                READY   STATUS                       RESTARTS   AGE
    pod/migrate-9wffv   0/1     CreateContainerConfigError   0          9s
    pod/typo-xf4w7      0/1     ErrImagePull                 0          9s
- run: kubectl logs job/migrate
  exit: 1
  stderr: |
    Error from server (BadRequest): container "migrate" in pod "migrate-9wffv" is waiting to start: CreateContainerConfigError
- run: kubectl describe job typo | grep -i 'pods statuses'
  stdout: |
    Pods Statuses:    1 Active (0 Ready) / 0 Succeeded / 0 Failed
- run: kubectl set image job/typo typo=busybox:1.36 2>&1 | grep -o 'field is immutable'
  stdout: |
    field is immutable
- run: kubectl wait --for=condition=complete job/migrate --timeout=2s
  exit: 1
  stderr: |
    error: timed out waiting for the condition on jobs/migrate
- run: kubectl create secret generic db --from-literal=DB_USER=app
  stdout: |
    secret/db created
- run: kubectl wait --for=condition=complete job/migrate --timeout=60s
  stdout: |
    job.batch/migrate condition met
- run: kubectl logs job/migrate
  stdout: |
    migrating as app
- run: kubectl delete pod -l job-name=typo
  stdout: |
    pod "typo-xf4w7" deleted from default namespace
- sleep 4
- run: kubectl get job typo -o jsonpath='{.status.failed} failed'
  stdout: |
    1 failed
- sleep 12
- run: kubectl get pods -l job-name=typo
  stdout: |
    NAME         READY   STATUS             RESTARTS   AGE
    typo-kpg89   0/1     ImagePullBackOff   0          20s
- run: kubectl patch job typo -p '{"spec":{"activeDeadlineSeconds":5}}'
  stdout: |
    job.batch/typo patched
- sleep 8
- run: kubectl get jobs
  stdout: |
    NAME      STATUS     COMPLETIONS   DURATION   AGE
    migrate   Complete   1/1           21s        56s
    typo      Failed     0/1           55s        55s
- run: kubectl describe job typo | sed -n '/^Events/,$p'
  stdout: |
    Events:
      Type     Reason            Age   From            Message
      ----     ------            ----  ----            -------
      Normal   SuccessfulCreate  57s   job-controller  Created pod: typo-xf4w7
      Normal   SuccessfulCreate  34s   job-controller  Created pod: typo-kpg89
      Normal   SuccessfulDelete  11s   job-controller  Deleted pod: typo-kpg89
      Warning  DeadlineExceeded  7s    job-controller  Job was active longer than specified deadline
- run: kubectl get job typo -o jsonpath='{range .status.conditions[*]}{.type} {.reason} {.message}{"\n"}{end}'
  stdout: |
    FailureTarget DeadlineExceeded Job was active longer than specified deadline
    Failed DeadlineExceeded Job was active longer than specified deadline
- run: kubectl delete pod -l job-name=migrate
  stdout: |
    pod "migrate-9wffv" deleted from default namespace
- sleep 2
- run: kubectl get jobs,pods
  stdout: |
    NAME                STATUS     COMPLETIONS   DURATION   AGE
    job.batch/migrate   Complete   1/1           21s        63s
    job.batch/typo      Failed     0/1           62s        62s
- run: kubectl patch job migrate -p '{"spec":{"completions":3}}'
  exit: 1
  stderr: |
    The Job "migrate" is invalid: spec.completions: Invalid value: 3: field is immutable
recorded: v1.34.3
