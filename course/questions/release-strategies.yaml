release-canary-share:
  source: https://kubernetes.io/docs/concepts/workloads/management/#canary-deployments
  ask:
    en: "A Service selects the Pods of two Deployments: `stable` with 8 ready replicas, and `canary` with 2. Roughly what share of new connections reaches `canary`?"
    ja: Serviceが、Readyのレプリカが8つの`stable`と2つの`canary`の両方のPodを選択しています。新しい接続のうち、`canary`に届くのはおよそ何%ですか。
  options:
    - right: 20%
      why:
        en: It has two of the ten endpoints.
        ja: 10あるエンドポイントのうちの2つです。
    - wrong: 25%
      why:
        en: That compares 2 with 8. The share is out of all ten.
        ja: 2を8で割った値です。分母は全体の10です。
    - wrong: 50%
      why:
        en: A Service balances over Pods, and not over Deployments.
        ja: 振り分けの単位はDeploymentではなくPodです。
    - wrong: 0%
      why:
        en: A Service needs no weights to use every ready Pod that it selects.
        ja: 重みを設定しなくても、選択されたReadyなPodはすべて使われます。

release-switch-back:
  source: https://argo-rollouts.readthedocs.io/en/stable/concepts/
  ask:
    en: Minutes after a blue/green switch, green starts to fail. Blue is still running. What is the quickest way back?
    ja: ブルーグリーンで切り替えた数分後、グリーンでエラーが出始めました。ブルーはまだ動いています。最も速く戻す方法はどれですか。
  options:
    - right:
        en: Change the Service's selector back
        ja: セレクターを元に戻す
      why:
        en: Blue's Pods are ready, so nothing has to start.
        ja: ブルーのPodはReadyなので、起動を待つ必要がありません。
    - wrong:
        en: Run `kubectl rollout undo` on the Service
        ja: Serviceに`kubectl rollout undo`を実行する
      why:
        en: A Service has no revisions.
        ja: Serviceにリビジョンはありません。
    - wrong:
        en: Scale green to zero, so that the Service falls back
        ja: グリーンを0にして、自動で切り替わるのを待つ
      why:
        en: The Service would just have no endpoints.
        ja: Serviceのエンドポイントがなくなるだけです。
    - wrong:
        en: Set green's image to the previous tag
        ja: グリーンのイメージを前のタグにする
      why:
        en: That works, but waits for a whole rolling update.
        ja: 戻せますが、ローリングアップデートの完了を待つことになります。

release-selector-misses:
  source: https://kubernetes.io/docs/concepts/workloads/management/#canary-deployments
  ask:
    en: The canary's Pods are ready, but get no traffic from this Service. Which change shares the traffic between both sets?
    ja: カナリアのPodはReadyですが、このServiceからトラフィックが届きません。両方のPodに振り分ける変更はどれですか。
  code: |
    Service selector: {app: shop, track: stable}
    stable Pods:      {app: shop, track: stable}
    canary Pods:      {app: shop, track: canary}
  options:
    - right:
        en: Remove `track` from the selector
        ja: セレクターから`track`を外す
      why:
        en: "`app: shop` alone matches both sets."
        ja: "`app: shop`だけなら、両方に一致します。"
    - wrong:
        en: "Set `track: canary` in the selector"
        ja: "セレクターを`track: canary`にする"
      why:
        en: That moves all the traffic to the canary.
        ja: 全トラフィックがカナリアに移ります。
    - wrong:
        en: Remove `app` from the selector
        ja: セレクターから`app`を外す
      why:
        en: "`track: stable` would still exclude the canary."
        ja: "`track: stable`が残るため、カナリアは対象外のままです。"
    - wrong:
        en: Remove `track` from the canary's Pods
        ja: カナリアのPodから`track`を外す
      why:
        en: A Pod must have every label in the selector.
        ja: Podにはセレクターのすべてのラベルが必要です。

