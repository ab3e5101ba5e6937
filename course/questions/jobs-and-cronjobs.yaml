job-omits-restart-policy:
  source: https://kubernetes.io/docs/concepts/workloads/controllers/job/#pod-template
  ask:
    en: This is the whole `spec` of a Job. What happens when you apply it?
    ja: Jobの`spec`の全体は次のとおりです。適用するとどうなりますか。
  code: |
    spec:
      template:
        spec:
          containers:
            - name: migrate
              image: example/migrate:5
  options:
    - right:
        en: It is rejected, for want of a valid `restartPolicy`
        ja: 有効な`restartPolicy`がないため、拒否される
      why:
        en: The field defaults to `Always`, and a Job accepts just `Never` or `OnFailure`.
        ja: デフォルトは`Always`ですが、Jobで使えるのは`Never`か`OnFailure`です。
    - wrong:
        en: It is rejected, for want of a `selector`
        ja: "`selector`がないため、拒否される"
      why:
        en: A Job's selector is generated for it.
        ja: Jobのセレクターは自動で生成されます。
    - wrong:
        en: It runs once, since Jobs default to `Never`
        ja: Jobのデフォルトは`Never`なので、1回実行される
      why:
        en: Jobs have no default of their own. You have to choose.
        ja: Job独自のデフォルトはなく、明示する必要があります。
    - wrong:
        en: It runs for ever, since `completions` is unset
        ja: "`completions`がないため、終わらずに動き続ける"
      why:
        en: With neither count set, a valid Job ends after one success.
        ja: どちらの数も省略した正しいJobは、1回の成功で終わります。

job-retries-with-never:
  source: https://kubernetes.io/docs/concepts/workloads/controllers/job/#pod-backoff-failure-policy
  ask:
    en: "A Job has `backoffLimit: 3` and `restartPolicy: Never`. Its one container exits with code 1 every time. What is left when the Job has failed?"
    ja: "`backoffLimit: 3`、`restartPolicy: Never`のJobがあります。コンテナは毎回、終了コード1で終わります。Jobが失敗した時点で残っているものはどれですか。"
  options:
    - right:
        en: Four Pods that each ran once
        ja: 1回ずつ実行された4つのPod
      why:
        en: There is the first attempt, and a new Pod for each of three retries.
        ja: 最初の1回に加え、3回の再試行ごとに新しいPodが作られます。
    - wrong:
        en: Three Pods that each ran once
        ja: 1回ずつ実行された3つのPod
      why:
        en: The limit counts retries, so the first attempt is extra.
        ja: 上限は再試行の回数なので、最初の1回は別です。
    - wrong:
        en: One Pod that restarted three times
        ja: 3回再起動された1つのPod
      why:
        en: Restarting inside the Pod is what `OnFailure` does.
        ja: Podの中で再起動するのは`OnFailure`の場合です。
    - wrong:
        en: One Pod that ran only once
        ja: 1回のみ実行された1つのPod
      why:
        en: "`Never` stops the kubelet from retrying, but not the Job controller."
        ja: "`Never`で止まるのはkubeletの再起動で、Jobコントローラーの再試行ではありません。"

job-work-queue:
  source: https://kubernetes.io/docs/concepts/workloads/controllers/job/#parallel-jobs
  ask:
    en: "A Job sets `parallelism: 4` and leaves `completions` unset. Its workers drain a queue. When is it complete?"
    ja: "`parallelism: 4`を指定し、`completions`を省略したJobで、ワーカーがキューを処理します。Jobが完了するのはいつですか。"
  options:
    - right:
        en: When all its Pods have ended and at least one succeeded
        ja: すべてのPodが終了し、1つ以上が成功したとき
      why:
        en: One success signals that the work is gone, and the rest are left to finish.
        ja: 1つの成功が「仕事はもうない」という合図になり、残りの終了を待ちます。
    - wrong:
        en: When one Pod succeeds, at which the rest are killed
        ja: 1つが成功し、残りのPodが強制終了されたとき
      why:
        en: The others may still be working on their last items, and are not stopped.
        ja: 残りのPodは最後の仕事を処理中かもしれず、停止されません。
    - wrong:
        en: When the controller sees that the queue is empty
        ja: キューが空になったことをコントローラーが検知したとき
      why:
        en: Kubernetes knows nothing of your queue. It sees exit codes.
        ja: Kubernetesはキューを知りません。見ているのは終了コードです。
    - wrong:
        en: When four Pods have succeeded, with retries if need be
        ja: 必要なら再試行して、4つのPodが成功したとき
      why:
        en: "That would be `completions: 4`. Here no new Pod starts after the first success."
        ja: "それは`completions: 4`の場合です。ここでは最初の成功の後、新しいPodは作られません。"

