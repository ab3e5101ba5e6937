termination-early-exit:
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#pod-termination
  ask:
    en: "A Pod has `terminationGracePeriodSeconds: 60` and no hooks. Its process exits 4 seconds after SIGTERM. About how long does deletion take?"
    ja: "`terminationGracePeriodSeconds: 60`でフックのないPodがあります。プロセスはSIGTERMの4秒後に終了します。削除にはおよそ何秒かかりますか。"
  options:
    - right:
        en: 4 seconds
        ja: 4秒
      why:
        en: The grace period is an upper limit. The Pod is removed once its containers have ended.
        ja: 猶予期間は上限です。コンテナが終了すればPodは削除されます。
    - wrong:
        en: 30 seconds
        ja: 30秒
      why:
        en: That is the default limit, which this Pod has replaced and does not reach.
        ja: 30秒はデフォルトの上限で、このPodには関係ありません。
    - wrong:
        en: 60 seconds
        ja: 60秒
      why:
        en: The whole period is used only by a container that fails to exit.
        ja: 猶予期間を使い切るのは、コンテナが終了しない場合です。
    - wrong:
        en: 64 seconds
        ja: 64秒
      why:
        en: SIGTERM is sent at the start of the period, not at its end.
        ja: SIGTERMは猶予期間の終わりではなく、始めに送られます。

termination-shared-budget:
  source: https://kubernetes.io/docs/concepts/containers/container-lifecycle-hooks/#hook-handler-execution
  ask:
    en: This Pod is deleted. Its program needs 25 seconds to shut down. How long does it get between SIGTERM and SIGKILL?
    ja: 次のPodを削除します。プログラムの終了処理には25秒必要です。SIGTERMからSIGKILLまでの時間はどれだけですか。
  code: |
    spec:
      terminationGracePeriodSeconds: 40
      containers:
        - name: app
          image: example/app:3.0
          lifecycle:
            preStop:
              sleep: {seconds: 30}
  options:
    - right:
        en: 10 seconds, as the hook has used the rest
        ja: 残りをフックが使ったので10秒
      why:
        en: The countdown begins before `preStop`, so 30 of the 40 seconds are already spent.
        ja: カウントダウンは`preStop`の前に始まるため、40秒のうち30秒は消費済みです。
    - wrong:
        en: 40 seconds, as the clock starts after the hook
        ja: 計測はフックの後に始まるので40秒
      why:
        en: The clock starts at the deletion and runs during the hook.
        ja: 計測は削除の時点で始まり、フックの間も進みます。
    - wrong:
        en: 25 seconds, as the kubelet awaits the exit
        ja: kubeletが終了を待ってくれるので25秒
      why:
        en: The kubelet waits until the deadline and no longer.
        ja: kubeletが待つのは期限までです。
    - wrong:
        en: 30 seconds, as that gap is fixed
        ja: 間隔は固定なので30秒
      why:
        en: Thirty is merely the default grace period.
        ja: 30秒は猶予期間のデフォルト値にすぎません。

termination-refused-connections:
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#pod-termination
  ask:
    en: A server exits promptly on SIGTERM. During each release, a few connections to the old Pods are refused. Which change helps?
    ja: SIGTERMですぐに終了するサーバーがあります。リリースのたびに、古いPodへの接続がいくつか拒否されます。効果のある変更はどれですか。
  options:
    - right:
        en: Add a `preStop` hook that sleeps for a few seconds
        ja: 数秒間待機する`preStop`フックを追加する
      why:
        en: The server keeps answering while the endpoint change reaches every node.
        ja: エンドポイントの変更が全ノードに伝わるまで、サーバーが応答を続けます。
    - wrong:
        en: Add a `postStart` hook that sleeps for a few seconds
        ja: 数秒間待機する`postStart`フックを追加する
      why:
        en: That delays new containers, and the trouble is with those that are stopping.
        ja: 遅くなるのは起動するコンテナです。問題は停止する側にあります。
    - wrong:
        en: Double `terminationGracePeriodSeconds`
        ja: 猶予期間の設定を2倍に延ばす
      why:
        en: A server that exits at once never uses the extra time.
        ja: すぐに終了するサーバーは、延ばした時間を使いません。
    - wrong:
        en: Delete them with `--force` during the release
        ja: リリース時に`--force`を付けて削除する
      why:
        en: Forcing does nothing to keep the server up while traffic is withdrawn.
        ja: 強制削除しても、切り離しが終わるまでサーバーが動き続けるわけではありません。

