podfix-idle-but-full:
  syntax: console
  source: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/#troubleshooting
  ask:
    en: A Pod is `Pending` with this event, although monitoring shows the nodes using under 20% of their memory. Which change can get it placed?
    ja: Podが次のイベントで`Pending`になっています。監視では、ノードのメモリ使用率は20%未満です。配置できる可能性のある変更はどれですか。
  code: |
    Warning  FailedScheduling  0/3 nodes are available: 3 Insufficient memory.
  options:
    - right:
        en: Lowering its request
        ja: requestsを下げる
      why:
        en: The scheduler compares requests with what is not yet requested, and ignores real use.
        ja: スケジューラーは実際の使用量ではなく、requestsと未予約の量を比べます。
    - wrong:
        en: Raising its limit
        ja: メモリのlimitsを上げる
      why:
        en: A higher limit makes no room on a node.
        ja: limitsを上げても、ノードの空きは増えません。
    - wrong:
        en: Adding a toleration
        ja: Tolerationを追加する
      why:
        en: The event mentions no taint.
        ja: イベントにTaintの記載はありません。
    - wrong:
        en: Using a smaller image
        ja: 小さいイメージに変える
      why:
        en: An image's size takes disk space, and is not part of the memory request.
        ja: イメージが使うのはディスクで、メモリのrequestsには含まれません。

podfix-private-registry:
  syntax: console
  source: https://kubernetes.io/docs/tasks/configure-pod-container/pull-image-private-registry/
  ask:
    en: You can pull an image on your laptop, but a Pod that uses it has this event. What does the Pod need?
    ja: 手元のPCでは取得できるイメージなのに、Podでは次のイベントが出ます。Podに必要なものはどれですか。
  code: |
    Failed to pull image "registry.example.com/shop/api:2.4": 401 Unauthorized
  options:
    - right:
        en: A registry credential listed in `imagePullSecrets`
        ja: '`imagePullSecrets`に指定したレジストリの認証情報'
      why:
        en: The node does the pulling, and does not have your laptop's login.
        ja: イメージを取得するのはノードで、手元のPCのログイン情報は使えません。
    - wrong:
        en: A Role that allows it to get images
        ja: イメージの取得を許可するRole
      why:
        en: RBAC governs the Kubernetes API, and not a registry.
        ja: RBACの対象はKubernetes APIで、レジストリではありません。
    - wrong:
        en: The password in an environment variable
        ja: パスワードを入れた環境変数
      why:
        en: The container's environment exists only after the pull.
        ja: コンテナの環境変数が使われるのは、イメージの取得後です。
    - wrong:
        en: An `imagePullPolicy` of `Always`
        ja: '`imagePullPolicy: Always`の指定'
      why:
        en: That decides when to pull, and not as whom.
        ja: 取得するタイミングの設定で、認証には関係しません。

podfix-wrong-namespace-config:
  source: https://kubernetes.io/docs/concepts/configuration/configmap/#configmaps-and-pods
  ask:
    en: A Pod in the namespace `staging` takes variables from the ConfigMap `settings`, which exists only in `default`. What status does it show?
    ja: Namespace `staging`のPodが、ConfigMap `settings`から環境変数を読み込みます。このConfigMapは`default`にしかありません。Podのステータスはどうなりますか。
  options:
    - right: '`CreateContainerConfigError`'
      why:
        en: The kubelet looks in the Pod's own namespace, and cannot build the environment.
        ja: kubeletはPodと同じNamespaceを探すため、環境変数を用意できません。
    - wrong: '`CrashLoopBackOff`'
      why:
        en: The container is never started, so it cannot crash.
        ja: コンテナは起動されないので、クラッシュもしません。
    - wrong:
        en: '`Running`, with the variables left unset'
        ja: 環境変数が未設定のまま`Running`
      why:
        en: That happens only if the reference is marked `optional`.
        ja: そうなるのは、参照に`optional`を付けた場合だけです。
    - wrong:
        en: '`Pending`, with no node assigned to it'
        ja: ノードが割り当てられないまま`Pending`
      why:
        en: The scheduler does not look at ConfigMaps.
        ja: スケジューラーはConfigMapを確認しません。