cronjob-too-late-to-start:
  source: https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/#starting-deadline
  ask:
    en: The control plane is down from 05:55 to 06:20. What becomes of this CronJob's 06:00 run?
    ja: コントロールプレーンが5時55分から6時20分まで停止しました。次のCronJobの6時の回はどうなりますか。
  code: |
    spec:
      schedule: "0 6 * * *"
      startingDeadlineSeconds: 600
  options:
    - right:
        en: It is skipped, and tomorrow's runs as usual
        ja: 見送られ、翌日は通常どおり動く
      why:
        en: It could start no later than 06:10. Later runs are unaffected.
        ja: 開始できるのは6時10分までです。以降の回には影響しません。
    - wrong:
        en: It starts at 06:20 and runs to its end
        ja: 6時20分に始まり、最後まで実行される
      why:
        en: That would happen with no deadline, but 20 minutes is over 600 seconds.
        ja: 期限がなければそうなりますが、20分は600秒を超えています。
    - wrong:
        en: It starts at 06:20 and is stopped at 06:30
        ja: 6時20分に始まり、6時30分に停止される
      why:
        en: Running time is limited by a Job's `activeDeadlineSeconds`.
        ja: 実行時間を制限するのは、Jobの`activeDeadlineSeconds`です。
    - wrong:
        en: It is skipped, and the CronJob becomes suspended
        ja: 見送られ、CronJobが一時停止になる
      why:
        en: The controller does not set `suspend`. You do.
        ja: "`suspend`を設定するのは利用者で、コントローラーではありません。"

cronjob-suspend-while-running:
  source: https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/#schedule-suspension
  ask:
    en: "You set `suspend: true` on a CronJob while one of its Jobs is half done. What is the effect?"
    ja: "Jobの実行中に、そのCronJobに`suspend: true`を設定しました。どうなりますか。"
  options:
    - right:
        en: Only future runs are held back
        ja: 今後の実行のみが止まる
      why:
        en: The Job that has already started carries on to its end.
        ja: すでに始まっているJobは最後まで続きます。
    - wrong:
        en: That Job's Pods are stopped as well
        ja: 実行中のJobのPodも停止される
      why:
        en: That takes the Job's own `suspend` field.
        ja: それにはJob自身の`suspend`を使います。
    - wrong:
        en: That Job is deleted with the history
        ja: 実行中のJobが履歴ごと削除される
      why:
        en: Suspending deletes nothing.
        ja: 一時停止では何も削除されません。
    - wrong:
        en: The change is refused until it ends
        ja: Jobが終わるまで変更が拒否される
      why:
        en: The field can be changed at any time.
        ja: このフィールドはいつでも変更できます。

job-fields:
  type: match
  source: https://kubernetes.io/docs/concepts/workloads/controllers/job/
  ask:
    en: Match each need to the Job field that meets it.
    ja: それぞれの要件と、それを満たすJobのフィールドを対応させてください。
  options:
    - item:
        en: Give up after an hour
        ja: 1時間たったら打ち切る
      match: "`activeDeadlineSeconds`"
      why:
        en: It limits the whole Job's time, retries included.
        ja: 再試行を含めたJob全体の時間を制限します。
    - item:
        en: Give up after two retries
        ja: 2回再試行したら打ち切る
      match: "`backoffLimit`"
      why:
        en: The default is 6.
        ja: デフォルトは6です。
    - item:
        en: Clear it away a day after it ends
        ja: 終了の1日後に片付ける
      match: "`ttlSecondsAfterFinished`"
      why:
        en: The Job is deleted, and its Pods with it.
        ja: Jobが削除され、Podも一緒に消えます。
    - item:
        en: Run at most three Pods at once
        ja: 同時に動かすPodを3つまでにする
      match: "`parallelism`"
      why:
        en: The total number of successes is `completions`.
        ja: 成功させる総数は`completions`で指定します。

job-containers-under-template:
  source: https://kubernetes.io/docs/concepts/workloads/controllers/job/#pod-template
  ask:
    en: The API server rejects a Job with this `spec`. Where do `containers` and `restartPolicy` belong?
    ja: 次の`spec`を持つJobは、APIサーバーに拒否されます。`containers`と`restartPolicy`はどこに書くべきですか。
  code: |
    spec:
      template:
        restartPolicy: Never
        containers:
          - name: export
            image: example/export:2
  options:
    - right: "`spec.template.spec`"
      why:
        en: A template describes a whole Pod, so it has a `metadata` and a `spec` of its own.
        ja: テンプレートはPod全体のひな形なので、自身の`metadata`と`spec`を持ちます。
    - wrong: "`spec`"
      why:
        en: That is where a bare Pod has them. A Job's `spec` holds its counts, limits and template.
        ja: そこに書くのは単独のPodの場合です。Jobの`spec`には、回数や上限、テンプレートを書きます。
    - wrong: "`spec.template.metadata`"
      why:
        en: That holds the Pods' labels and annotations.
        ja: ここに書くのは、Podのラベルやアノテーションです。
    - wrong: "`spec.jobTemplate.spec`"
      why:
        en: "`jobTemplate` is a CronJob's field, and describes a Job, not a Pod."
        ja: "`jobTemplate`はCronJobのフィールドで、PodではなくJobのひな形です。"

