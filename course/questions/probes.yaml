probe-running-not-ready:
  source: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
  ask:
    en: What most likely explains this Pod's state?
    ja: このPodの状態の原因として、最も可能性が高いのはどれですか。
  syntax: console
  code: |
    NAME   READY   STATUS    RESTARTS   AGE
    api    0/1     Running   0          25m
  options:
    - right:
        en: Its readiness probe is failing
        ja: Readiness Probeが失敗している
      why:
        en: That leaves the container running, unready and never restarted.
        ja: その場合、コンテナは再起動されず、準備未完了のまま動き続けます。
    - wrong:
        en: Its liveness probe is failing
        ja: Liveness Probeが失敗している
      why:
        en: Then the container would have been restarted, and the count is 0.
        ja: それならコンテナが再起動されているはずですが、回数は0です。
    - wrong:
        en: It has no readiness probe at all
        ja: Readiness Probeが設定されていない
      why:
        en: Without one, a running container counts as ready.
        ja: 設定がなければ、動いているコンテナは準備完了とみなされます。
    - wrong:
        en: No Service has selected it so far
        ja: どのServiceからもまだ選択されていない
      why:
        en: Readiness does not depend on Services. They depend on it.
        ja: 準備完了かどうかはServiceの有無と無関係です。Serviceの側がそれを参照します。

probe-liveness-scope:
  source: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
  ask:
    en: A Pod has the containers `app` and `proxy`. The liveness probe of `app` reaches its failure threshold. What does the kubelet do?
    ja: Podに`app`と`proxy`の2つのコンテナがあります。`app`のLiveness Probeの失敗がしきい値に達しました。kubeletは何をしますか。
  options:
    - right:
        en: It restarts only `app`
        ja: "`app`だけを再起動する"
      why:
        en: Probes and restarts are per container. The Pod keeps its node and address.
        ja: Probeも再起動もコンテナ単位です。Podのノードやアドレスは変わりません。
    - wrong:
        en: It restarts both containers
        ja: 両方のコンテナを再起動する
      why:
        en: "`proxy` has not failed, and is left running."
        ja: "`proxy`は失敗していないので、そのまま動き続けます。"
    - wrong:
        en: It moves the Pod to another node
        ja: Podを別のノードに移動する
      why:
        en: A Pod never changes node.
        ja: Podがノードを移ることはありません。
    - wrong:
        en: It marks `app` unready and waits
        ja: "`app`を準備未完了にして回復を待つ"
      why:
        en: That is the response to a failing readiness probe.
        ja: それはReadiness Probeが失敗したときの動作です。

probe-startup-budget:
  source: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
  ask:
    en: About how long does this probe give a container to start before it is killed?
    ja: 次の設定では、コンテナが停止されるまでに、起動のための時間がおよそどれだけ与えられますか。
  code: |
    startupProbe:
      httpGet: {path: /healthz, port: 8080}
      periodSeconds: 10
      timeoutSeconds: 2
      failureThreshold: 18
  options:
    - right:
        en: 180 seconds
        ja: 180秒
      why:
        en: It allows 18 failures, 10 seconds apart.
        ja: 10秒間隔で18回まで失敗できます。
    - wrong:
        en: 36 seconds
        ja: 36秒
      why:
        en: The timeout limits one check. It does not set the pace.
        ja: タイムアウトは1回の検査の制限時間で、間隔ではありません。
    - wrong:
        en: 216 seconds
        ja: 216秒
      why:
        en: The timeout runs within each period, and is not added to it.
        ja: タイムアウトは間隔の中に含まれ、加算はされません。
    - wrong:
        en: 30 seconds
        ja: 30秒
      why:
        en: That would be so with the default threshold of 3.
        ja: しきい値がデフォルトの3なら、そうなります。

probe-passing-statuses:
  type: multiple
  source: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
  ask:
    en: Which replies make an `httpGet` probe with default timing pass?
    ja: タイミングがデフォルト設定の`httpGet`のProbeで、成功となる応答はどれですか。
  options:
    - right:
        en: 204, at once
        ja: 即座に返る204
      why:
        en: Any status from 200 to 399 passes, with or without a body.
        ja: 200〜399なら、本文の有無にかかわらず成功です。
    - right:
        en: 304, at once
        ja: 即座に返る304
      why:
        en: The range does not stop at 300.
        ja: 成功の範囲は300では終わりません。
    - wrong:
        en: 401, at once
        ja: 即座に返る401
      why:
        en: The server is up, but 400 and above count as failures.
        ja: サーバーは動いていますが、400以上は失敗です。
    - wrong:
        en: 200, after three seconds
        ja: 3秒後に返る200
      why:
        en: The default timeout is one second.
        ja: デフォルトのタイムアウトは1秒です。