release-exact-weight:
  source: https://gateway-api.sigs.k8s.io/guides/user-guides/traffic-splitting/
  ask:
    en: An application runs on three Pods. You want 2% of requests to reach one extra Pod with a new version. What can do that?
    ja: 3つのPodで動くアプリケーションに新バージョンのPodを1つ足し、リクエストの2%を流します。実現できるのはどれですか。
  options:
    - right:
        en: Weighted backends in an HTTPRoute
        ja: HTTPRouteのバックエンドの重み付け
      why:
        en: A proxy splits requests whatever the number of Pods.
        ja: プロキシがPodの数に関係なく振り分けます。
    - wrong:
        en: A `weight` on the Service's port
        ja: Serviceのポートの`weight`
      why:
        en: Services have no weights.
        ja: Serviceに重みの設定はありません。
    - wrong:
        en: "`maxSurge: 2%` in the Deployment"
        ja: "Deploymentの`maxSurge: 2%`"
      why:
        en: That limits extra Pods, and not traffic.
        ja: 追加のPod数の上限であり、トラフィックの割合ではありません。
    - wrong:
        en: A smaller CPU request for it
        ja: 新しいPodのCPU requestsの削減
      why:
        en: Resource requests have no part in load balancing.
        ja: requestsは負荷分散に影響しません。

release-no-overlap:
  source: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#recreate-deployment
  ask:
    en: Two versions of an application would corrupt its files if they ran together. A short outage is acceptable. Which strategy fits?
    ja: 新旧のバージョンが同時に動くとファイルが壊れるアプリケーションがあります。短い停止は許容できます。適した戦略はどれですか。
  options:
    - right: Recreate
      why:
        en: The old Pods are gone before any new one starts.
        ja: 古いPodがなくなってから、新しいPodが起動します。
    - wrong:
        en: Rolling update
        ja: ローリング
      why:
        en: Old and new Pods overlap.
        ja: 新旧のPodが同時に動きます。
    - wrong:
        en: Blue/green
        ja: ブルーグリーン
      why:
        en: Both sets run, even though one gets the traffic.
        ja: トラフィックを受けるのは片方でも、両方が動いています。
    - wrong:
        en: Canary
        ja: カナリア
      why:
        en: Running both side by side is its whole method.
        ja: 両方を並べて動かす方法そのものです。

release-ready-but-wrong:
  source: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#rolling-update-deployment
  ask:
    en: During a rolling update, the new Pods pass their probes but return errors for many orders. What does the Deployment do?
    ja: ローリングアップデート中、新しいPodはProbeに合格していますが、多くの注文でエラーを返しています。Deploymentはどうしますか。
  options:
    - right:
        en: It carries on until every old Pod has been replaced
        ja: 古いPodをすべて置き換えるまで続ける
      why:
        en: Readiness is all that it knows of a Pod's health.
        ja: Podの状態について知っているのは、Readyかどうかだけです。
    - wrong:
        en: It pauses when the error rate passes `maxUnavailable`
        ja: エラー率が`maxUnavailable`を超えると一時停止する
      why:
        en: That counts unavailable Pods, and not failed requests.
        ja: 数えるのは利用できないPodで、失敗したリクエストではありません。
    - wrong:
        en: It rolls back once its progress deadline passes
        ja: 進行の期限を過ぎるとロールバックする
      why:
        en: The rollout is progressing, and a missed deadline is merely reported.
        ja: ロールアウトは進んでいますし、期限を過ぎても報告されるだけです。
    - wrong:
        en: It keeps half of the old Pods in reserve
        ja: 古いPodの半数を予備として残す
      why:
        en: The old ReplicaSet is scaled to zero.
        ja: 古いReplicaSetは0まで縮小されます。

release-pause-step:
  source: https://argo-rollouts.readthedocs.io/en/stable/features/canary/
  ask:
    en: An Argo Rollout has these canary steps, and a new version is healthy. Nobody intervenes. Where is the release after two hours?
    ja: Argo RolloutsのRolloutに次のステップがあり、新バージョンは正常です。誰も操作しない場合、2時間後はどうなっていますか。
  code: |
    steps:
      - setWeight: 20
      - pause: {duration: 30m}
      - setWeight: 60
      - pause: {}
  options:
    - right:
        en: Held at 60%
        ja: 60%で待機している
      why:
        en: A pause with no duration waits to be promoted.
        ja: 時間の指定がない`pause`は、人が進めるまで待ちます。
    - wrong:
        en: Held at 20%
        ja: 20%で待機している
      why:
        en: The first pause ends by itself after 30 minutes.
        ja: 最初の`pause`は30分で自動的に終わります。
    - wrong:
        en: Complete, at 100%
        ja: 100%まで完了している
      why:
        en: An empty pause is endless, and not instant.
        ja: 空の`pause`は0秒ではなく無期限です。
    - wrong:
        en: Aborted
        ja: 中止されている
      why:
        en: Waiting at a pause is not a failure.
        ja: "`pause`での待機は失敗ではありません。"