termination-post-start-order:
  source: https://kubernetes.io/docs/concepts/containers/container-lifecycle-hooks/#container-hooks
  ask:
    en: A `postStart` hook writes a file that the main process reads on launch. Sometimes the file is missing. Why?
    ja: "`postStart`フックが書き出すファイルを、メインプロセスが起動時に読み込みます。ときどきファイルが見つかりません。なぜですか。"
  options:
    - right:
        en: The two begin together, so either one may get there first
        ja: 両者は同時に始まり、どちらが先になるか決まっていない
      why:
        en: There is no ordering between them. An init container would finish first.
        ja: 順序の保証はありません。Initコンテナなら先に完了します。
    - wrong:
        en: The hook runs only after the readiness probe has passed
        ja: フックはReadiness Probeの成功後にのみ動く
      why:
        en: The hook starts as soon as the container is created, ahead of any probe.
        ja: フックはProbeより前、コンテナの作成直後に始まります。
    - wrong:
        en: The hook's command runs in the node's file system
        ja: フックのコマンドはノードのファイルシステムで動く
      why:
        en: An `exec` hook runs inside the container and sees its files.
        ja: "`exec`フックはコンテナの中で動き、同じファイルを参照します。"
    - wrong:
        en: The hook is skipped when a container restarts
        ja: コンテナの再起動時にはフックが省略される
      why:
        en: It runs for each new container, restarts included.
        ja: 再起動を含め、コンテナが作られるたびに実行されます。

termination-forced:
  syntax: console
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#pod-termination-forced
  ask:
    en: A node has lost its network connection. You run this for one of its Pods. What can you be sure of?
    ja: ネットワークから切り離されたノード上のPodに、次のコマンドを実行しました。確実に言えることはどれですか。
  code: |
    $ kubectl delete pod db --grace-period=0 --force
  options:
    - right:
        en: Only that the API object is gone
        ja: APIのオブジェクトだけは消えた
      why:
        en: The API server does not wait for the kubelet, so the process may still be running.
        ja: APIサーバーはkubeletを待たないため、プロセスは動き続けているかもしれません。
    - wrong:
        en: That the process has received SIGKILL
        ja: プロセスにSIGKILLが届いた
      why:
        en: Signals come from the node, which has not heard of the deletion.
        ja: シグナルを送るのはノードですが、削除はノードに伝わっていません。
    - wrong:
        en: That the `preStop` hook has completed
        ja: "`preStop`フックが完了した"
      why:
        en: Hooks are run by the kubelet, which is out of touch.
        ja: フックを実行するkubeletとは通信できていません。
    - wrong:
        en: That the container has moved elsewhere
        ja: コンテナが別のノードへ移動した
      why:
        en: Pods never move. At most a controller makes a new one.
        ja: Podは移動しません。コントローラーがあれば新しいPodを作るだけです。

termination-steps:
  type: order
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#pod-termination
  ask:
    en: A Pod with a short `preStop` hook is deleted, and its process never exits by itself. Put the events in order.
    ja: 短い`preStop`フックを持つPodを削除しましたが、プロセスは自分では終了しません。起きることを順に並べてください。
  options:
    - item:
        en: "`deletionTimestamp` is set"
        ja: "`deletionTimestamp`が設定される"
      why:
        en: This starts the grace period.
        ja: ここから猶予期間が始まります。
    - item:
        en: The hook runs
        ja: フックが実行される
      why:
        en: The kubelet runs it before it sends any signal.
        ja: kubeletはシグナルを送る前にフックを実行します。
    - item:
        en: SIGTERM is sent
        ja: SIGTERMが送られる
      why:
        en: It follows as soon as the hook ends.
        ja: フックが終わるとすぐに送られます。
    - item:
        en: SIGKILL is sent
        ja: SIGKILLが送られる
      why:
        en: The grace period has run out.
        ja: 猶予期間が切れたためです。

