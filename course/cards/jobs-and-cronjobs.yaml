category: resource
lesson: jobs-and-cronjobs

cards:
  job:
    name: Job
    summary:
      en: Runs Pods until a given number of them have succeeded, retrying failures up to a limit, and then stops.
      ja: 指定した数のPodが成功するまで実行し、そこで終了するリソースです。失敗した場合は、上限の回数まで再試行します。
    aliases: [batch, completions, parallelism, backoffLimit, バッチ]
    source: https://kubernetes.io/docs/concepts/workloads/controllers/job/
    api_version: batch/v1
    scope: namespaced
    manifest: |
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: hello
      spec:
        template:
          spec:
            restartPolicy: Never
            containers:
              - name: hello
                image: busybox:1.36
                command: [echo, hello]

  cron-job:
    name: CronJob
    summary:
      en: Creates a [[job]] from a template at each time on a cron schedule.
      ja: cron形式のスケジュールに従い、テンプレートから[[job]]を作成するリソースです。
    aliases: [cron, schedule, concurrencyPolicy, 定期実行]
    source: https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/
    api_version: batch/v1
    scope: namespaced
    short_name: cj
    manifest: |
      apiVersion: batch/v1
      kind: CronJob
      metadata:
        name: hello
      spec:
        schedule: "0 * * * *"
        jobTemplate:
          spec:
            template:
              spec:
                restartPolicy: Never
                containers:
                  - name: hello
                    image: busybox:1.36
                    command: [echo, hello]