release-schema-change:
  source: https://argo-rollouts.readthedocs.io/en/stable/best-practices/
  ask:
    en: Version 2 replaces a database column that version 1 reads. You plan a canary on the shared database. When should the old column be dropped?
    ja: バージョン2では、バージョン1が読んでいる列を別の列に置き換えます。同じデータベースでカナリアリリースを行う場合、古い列はいつ削除すべきですか。
  options:
    - right:
        en: Only in a later release, when nothing can need it
        ja: どの版も使わなくなってから、後のリリースでのみ
      why:
        en: Both versions must work during the canary, and after a rollback.
        ja: カナリアの間も、ロールバックした後も、両方のバージョンが動く必要があります。
    - wrong:
        en: Just before the first canary Pod starts
        ja: 最初のカナリアのPodを起動する直前に
      why:
        en: Version 1 is still serving nearly everyone.
        ja: まだ大半の利用者はバージョン1を使っています。
    - wrong:
        en: As soon as the canary has most of the traffic
        ja: カナリアがトラフィックの過半数を受けた時点で
      why:
        en: The remaining old Pods would fail.
        ja: 残っている古いPodが動かなくなります。
    - wrong:
        en: At any time, as a rollback would bring it back
        ja: ロールバックすれば戻るので、いつでもよい
      why:
        en: A rollback moves traffic, and not data.
        ja: ロールバックで戻るのはトラフィックで、データではありません。

release-techniques:
  type: match
  source: https://argo-rollouts.readthedocs.io/en/stable/concepts/
  ask:
    en: Match each technique to the need that it meets.
    ja: 手法と、それが満たす要望を対応させてください。
  options:
    - item:
        en: Shadowing
        ja: シャドーイング
      match:
        en: Try real requests without users seeing the answers
        ja: 応答を利用者に見せずに、本物のリクエストで試す
      why:
        en: The new version's answers are thrown away.
        ja: 新バージョンの応答は捨てられます。
    - item:
        en: A/B test
        ja: A/Bテスト
      match:
        en: Learn which design sells more
        ja: どちらのデザインが売れるか調べる
      why:
        en: It compares the behaviour of groups of users.
        ja: 利用者のグループごとの行動を比べます。
    - item:
        en: Feature flag
        ja: フィーチャーフラグ
      match:
        en: Turn code on without deploying
        ja: デプロイせずにコードを有効にする
      why:
        en: The code is shipped already, switched off.
        ja: コードは無効の状態で出荷済みです。
    - item:
        en: Blue/green
        ja: ブルーグリーン
      match:
        en: Move everyone at one moment
        ja: 全員を同時に移行する
      why:
        en: One switch moves all the traffic.
        ja: 1回の切り替えで全トラフィックが移ります。

release-deployment-types:
  type: multiple
  source: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#strategy
  ask:
    en: Which values does a Deployment accept in `spec.strategy.type`?
    ja: Deploymentの`spec.strategy.type`に指定できる値はどれですか。
  options:
    - right: "`RollingUpdate`"
      why:
        en: It is the default.
        ja: デフォルトの値です。
    - right: "`Recreate`"
      why:
        en: It stops every old Pod first.
        ja: 先に古いPodをすべて停止します。
    - wrong: "`Canary`"
      why:
        en: You build a canary from two Deployments, or use a controller.
        ja: カナリアは2つのDeploymentで組むか、専用のコントローラーを使います。
    - wrong: "`BlueGreen`"
      why:
        en: Argo Rollouts offers it. A Deployment does not.
        ja: Argo Rolloutsにはありますが、Deploymentにはありません。