cronjob-history-by-default:
  source: https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/
  ask:
    en: A CronJob with default settings has made 20 Jobs, of which 16 succeeded and 4 failed. None is running. How many are still listed?
    ja: デフォルト設定のCronJobがこれまでに20個のJobを作り、16個が成功、4個が失敗しました。実行中のものはありません。一覧に残っているJobはいくつですか。
  options:
    - right: "4"
      why:
        en: It keeps the last three that succeeded and the last one that failed.
        ja: 成功したものは直近の3つ、失敗したものは直近の1つが残ります。
    - wrong: "3"
      why:
        en: Failed Jobs have a limit of their own, which is 1.
        ja: 失敗したJobには別の上限があり、デフォルトは1です。
    - wrong: "7"
      why:
        en: Failed Jobs are cleared away too, beyond `failedJobsHistoryLimit`.
        ja: 失敗したJobも、`failedJobsHistoryLimit`を超えた分は削除されます。
    - wrong: "20"
      why:
        en: A Job that you create yourself stays, but a CronJob deletes its older ones.
        ja: 自分で作ったJobは残りますが、CronJobは自分が作った古いJobを削除します。

job-for-a-migration:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/controllers/job/
  ask:
    en: A data migration must run now, be retried if its node fails, and not run again once it succeeds. What should run it?
    ja: データ移行を今すぐ実行します。ノードが故障したらやり直し、成功したら再実行しないようにしたい場合、何を使いますか。
  options:
    - right:
        en: A Job with a single completion
        ja: 完了数が1のJob
      why:
        en: It replaces a lost Pod, and stops after one success.
        ja: 失われたPodを作り直し、1回成功すると終わります。
    - wrong:
        en: A Deployment with one replica
        ja: レプリカ数1のDeployment
      why:
        en: Its container would be restarted after every successful exit.
        ja: 正常終了するたびに、コンテナが再起動されます。
    - wrong:
        en: A bare Pod that restarts on failure
        ja: 失敗時に再起動する単体のPod
      why:
        en: The kubelet restarts it on that node, but nothing replaces it if the node is lost.
        ja: 同じノードでは再起動されますが、ノードが失われると誰も作り直しません。
    - wrong:
        en: A CronJob with a history limit of one
        ja: 履歴の上限を1にしたCronJob
      why:
        en: That limits the Jobs that are kept. It still runs at each scheduled time.
        ja: 制限されるのは残すJobの数で、実行は繰り返されます。

cronjob-read-a-schedule:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/#schedule-syntax
  ask:
    en: When does a CronJob with the schedule `15 4 * * 1` run?
    ja: スケジュールが`15 4 * * 1`のCronJobは、いつ実行されますか。
  options:
    - right:
        en: At 04:15 every Monday
        ja: 毎週月曜日の4時15分
      why:
        en: The fields are minute, hour, day of the month, month and day of the week.
        ja: フィールドは分、時、日、月、曜日の順です。
    - wrong:
        en: At 15:04 every Monday
        ja: 毎週月曜日の15時4分
      why:
        en: The minute comes first, and then the hour.
        ja: 先頭が分で、次が時です。
    - wrong:
        en: At 04:15 on the 1st of a month
        ja: 毎月1日の4時15分
      why:
        en: The day of the month is the third field.
        ja: 日は3番目のフィールドです。
    - wrong:
        en: At 04:15 daily in January
        ja: 1月の毎日4時15分
      why:
        en: The month is the fourth field.
        ja: 月は4番目のフィールドです。

cronjob-slow-backup:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/#concurrency-policy
  ask:
    en: An hourly backup sometimes takes 80 minutes. Backups must not overlap, and one that has begun must finish. Which CronJob setting fits?
    ja: 毎時のバックアップが、ときどき80分かかります。同時に2つ動かしてはならず、始まったものは最後まで実行したい場合、CronJobに何を設定しますか。
  options:
    - right: "`concurrencyPolicy: Forbid`"
      why:
        en: No new Job starts while the last is running.
        ja: 前のJobが動いている間は、新しいJobを始めません。
    - wrong: "`concurrencyPolicy: Replace`"
      why:
        en: That avoids overlap by deleting the unfinished backup.
        ja: 重なりは防げますが、実行中のバックアップが削除されます。
    - wrong: "`parallelism: 1`"
      why:
        en: That limits Pods within one Job. Two Jobs can still overlap.
        ja: 1つのJob内のPod数の制限で、Job同士は重なります。
    - wrong: "`successfulJobsHistoryLimit: 1`"
      why:
        en: That concerns finished Jobs, and not running ones.
        ja: 終了済みのJobの設定で、実行中のものには関係しません。