probe-consecutive-failures:
  source: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
  ask:
    en: A liveness probe with default thresholds gives these results, in order. When is the container restarted?
    ja: しきい値がデフォルトのLiveness Probeで、結果が順に次のようになりました。コンテナはいつ再起動されますか。
  syntax: text
  code: |
    1 fail   2 fail   3 pass   4 fail   5 fail   6 pass
  options:
    - right:
        en: At none of these checks
        ja: どの時点でもされない
      why:
        en: It takes three failures in a row, and each pass resets the count.
        ja: 3回連続の失敗が必要で、成功するたびに数え直しになります。
    - wrong:
        en: Straight after check 1
        ja: 1回目の直後
      why:
        en: One failure is enough only if `failureThreshold` is 1.
        ja: 1回で再起動されるのは、`failureThreshold`が1の場合です。
    - wrong:
        en: Straight after check 4
        ja: 4回目の直後
      why:
        en: That is the third failure in all, but they must be consecutive.
        ja: 通算では3回目の失敗ですが、連続している必要があります。
    - wrong:
        en: After checks 2 and 5
        ja: 2回目と5回目の後
      why:
        en: The default threshold is three, not two.
        ja: デフォルトのしきい値は2ではなく3です。

probe-none-defined:
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#container-probes
  ask:
    en: A server has no probes, and opens its port 30 seconds after its container starts. When does its Service begin to send it connections?
    ja: Probeのないサーバーが、コンテナの起動から30秒後にポートを開きます。Serviceが接続を送り始めるのはいつですか。
  options:
    - right:
        en: As soon as the process is running
        ja: プロセスが動き出した直後
      why:
        en: With no readiness probe, started means ready, so the first connections are refused.
        ja: Readiness Probeがなければ起動した時点で準備完了となるため、最初のうちは接続が拒否されます。
    - wrong:
        en: When the Service's own check of the port passes
        ja: Service自身によるポートの検査が成功したとき
      why:
        en: A Service makes no checks.
        ja: Serviceは検査を行いません。
    - wrong:
        en: After a default delay of ten seconds
        ja: デフォルトの10秒が経過したとき
      why:
        en: Ten seconds is a probe's default period, and there is no probe here.
        ja: 10秒はProbeの間隔のデフォルト値で、ここにはProbeがありません。
    - wrong:
        en: Never, as it cannot become ready
        ja: 準備完了にならず、送られない
      why:
        en: Probes are optional, and a missing one counts as passing.
        ja: Probeは省略でき、省略した場合は成功として扱われます。

probe-database-in-liveness:
  source: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
  ask:
    en: Whenever the database is briefly down, all of an API's containers restart, and recovery takes longer. What is the likely design fault?
    ja: データベースが少し止まるたびに、APIのコンテナがすべて再起動し、復旧が遅れます。設計上の問題として考えられるのはどれですか。
  options:
    - right:
        en: Their liveness check depends on an outside system
        ja: Livenessの検査が外部のシステムに依存している
      why:
        en: Liveness should fail only for faults that a restart can cure.
        ja: Livenessは、再起動で直る問題に限って失敗させるべきです。
    - wrong:
        en: Their readiness check depends on an outside system
        ja: Readinessの検査が外部のシステムに依存している
      why:
        en: That would stop traffic, but restart nothing.
        ja: それなら通信は止まりますが、再起動はされません。
    - wrong:
        en: Their startup probe has too low a failure threshold
        ja: Startup Probeの失敗のしきい値が低すぎる
      why:
        en: A startup probe stops once it passes, so it cannot kill a container that is already serving.
        ja: Startup Probeは一度成功すると終わるため、稼働中のコンテナを止めることはありません。
    - wrong:
        en: Their probes use `tcpSocket` on their own port
        ja: 自分のポートを`tcpSocket`で検査している
      why:
        en: Their own port stays open during the outage, so that check would pass.
        ja: 障害中も自分のポートは開いているので、この検査は成功します。

