about: Logs by Pod, workload and label, with the flags of the quick reference.
files:
  pods.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: count
    spec:
      template:
        metadata:
          labels: {app: count}
        spec:
          restartPolicy: Never
          initContainers:
          - name: prepare
            image: busybox:1.36
            command: [echo, prepared]
          containers:
          - name: main
            image: busybox:1.36
            command: [sh, -c, 'for i in $(seq 1 15); do echo "line $i"; done']
steps:
- run: kubectl create -f pods.yaml
  stdout: |
    job.batch/count created
- run: kubectl wait --for=condition=complete job/count --timeout=60s
  stdout: |
    job.batch/count condition met
- run: kubectl logs job/count --tail 2
  stdout: |
    line 14
    line 15
  stderr: |
    Defaulted container "main" out of: main, prepare (init)
- run: kubectl logs -l app=count
  stdout: |
    line 6
    line 7
    line 8
    line 9
    line 10
    line 11
    line 12
    line 13
    line 14
    line 15
  stderr: |
    Defaulted container "main" out of: main, prepare (init)
- run: kubectl logs -f jobs/count -c main | tail -n 1
  stdout: |
    line 15
- run: kubectl logs job/count --all-pods --tail=1
  stdout: |
    [pod/count-mmzsm/main] line 15
- run: kubectl logs job count
  exit: 1
  stderr: |
    error: error from server (NotFound): pods "job" not found in namespace "default"
- run: kubectl logs pod count
  exit: 1
  stderr: |
    error: error from server (NotFound): pods "pod" not found in namespace "default"
- run: kubectl log job/count
  exit: 1
  stderr: |
    error: unknown command "log" for "kubectl"

    Did you mean this?
            top
            logs
- run: kubectl logs job/count prepare
  stdout: |
    prepared
- run: kubectl logs job/count -c main --since=5
  exit: 1
  stderr: |
    error: invalid argument "5" for "--since" flag: time: missing unit in duration "5"
    See 'kubectl logs --help' for usage.
- run: kubectl logs job/count -c main --since-time=yesterday
  exit: 1
  stderr: |
    error: parsing time "yesterday" as "2006-01-02T15:04:05Z07:00": cannot parse "yesterday" as "2006"
- run: kubectl logs job/count -c main --since=1h --since-time=2020-01-01T00:00:00Z
  exit: 1
  stderr: |
    error: at most one of `sinceTime` or `sinceSeconds` may be specified
- run: kubectl logs job/count -c main -p
  exit: 1
  stderr: |
    Error from server (BadRequest): previous terminated container "main" in pod "count-mmzsm" not found
- run: kubectl logs -l app=nothing
  stderr: |
    No resources found in default namespace.
- run: kubectl logs
  exit: 1
  stderr: |
    error: expected 'logs [-f] [-p] (POD | TYPE/NAME) [-c CONTAINER]'.
    POD or TYPE/NAME is a required argument for the logs command
    See 'kubectl logs -h' for help and examples
- run: kubectl get logs count
  exit: 1
  stderr: |
    error: the server doesn't have a resource type "logs"
- run: kubectl logs job/count -c main > out.log; grep -c line out.log; sed -n '2p;$p' out.log
  stdout: |
    15
    line 2
    line 15
recorded: v1.34.3