release-limit-exposure:
  source: https://glossary.cncf.io/canary-deployment/
  exam: true
  ask:
    en: A team wants 5% of real users to try a new version first, and to widen that if errors stay low. Which strategy is this?
    ja: まず実際の利用者の5%に新バージョンを使ってもらい、エラーが少なければ対象を広げます。この戦略はどれですか。
  options:
    - right:
        en: Canary release
        ja: カナリアリリース
      why:
        en: It exposes a small share, and grows on evidence.
        ja: 一部に公開し、結果を見て広げます。
    - wrong:
        en: Blue/green release
        ja: ブルーグリーンリリース
      why:
        en: That moves all users at once.
        ja: 全員を一度に切り替える方法です。
    - wrong:
        en: Shadow release
        ja: シャドーリリース
      why:
        en: Users do not see a shadow's answers.
        ja: 利用者に新バージョンの応答は返りません。
    - wrong: Recreate
      why:
        en: That replaces everything, with an outage.
        ja: 停止を伴ってすべてを置き換えます。

release-blue-green-cost:
  source: https://glossary.cncf.io/blue-green-deployment/
  exam: true
  ask:
    en: What is the main cost of a blue/green release, compared with a rolling update?
    ja: ローリングアップデートと比べたとき、ブルーグリーンリリースの主なコストはどれですか。
  options:
    - right:
        en: Running two full sets of Pods
        ja: Pod 2組分のリソース
      why:
        en: Both versions run at full size for a time.
        ja: しばらくの間、両方のバージョンが同じ規模で動きます。
    - wrong:
        en: An outage while the new Pods start
        ja: 新しいPodが起動するまでの停止時間
      why:
        en: They are ready before the switch.
        ja: 切り替えの前に起動は済んでいます。
    - wrong:
        en: A slower return to the old version
        ja: 旧バージョンに戻すまでの時間
      why:
        en: "Going back is quicker: one switch."
        ja: 切り替え1回なので、むしろ速く戻せます。
    - wrong:
        en: A service mesh, which it always requires
        ja: 必ず必要になるサービスメッシュの運用
      why:
        en: A Service's selector is enough.
        ja: Serviceのセレクターだけで実現できます。

release-automatic-analysis:
  source: https://argo-rollouts.readthedocs.io/en/stable/features/analysis/
  exam: true
  ask:
    en: Which tool shifts traffic to a new version in steps, checks metrics, and aborts the release if they are bad?
    ja: 新バージョンへ段階的にトラフィックを移し、メトリクスが悪ければリリースを中止するツールはどれですか。
  options:
    - right: Argo Rollouts
      why:
        en: It is a progressive delivery controller.
        ja: プログレッシブデリバリーのコントローラーです。
    - wrong: Argo CD
      why:
        en: It syncs manifests from Git, and does not judge metrics.
        ja: Gitのマニフェストを同期しますが、メトリクスの判定はしません。
    - wrong: Argo Workflows
      why:
        en: It runs workflows of containers.
        ja: コンテナのワークフローを実行するエンジンです。
    - wrong: Alertmanager
      why:
        en: It routes alerts, and does not steer releases.
        ja: アラートを通知するもので、リリースは制御しません。

release-mirrored-traffic:
  source: https://gateway-api.sigs.k8s.io/guides/user-guides/http-request-mirroring/
  exam: true
  ask:
    en: A gateway mirrors production requests to a new version, which crashes on some of them. What do those users receive?
    ja: ゲートウェイが本番のリクエストを新バージョンにミラーリングしており、新バージョンは一部の処理に失敗します。その利用者には何が返りますか。
  options:
    - right:
        en: The current version's answer
        ja: 現行バージョンからの応答
      why:
        en: The mirror's answers are ignored, good or bad.
        ja: ミラー先の応答は、成否にかかわらず無視されます。
    - wrong:
        en: An error from the new version
        ja: 新バージョンが返したエラー
      why:
        en: That would happen in a canary.
        ja: カナリアの場合はそうなります。
    - wrong:
        en: Whichever answer comes first
        ja: 2つのうち先に届いたほうの応答
      why:
        en: The two do not race. One is always discarded.
        ja: 速さは関係なく、ミラー先の応答は捨てられます。
    - wrong:
        en: A redirect to the current version
        ja: 現行バージョンへのリダイレクト
      why:
        en: The current version had the request all along.
        ja: リクエストは最初から現行バージョンに届いています。
