type: repair
lesson: jobs-and-cronjobs
title: {en: The report that never comes, ja: 届かないレポート}
summary:
  en: A CronJob has been silent since the warehouse was moved.
  ja: 倉庫の移転以来、CronJobが一度も動いていません。
task:
  en: |
    The CronJob `stock-report` should count the warehouse's stock **every five minutes**. Since the warehouse was moved last month, there has not been a single report.

    Get the reports coming again. Two counts at once would corrupt the figures, so if one is still running when the next is due, the new one must be skipped.
  ja: |
    CronJob `stock-report`は、倉庫の在庫を**5分ごとに**集計するはずです。ところが先月の倉庫移転以来、レポートが1件も届いていません。

    レポートがまた届くようにしてください。集計が2つ同時に動くと数字が壊れるため、前回の集計が終わっていなければ、新しいほうをスキップする必要があります。
setup: |
  kubectl apply -f - <<EOF
  apiVersion: batch/v1
  kind: CronJob
  metadata:
    name: stock-report
  spec:
    schedule: 5 * * * *
    suspend: true
    jobTemplate:
      spec:
        template:
          spec:
            restartPolicy: Never
            containers:
              - name: count
                image: busybox:1.36
                command:
                  - sh
                  - -c
                  - sleep 20; echo stock counted
  EOF
  sleep 600
goals:
  - goal:
      en: A report is made every five minutes, day and night.
      ja: 昼も夜も、5分ごとにレポートが作られる。
    check:
      - run: |
          kubectl patch cronjob stock-report -p 'spec: {successfulJobsHistoryLimit: 30, jobTemplate: {spec: {ttlSecondsAfterFinished: null}}}'
      - run: |
          kubectl delete jobs --all && sleep 4200 && kubectl patch cronjob stock-report -p 'spec: {suspend: true}' && sleep 300
      # A Job's name ends with the minute when it was due, and twelve gaps make a whole hour.
      - run: kubectl get jobs -o name | grep stock-report | tail -n 13 | awk -F- 'NR > 1 {print $NF - last} {last = $NF}' | uniq -c
        is: 12 5
      - run: test $(kubectl logs -l job-name | grep -c 'stock counted') -ge 13
      # Watching a whole year would take too long.
      - run: |
          kubectl get cronjob stock-report -o jsonpath='{.spec.schedule}' |
            grep -ixE '@every .*|[^ ]+( +([*?](/1)?|0-23|1-31|1-12|jan-dec|0-6|sun-sat)){4}'
  - goal:
      en: A count that is due while another runs is skipped.
      ja: 集計の実行中に次の時刻が来たら、新しい集計はスキップされる。
    check:
      - run: kubectl get cronjob stock-report -o jsonpath='{.spec.concurrencyPolicy}'
        is: Forbid
      - run: kubectl create job one-count --from=cronjob/stock-report && sleep 5
      - run: pods-of job/one-count | wc -l
        is: "1"
moments: [1200, 1297, 1436]
hints:
  en: |
    Read every column of `kubectl get cronjob`.
    The first field of a schedule is the minute. `5` and `*/5` do not mean the same.
    In `kubectl edit cronjob stock-report`, three fields need changing: `suspend`, `schedule` and `concurrencyPolicy`.
  ja: |
    `kubectl get cronjob`の列をすべて確認しましょう。
    スケジュールの最初のフィールドは「分」です。`5`と`*/5`では意味が違います。
    `kubectl edit cronjob stock-report`で、`suspend`、`schedule`、`concurrencyPolicy`の3つを変更します。
solution: |
  kubectl patch cronjob stock-report -p '{"spec": {"suspend": false, "schedule": "*/5 * * * *", "concurrencyPolicy": "Forbid"}}'
explanation:
  en: |
    The CronJob was suspended for the move and never resumed. Its schedule was wrong as well: `5 * * * *` means five past each hour, and `*/5 * * * *` every five minutes. The default `concurrencyPolicy`, `Allow`, lets runs overlap; `Forbid` skips the new run, whereas `Replace` would kill the old one.
  ja: |
    CronJobは移転の際に一時停止されたまま、再開されていませんでした。スケジュールにも誤りがあり、`5 * * * *`は「毎時5分」、`*/5 * * * *`が「5分ごと」です。`concurrencyPolicy`のデフォルトは重複を許す`Allow`です。`Forbid`は新しい実行をスキップし、`Replace`は古い実行を止めます。
alternatives:
  two minutes past: |
    kubectl patch cronjob stock-report -p 'spec: {suspend: false, schedule: "2-59/5 * * * *", concurrencyPolicy: Forbid}'
  a list of minutes and a short history: |
    kubectl patch cronjob stock-report -p '
      spec:
        suspend: false
        schedule: 0,5,10,15,20,25,30,35,40,45,50,55 * * * *
        concurrencyPolicy: Forbid
        startingDeadlineSeconds: 30
        successfulJobsHistoryLimit: 1'
  every five minutes from now: |
    kubectl patch cronjob stock-report -p 'spec: {suspend: false, schedule: "@every 5m", concurrencyPolicy: Forbid}'
  a time zone and jobs that clean up: |
    kubectl patch cronjob stock-report -p 'spec: {suspend: false, schedule: "0/5 * ? * SUN-SAT", timeZone: Asia/Tokyo, concurrencyPolicy: Forbid, jobTemplate: {spec: {ttlSecondsAfterFinished: 0}}}'
    kubectl create job stock-report-now --from=cronjob/stock-report
shortcuts:
  two counts in each job: |
    kubectl patch cronjob stock-report -p '
      spec: {suspend: false, schedule: "*/5 * * * *", concurrencyPolicy: Forbid, jobTemplate: {spec: {parallelism: 2, completions: 2}}}'
  starting one Job by hand: |
    kubectl create job stock-report-now --from=cronjob/stock-report
  resuming without reading the schedule: |
    kubectl patch cronjob stock-report -p '{"spec": {"suspend": false, "concurrencyPolicy": "Forbid"}}'
  every six minutes: |
    kubectl patch cronjob stock-report -p 'spec: {suspend: false, schedule: "*/6 * * * *", concurrencyPolicy: Forbid}'
  every four minutes: |
    kubectl patch cronjob stock-report -p 'spec: {suspend: false, schedule: "*/4 * * * *", concurrencyPolicy: Forbid}'
  replaced and not skipped: |
    kubectl patch cronjob stock-report -p 'spec: {suspend: false, schedule: "*/5 * * * *", concurrencyPolicy: Replace}'
  only in the morning: |
    kubectl patch cronjob stock-report -p 'spec: {suspend: false, schedule: "*/5 0-11 * * *", concurrencyPolicy: Forbid}'
  on weekdays: |
    kubectl patch cronjob stock-report -p 'spec: {suspend: false, schedule: "*/5 * * * 1-5", concurrencyPolicy: Forbid}'
  not on the hour: |
    kubectl patch cronjob stock-report -p 'spec: {suspend: false, schedule: "5-55/5 * * * *", concurrencyPolicy: Forbid}'
  a deadline shorter than a count: |
    kubectl patch cronjob stock-report -p 'spec: {suspend: false, schedule: "*/5 * * * *", concurrencyPolicy: Forbid, jobTemplate: {spec: {activeDeadlineSeconds: 10}}}'