podfix-killed-at-limit:
  syntax: console
  source: https://kubernetes.io/docs/tasks/configure-pod-container/assign-memory-resource/#exceed-a-container-s-memory-limit
  ask:
    en: A container shows this after every large upload. Its node has plenty of free memory. What is the most direct remedy?
    ja: 大きなファイルのアップロードのたびに、コンテナが次の状態になります。ノードのメモリには十分な空きがあります。最も直接的な対策はどれですか。
  code: |
    Last State:  Terminated
      Reason:    OOMKilled
      Exit Code: 137
  options:
    - right:
        en: Raise the container's memory limit
        ja: コンテナのメモリのlimitsを上げる
      why:
        en: With memory free on the node, it is the container's own limit that it hit.
        ja: ノードに空きがあるなら、達したのはコンテナ自身のlimitsです。
    - wrong:
        en: Raise the container's memory request
        ja: コンテナのメモリのrequestsを上げる
      why:
        en: A request affects placement. The kill comes at the limit.
        ja: requestsが影響するのは配置です。強制終了はlimitsで起きます。
    - wrong:
        en: Move the Pod to a node with more memory
        ja: メモリの大きいノードにPodを移す
      why:
        en: The same limit would apply there.
        ja: 移った先でも同じlimitsが適用されます。
    - wrong:
        en: Lengthen the termination grace period
        ja: 終了の猶予期間を延ばす
      why:
        en: An OOM kill is immediate, and has no grace period.
        ja: OOM Killは即座に行われ、猶予期間はありません。

podfix-exit-zero-loop:
  syntax: console
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#restart-policy
  ask:
    en: A Deployment runs a script that imports a file. Its Pod is in `CrashLoopBackOff`, with this last state. What is wrong?
    ja: ファイルを取り込むスクリプトをDeploymentで実行しています。Podは`CrashLoopBackOff`で、前回の状態は次のとおりです。何が問題ですか。
  code: |
    Last State:  Terminated
      Reason:    Completed
      Exit Code: 0
  options:
    - right:
        en: A one-off task is being run as a server
        ja: 単発の処理を常駐させている
      why:
        en: A Deployment restarts its containers even after success. This belongs in a Job.
        ja: Deploymentのコンテナは成功しても再起動されます。この処理にはJobが適しています。
    - wrong:
        en: The script is failing on an unhandled error
        ja: スクリプトが未処理のエラーで失敗している
      why:
        en: Exit code 0 reports success.
        ja: 終了コード0は成功を表します。
    - wrong:
        en: The container is going over its memory limit
        ja: コンテナがメモリのlimitsを超えている
      why:
        en: That would show `OOMKilled` and 137.
        ja: その場合は`OOMKilled`と137が表示されます。
    - wrong:
        en: The image does not contain the script
        ja: イメージにスクリプトが入っていない
      why:
        en: A missing command gives an error, such as 127 from a shell.
        ja: コマンドがなければ、シェルの127などのエラーになります。

podfix-running-not-ready:
  syntax: console
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#container-probes
  ask:
    en: A Pod has looked like this for most of its life. What is the likely cause?
    ja: あるPodが、起動以来ほぼずっと次の状態です。考えられる原因はどれですか。
  code: |
    NAME    READY   STATUS    RESTARTS   AGE
    api-0   0/1     Running   0          25m
  options:
    - right:
        en: Its readiness probe is failing
        ja: Readiness Probeが失敗している
      why:
        en: That keeps a container unready, and never restarts it.
        ja: コンテナはReadyになりませんが、再起動もされません。
    - wrong:
        en: Its liveness probe is failing
        ja: Liveness Probeが失敗し続けている
      why:
        en: Then the restart count would be climbing.
        ja: その場合は再起動の回数が増えていきます。
    - wrong:
        en: No Service selects it yet
        ja: どのServiceにも選択されていない
      why:
        en: A Pod's readiness does not depend on Services.
        ja: PodがReadyかどうかは、Serviceの有無とは無関係です。
    - wrong:
        en: Its init container is still working
        ja: Initコンテナがまだ処理を続けている
      why:
        en: The status would then be `Init:0/1`.
        ja: その場合のステータスは`Init:0/1`です。