termination-default-period:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#pod-termination
  ask:
    en: How long does Kubernetes give a deleted Pod to shut down, if its manifest does not say?
    ja: マニフェストに指定がない場合、削除されたPodが終了するまでに与えられる時間はどれですか。
  options:
    - right:
        en: 30 seconds
        ja: 30秒
      why:
        en: This is the default of `terminationGracePeriodSeconds`.
        ja: "`terminationGracePeriodSeconds`のデフォルト値です。"
    - wrong:
        en: 10 seconds
        ja: 10秒
      why:
        en: That is the default interval between probes.
        ja: これはProbeの実行間隔のデフォルト値です。
    - wrong:
        en: 60 seconds
        ja: 60秒
      why:
        en: A Pod gets that long if it asks for it, but the default is half of that.
        ja: 指定すれば可能ですが、デフォルトはその半分です。
    - wrong:
        en: 5 minutes
        ja: 5分
      why:
        en: That is the longest back-off between restarts of a crashing container.
        ja: これはクラッシュしたコンテナの再起動間隔の上限です。

termination-what-to-handle:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#pod-termination
  ask:
    en: A developer wants a worker to finish its current message when its Pod is deleted. What should the program do?
    ja: Podが削除されるとき、ワーカーに処理中のメッセージを最後まで処理させたいと考えています。プログラムはどうするべきですか。
  options:
    - right:
        en: Catch SIGTERM, complete the work and then exit
        ja: SIGTERMを捕捉し、処理を終えてから終了する
      why:
        en: SIGTERM is the request to stop, and the grace period is the time to act on it.
        ja: SIGTERMは停止の依頼で、猶予期間はそれに応じるための時間です。
    - wrong:
        en: Catch SIGKILL, complete the work and then exit
        ja: SIGKILLを捕捉し、処理を終えてから終了する
      why:
        en: No process can catch SIGKILL.
        ja: SIGKILLはどのプロセスにも捕捉できません。
    - wrong:
        en: Fail its readiness probe until the work is complete
        ja: 処理を終えるまでReadiness Probeを失敗させる
      why:
        en: Readiness steers traffic. It does not hold back termination.
        ja: Readinessはトラフィックを制御するもので、停止は遅らせません。
    - wrong:
        en: Keep passing its liveness probe until it is done
        ja: 終わるまでLiveness Probeを成功させ続ける
      why:
        en: A healthy container is stopped just the same when its Pod is deleted.
        ja: 正常なコンテナでも、Podが削除されれば停止されます。

termination-when-pre-stop-runs:
  exam: true
  source: https://kubernetes.io/docs/concepts/containers/container-lifecycle-hooks/#container-hooks
  ask:
    en: In which case does a container's `preStop` hook NOT run?
    ja: コンテナの`preStop`フックが実行され**ない**のはどの場合ですか。
  options:
    - right:
        en: Its main process crashes with an error
        ja: プロセスが異常終了した
      why:
        en: The container has already ended, so the kubelet has nothing to stop.
        ja: コンテナはすでに終了しており、kubeletが止める対象がありません。
    - wrong:
        en: Its liveness probe fails too many times
        ja: Liveness Probeが続けて失敗した
      why:
        en: The kubelet stops the container, and runs the hook first.
        ja: kubeletがコンテナを止めるので、その前にフックが動きます。
    - wrong:
        en: Its Pod is deleted with kubectl
        ja: kubectlでPodを削除した
      why:
        en: This is the ordinary case for the hook.
        ja: フックが動く典型的な場面です。
    - wrong:
        en: Its workload is scaled down
        ja: スケールインの対象になった
      why:
        en: Scaling down deletes Pods in the usual graceful way.
        ja: スケールインでも、Podは通常の手順で削除されます。
