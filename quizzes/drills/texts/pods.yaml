pod-status-shown:
  title: {en: "What status will this Pod show?", ja: Podのステータスを予測する}
  lesson: troubleshooting-pods
  competency: troubleshooting
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/
  ask:
    en: You apply this Pod to an empty namespace, on nodes with 2 CPUs each. In the long run, which STATUS does `kubectl get pods` show most of the time?
    ja: CPUが2コアのノードで構成されたクラスターの空のNamespaceに、このPodを適用します。十分に時間がたった後、`kubectl get pods`がほとんどの時間表示するSTATUSはどれですか。
  why:
    en: "{twist} So it shows {right}."
    ja: "{twist}したがって{right}になります。"
  options:
    plain:
      en: The container starts, so its command and `restartPolicy` decide. It is Running for as long as the command runs. `Always` restarts it after any exit, `OnFailure` after a non-zero one, and `Never` leaves it as Completed or Error. Repeated restarts become CrashLoopBackOff.
      ja: コンテナは起動するので、コマンドと`restartPolicy`で決まります。コマンドが動いている間はRunningです。`Always`はどんな終了でも、`OnFailure`は0以外の終了のときだけ再起動し、`Never`はCompletedかErrorのままにします。再起動が続くとCrashLoopBackOffになります。
    bad-tag:
      en: The tag does not exist, so the pull fails and the command never runs.
      ja: 存在しないタグなのでイメージを取得できず、コマンドは実行されません。
    too-big:
      en: No node has as much CPU as it requests, so it is never scheduled and the command never runs.
      ja: requestsを満たすCPUを持つノードがないためスケジュールされず、コマンドは実行されません。
    no-config:
      en: The ConfigMap `settings` does not exist, so the kubelet cannot build the container's environment.
      ja: ConfigMap `settings`が存在しないため、kubeletはコンテナの環境変数を用意できません。

pull-policy:
  title: {en: The default pull policy, ja: デフォルトのプルポリシー}
  lesson: images-and-registries
  competency: containerization
  source: https://kubernetes.io/docs/concepts/containers/images/
  ask:
    en: A manifest leaves `imagePullPolicy` out. Which of these images gets `{policy}`?
    ja: マニフェストで`imagePullPolicy`を省略しました。`{policy}`になるイメージはどれですか。
  why:
    en: The default is `Always` when the tag is `latest` or missing, and `IfNotPresent` for any other tag, even one that moves, such as `stable`. So {right} gets `{policy}`.
    ja: タグが`latest`か省略されている場合は`Always`、それ以外は`stable`のように中身が変わるタグでも`IfNotPresent`になります。したがって`{policy}`になるのは{right}です。

liveness-timing:
  title: {en: "When does a probe give up?", ja: Probeが見切るタイミング}
  lesson: probes
  competency: core-concepts
  source: https://kubernetes.io/docs/concepts/configuration/liveness-readiness-startup-probes/
  ask:
    en: A container with these probe settings has run well for an hour. Just after one successful probe it hangs, and every later probe fails. About how long after that does the kubelet begin to stop it?
    ja: このProbe設定のコンテナが1時間正常に動いた後、Probeが成功した直後にハングし、以後のProbeはすべて失敗します。ハングからおよそ何秒後に、kubeletはコンテナの停止を始めますか。
  why:
    en: The initial delay applies only after a start. The probe runs every {period} s, and it takes {threshold} failures in a row, so about {right}.
    ja: 初期の待ち時間が適用されるのは起動直後だけです。Probeは{period}秒ごとに実行され、連続{threshold}回の失敗が必要なので、およそ{right}です。

termination-time:
  title: {en: "How long does a Pod take to stop?", ja: Podの停止にかかる時間}
  lesson: pod-termination
  competency: core-concepts
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#pod-termination
  ask:
    en: You delete the Pod with this spec. The `trap` says what its process does on SIGTERM, and an empty one ignores it. About how long does the container go on running?
    ja: このspecのPodを削除します。`trap`はSIGTERMを受けたときのプロセスの動作で、空ならSIGTERMを無視します。コンテナはおよそ何秒間動き続けますか。
  why:
    en: The hook runs first, for {hook} s, and only then is SIGTERM sent. The container ends when its process exits, or by SIGKILL when the grace period of {grace} s is over, whichever comes first. The hook's time counts against that period. Here that is {right}.
    ja: まずフックが{hook}秒実行され、その後にSIGTERMが送られます。コンテナは、プロセスが終了するか、猶予期間の{grace}秒が過ぎてSIGKILLを受けるかの早いほうで止まります。フックの時間も猶予期間に含まれます。この場合は{right}です。

variable-value:
  title: {en: "Which value wins?", ja: 環境変数の優先順位}
  lesson: configmaps-and-secrets
  competency: core-concepts
  source: https://kubernetes.io/docs/reference/kubernetes-api/workload-resources/pod-v1/#environment-variables
  ask:
    en: What does this Pod print?
    ja: このPodは何を出力しますか。
  why:
    en: An entry under `env` beats every `envFrom`, and of two `envFrom` sources with the same key the later wins. If nothing sets `COLOUR`, the shell uses the word after `:-`. It prints {right}.
    ja: "`env`の指定はどの`envFrom`よりも優先され、`envFrom`同士で同じキーがあれば後のものが使われます。どこにも`COLOUR`がなければ、シェルは`:-`の後の語を使います。出力は{right}です。"

init-progress:
  title: {en: Reading an Init status, ja: Initのステータスを読む}
  lesson: multi-container-pods
  competency: core-concepts
  source: https://kubernetes.io/docs/tasks/debug/debug-application/debug-init-containers/
  ask:
    en: Which STATUS does the Pod with this spec show a minute after it is created?
    ja: このspecのPodを作成して1分後、STATUSはどうなっていますか。
  why:
    en: Init containers run one at a time, in order, and the app starts only after the last. `Init:N/M` counts those that have finished, not the one that is running. After a minute it shows {right}.
    ja: Initコンテナは順番に1つずつ実行され、すべて終わってからアプリが起動します。`Init:N/M`のNは完了した数で、実行中のものは含みません。1分後は{right}です。