probe-who-runs-it:
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#container-probes
  ask:
    en: A server's access log shows a request for `/healthz` every ten seconds, from its `httpGet` probe. Who sends it?
    ja: サーバーのアクセスログに、`httpGet`のProbeによる`/healthz`へのリクエストが10秒ごとに記録されています。送っているのはどれですか。
  options:
    - right:
        en: The kubelet on the node where the Pod runs
        ja: Podが動いているノードのkubelet
      why:
        en: Probes are made locally, and only the outcome is reported to the API server.
        ja: 検査はノード内で行われ、APIサーバーには結果だけが報告されます。
    - wrong:
        en: The kube-proxy on the Pod's node
        ja: Podと同じノードのkube-proxy
      why:
        en: kube-proxy acts on readiness, but does not measure it.
        ja: kube-proxyは準備完了かどうかを利用しますが、自分では調べません。
    - wrong:
        en: The API server in the control plane
        ja: コントロールプレーンのAPIサーバー
      why:
        en: It stores the probe's settings and the Pod's status, and probes nothing.
        ja: Probeの設定とPodの状態を保存するだけで、検査はしません。
    - wrong:
        en: The controller that created the Pod
        ja: Podを作成したコントローラー
      why:
        en: Controllers read Pods' status from the API, and do not contact them.
        ja: コントローラーはAPIからPodの状態を読むだけで、Podには接続しません。

probe-slow-legacy-start:
  exam: true
  source: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
  ask:
    en: An application takes between one and five minutes to start. Once it is up, a hang must be caught within 30 seconds. It has a liveness probe. What else do you set?
    ja: 起動に1〜5分かかるアプリケーションがあります。起動後は、ハングを30秒以内に検知する必要があります。Liveness Probeは設定済みです。さらに何をしますか。
  options:
    - right:
        en: A startup probe that allows six minutes
        ja: 6分まで待つStartup Probeを足す
      why:
        en: Liveness is held back until start-up ends, and then runs at its own quick pace.
        ja: 起動が終わるまでLivenessは待機し、その後は本来の短い間隔で動きます。
    - wrong:
        en: A readiness probe that allows six minutes
        ja: 6分まで待つReadiness Probeを足す
      why:
        en: Liveness does not wait for readiness, so the container would still be killed.
        ja: LivenessはReadinessを待たないため、コンテナはやはり停止されます。
    - wrong:
        en: An initial delay of six minutes for liveness
        ja: Livenessの初期遅延を6分にする
      why:
        en: After a one-minute start, a hang could go unnoticed for five.
        ja: 1分で起動した場合、その後5分間はハングを見逃します。
    - wrong:
        en: A liveness period of two minutes
        ja: Livenessの間隔を2分にする
      why:
        en: That survives the start, but then takes minutes to notice a hang.
        ja: 起動は乗り切れますが、ハングの検知に何分もかかります。

probe-pause-traffic:
  exam: true
  source: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
  ask:
    en: A server reloads its index for a minute every hour, and cannot answer meanwhile. It should get no requests then, and keep running. Which of these achieves that?
    ja: あるサーバーは1時間ごとに1分間インデックスを再読み込みし、その間は応答できません。止めずに、その間だけリクエストを届かなくするには何を使いますか。
  options:
    - right:
        en: A readiness probe
        ja: Readiness Probe
      why:
        en: It runs throughout the container's life, and takes the Pod out of Services while it fails.
        ja: コンテナの稼働中ずっと実行され、失敗している間はPodをServiceの宛先から外します。
    - wrong:
        en: A liveness probe
        ja: Liveness Probe
      why:
        en: It would kill the container in the middle of the reload.
        ja: 再読み込みの途中でコンテナを停止させてしまいます。
    - wrong:
        en: A startup probe
        ja: Startup Probe
      why:
        en: It never runs again after its first success.
        ja: 一度成功すると、それ以降は実行されません。
    - wrong:
        en: An init container
        ja: Initコンテナ
      why:
        en: It runs before the server starts, not every hour.
        ja: サーバーの起動前に実行されるもので、1時間ごとには動きません。

probe-worker-without-port:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#probe-check-methods
  ask:
    en: A queue worker listens on no port. Its image includes a script that exits with 0 when the worker is healthy. Which probe mechanism fits?
    ja: キューを処理するワーカーは、どのポートも開いていません。イメージには、正常なら終了コード0を返すスクリプトが入っています。適切な検査方法はどれですか。
  options:
    - right: "`exec`"
      why:
        en: It runs a command in the container, and reads the exit code.
        ja: コンテナ内でコマンドを実行し、終了コードで判定します。
    - wrong: "`grpc`"
      why:
        en: That needs a port that serves the gRPC health protocol.
        ja: gRPCのヘルスチェックに応答するポートが必要です。
    - wrong: "`tcpSocket`"
      why:
        en: With no port open, it would fail every time.
        ja: ポートが開いていないので、毎回失敗します。
    - wrong: "`httpGet`"
      why:
        en: That needs an HTTP server in the Pod.
        ja: Pod内にHTTPサーバーが必要です。