podfix-symptom-to-cause:
  type: match
  source: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/
  ask:
    en: Match each status with a cause that leads to it.
    ja: それぞれのステータスにつながる原因を選んでください。
  options:
    - item:
        en: '`Pending`, with no node'
        ja: ノード未定の`Pending`
      match:
        en: A `nodeSelector` that nothing matches
        ja: 該当するノードのない`nodeSelector`
      why:
        en: The scheduler has ruled out every node.
        ja: スケジューラーがすべてのノードを除外しています。
    - item: '`ErrImagePull`'
      match:
        en: A mistyped tag
        ja: タグの書き間違い
      why:
        en: The registry has nothing by that name.
        ja: レジストリにその名前のイメージがありません。
    - item:
        en: '`ContainerCreating`, for a long time'
        ja: いつまでも`ContainerCreating`
      match:
        en: A volume whose Secret is missing
        ja: ボリュームに指定したSecretがない
      why:
        en: The kubelet cannot mount it, and records `FailedMount`.
        ja: kubeletがマウントできず、`FailedMount`を記録します。
    - item: '`CrashLoopBackOff`'
      match:
        en: A program that rejects its own settings
        ja: プログラムが設定の誤りで終了する
      why:
        en: The container starts, and then exits.
        ja: コンテナは起動しますが、すぐに終了します。

podfix-log-of-last-run:
  exam: true
  source: https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/#examine-pod-logs
  ask:
    en: A container crashed and was restarted a moment ago. Its log now holds only start-up lines. Which command shows what it printed before the crash?
    ja: コンテナがクラッシュし、たった今再起動されました。現在のログには起動時の行しかありません。クラッシュ前の出力を表示するコマンドはどれですか。
  options:
    - right: '`kubectl logs POD --previous`'
      why:
        en: The kubelet keeps the log of the last container that ended.
        ja: kubeletは、直前に終了したコンテナのログを保持しています。
    - wrong: '`kubectl logs POD --since=1h`'
      why:
        en: That filters the current run's log by time.
        ja: 現在の実行のログを時間で絞り込むだけです。
    - wrong: '`kubectl logs POD --all-containers`'
      why:
        en: That covers the Pod's other containers, and not earlier runs.
        ja: Pod内のほかのコンテナが対象になるだけで、過去の実行は含みません。
    - wrong: '`kubectl events --for pod/POD`'
      why:
        en: Events say what Kubernetes did, and do not hold the program's output.
        ja: イベントはKubernetesの動作の記録で、プログラムの出力は含みません。

podfix-first-look-at-pending:
  exam: true
  source: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/#my-pod-stays-pending
  ask:
    en: A Pod has been `Pending` for ten minutes. Which command is the most likely to tell you why?
    ja: Podが10分間`Pending`のままです。理由が分かる可能性が最も高いコマンドはどれですか。
  options:
    - right: '`kubectl describe pod POD`'
      why:
        en: Its events include the scheduler's reasons.
        ja: イベントにスケジューラーの判断理由が表示されます。
    - wrong: '`kubectl logs POD`'
      why:
        en: No container has run, so there is no log.
        ja: コンテナが動いていないので、ログはありません。
    - wrong: '`kubectl exec POD -- ps`'
      why:
        en: There is no running container to enter.
        ja: コマンドを実行できるコンテナがありません。
    - wrong: '`kubectl top pod POD`'
      why:
        en: A Pod that has not started has no usage to report.
        ja: 起動していないPodに使用量はありません。

podfix-meaning-of-crash-loop:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#container-restarts
  ask:
    en: What does `CrashLoopBackOff` tell you about a Pod?
    ja: '`CrashLoopBackOff`から、Podについて何が分かりますか。'
  options:
    - right:
        en: A container keeps exiting, and its next restart is delayed
        ja: コンテナが終了を繰り返し、再起動を待っている
      why:
        en: The kubelet waits longer each time, up to five minutes by default.
        ja: kubeletは待ち時間を毎回延ばします。デフォルトの上限は5分です。
    - wrong:
        en: Its node keeps rebooting, and it is waiting for another
        ja: ノードが再起動を繰り返し、別のノードを待っている
      why:
        en: The status is about a container, and the Pod stays on its node.
        ja: コンテナについての状態で、Podは同じノードに残ります。
    - wrong:
        en: It has used up its restarts, and will not be tried again
        ja: 再起動の回数を使い切り、もう再試行されない
      why:
        en: The kubelet does not give up. It only slows down.
        ja: kubeletは間隔を空けるだけで、あきらめることはありません。
    - wrong:
        en: Its image keeps failing to download from the registry
        ja: レジストリからのイメージの取得に失敗し続けている
      why:
        en: That is `ImagePullBackOff`.
        ja: それは`ImagePullBackOff`です。
