serverless-plain-zero:
  source: https://kubernetes.io/docs/concepts/services-networking/service/
  ask:
    en: On a cluster with no add-ons, a Deployment behind a ClusterIP Service is scaled to zero. What happens to the next request?
    ja: アドオンのないクラスターで、ClusterIPのServiceの背後にあるDeploymentをゼロにしました。次のリクエストはどうなりますか。
  options:
    - right:
        en: It fails, and no Pod starts
        ja: 失敗し、Podも起動しない
      why:
        en: A Service cannot hold a request, or change a replica count.
        ja: Serviceはリクエストの保留も、レプリカ数の変更もできません。
    - wrong:
        en: kube-proxy holds it until a Pod is ready
        ja: Podが起動するまでkube-proxyが保留する
      why:
        en: kube-proxy writes forwarding rules, and queues nothing.
        ja: kube-proxyは転送ルールを設定するだけです。
    - wrong:
        en: It fails, but causes one Pod to start
        ja: 失敗するが、それを機にPodが起動する
      why:
        en: No built-in controller watches traffic.
        ja: トラフィックを監視する組み込みのコントローラーはありません。
    - wrong:
        en: The kubelet restarts the last Pod for it
        ja: kubeletが最後のPodを再開して渡す
      why:
        en: That Pod was deleted, not paused.
        ja: Podは一時停止ではなく削除されています。

serverless-slow-first:
  source: https://knative.dev/docs/serving/autoscaling/scale-bounds/
  ask:
    en: A Knative Service takes four seconds to answer its first request each morning, and 50 ms after that. What removes the delay?
    ja: Knative Serviceの応答が、毎朝最初だけ4秒かかり、その後は50 msです。この遅れをなくす方法はどれですか。
  options:
    - right:
        en: Setting the minimum scale to one
        ja: 最小のインスタンス数を1にする
      why:
        en: A Pod is then waiting, so there is no cold start from zero.
        ja: Podが常に待機するため、ゼロからのコールドスタートがなくなります。
    - wrong:
        en: Raising the maximum scale to fifty
        ja: 最大のインスタンス数を50に上げる
      why:
        en: The ceiling does not matter to the first Pod.
        ja: 上限は、最初のPodの起動には関係しません。
    - wrong:
        en: Lengthening the timeout for requests
        ja: リクエストのタイムアウトを延ばす
      why:
        en: The client would wait just as long.
        ja: 待ち時間は変わりません。
    - wrong:
        en: Adding a second Route
        ja: Routeをもう1つ作る
      why:
        en: It would lead to the same sleeping Revision.
        ja: 行き先は同じく停止中のRevisionです。

serverless-new-revision:
  source: https://knative.dev/docs/serving/
  ask:
    en: You change the image in a Knative Service's template. What does Knative do?
    ja: Knative Serviceのテンプレートのイメージを変更すると、Knativeは何をしますか。
  options:
    - right:
        en: Adds a Revision, and keeps the earlier one
        ja: Revisionを追加し、以前のものも残す
      why:
        en: Revisions are immutable snapshots, so traffic can be split or sent back.
        ja: Revisionは不変のスナップショットなので、配分や切り戻しに使えます。
    - wrong:
        en: Edits the current Revision to match it
        ja: 現在のRevisionを書き換える
      why:
        en: A Revision's code and configuration never change.
        ja: Revisionのコードと設定は変更されません。
    - wrong:
        en: Adds a Route, which has a different URL
        ja: 別のURLを持つRouteを追加する
      why:
        en: The Route and its URL stay; its targets change.
        ja: RouteとURLはそのままで、転送先が変わります。
    - wrong:
        en: Rebuilds the image from its source
        ja: イメージをソースから作り直す
      why:
        en: Serving runs images, and does not build them.
        ja: Servingはイメージを動かすだけで、ビルドはしません。

serverless-wake-order:
  type: order
  source: https://knative.dev/docs/serving/request-flow/
  ask:
    en: A request arrives for a Knative Revision that has no Pods. Put the steps in order.
    ja: PodがゼロのKnativeのRevisionにリクエストが届きました。順に並べてください。
  options:
    - item:
        en: The activator holds the request
        ja: Activatorがリクエストを保留する
      why:
        en: It stands in while there are no Pods.
        ja: Podがない間の受け口です。
    - item:
        en: The autoscaler raises the replica count
        ja: オートスケーラーがレプリカ数を増やす
      why:
        en: The activator has told it of the demand.
        ja: Activatorから需要を知らされるためです。
    - item:
        en: A Pod starts and becomes ready
        ja: Podが起動してReadyになる
      why:
        en: This is most of the cold start.
        ja: コールドスタートの大半はこの時間です。
    - item:
        en: The container handles the request
        ja: コンテナがリクエストを処理する
      why:
        en: The client sees a slow answer, and no error.
        ja: クライアントには、エラーではなく遅い応答として見えます。

serverless-missing-attribute:
  source: https://github.com/cloudevents/spec/blob/main/cloudevents/spec.md
  ask:
    en: A consumer rejects this as an invalid CloudEvent. Which required attribute does it lack?
    ja: 次のデータが、不正なCloudEventとして拒否されました。欠けている必須の属性はどれですか。
  syntax: text
  code: |
    {"specversion": "1.0", "id": "81", "type": "com.example.order.paid"}
  options:
    - right: '`source`'
      why:
        en: It says where the event happened, and with `id` identifies it.
        ja: 発生元を示し、`id`と合わせてイベントを識別します。
    - wrong: '`data`'
      why:
        en: An event may have no payload.
        ja: 本文のないイベントも認められます。
    - wrong: '`time`'
      why:
        en: The timestamp is optional.
        ja: 時刻は省略できます。
    - wrong: '`destination`'
      why:
        en: 'There is no such attribute: producers do not name their consumers.'
        ja: 送り手は受け手を指定しないため、この属性は存在しません。

serverless-filter-events:
  source: https://knative.dev/docs/eventing/triggers/
  ask:
    en: A Knative Broker receives many sorts of event. A new service should get just the refunds. What do you create?
    ja: KnativeのBrokerにさまざまなイベントが届きます。新しいサービスに返金のイベントだけを渡すには、何を作りますか。
  options:
    - right:
        en: A Trigger that filters on `type`
        ja: '`type`で絞り込むTrigger'
      why:
        en: A Trigger subscribes a consumer to the events that match.
        ja: Triggerは、条件に合うイベントを購読者へ送ります。
    - wrong:
        en: A Route that splits by percentage
        ja: 割合で振り分ける設定のRoute
      why:
        en: A Route divides HTTP traffic among Revisions.
        ja: RouteはRevision間でHTTPトラフィックを配分します。
    - wrong:
        en: A Source in the same namespace
        ja: 同じNamespace内のSource
      why:
        en: A Source brings events in, and does not subscribe to a Broker.
        ja: Sourceはイベントを取り込む側です。
    - wrong:
        en: An Ingress with a path rule
        ja: パス指定のIngress
      why:
        en: An Ingress routes requests from outside, and knows no events.
        ja: Ingressは外部からのリクエスト用で、イベントは扱いません。

serverless-best-fit:
  source: https://glossary.cncf.io/serverless/
  exam: true
  ask:
    en: Which workload gains most from a Function as a Service platform?
    ja: FaaSの利点を最も生かせるワークロードはどれですか。
  options:
    - right:
        en: Converting documents that arrive at irregular times
        ja: 不定期に届く文書の形式の変換
      why:
        en: It is short, stateless and often idle.
        ja: 短時間で終わり、状態を持たず、待機時間が長い処理です。
    - wrong:
        en: Training a model for three days without a break
        ja: 3日間休みなく続くモデルの学習
      why:
        en: Functions are meant for short runs, and usually have a time limit.
        ja: 関数は短い処理向けで、通常は実行時間に上限があります。
    - wrong:
        en: Serving a large cache that is held in memory
        ja: メモリ上の大きなキャッシュの提供
      why:
        en: The cache would vanish with each instance.
        ja: インスタンスとともにキャッシュが消えます。
    - wrong:
        en: Matching trades at a constant, very low latency
        ja: 常に低遅延が求められる取引の処理
      why:
        en: It has no idle time, and cannot bear a cold start.
        ja: 待機時間がなく、コールドスタートも許容できません。

serverless-your-share:
  source: https://glossary.cncf.io/serverless/
  exam: true
  ask:
    en: A team moves to a hosted serverless platform. Which task remains its own?
    ja: ホスト型のサーバーレスに移行した後も、チームに残る作業はどれですか。
  options:
    - right:
        en: Securing the application's code
        ja: 自分たちのコードの脆弱性対策
      why:
        en: The provider runs the code, but what it does is still the team's concern.
        ja: 実行は任せられても、コードの中身は自分たちの責任です。
    - wrong:
        en: Patching the hosts' operating system
        ja: ホストのOSへのパッチの適用作業
      why:
        en: The provider maintains the machines.
        ja: マシンの保守は事業者が行います。
    - wrong:
        en: Adding machines ahead of a busy period
        ja: 繁忙期を前にしたマシンの増設作業
      why:
        en: The platform supplies capacity on demand.
        ja: 容量は需要に応じて提供されます。
    - wrong:
        en: Stopping idle instances
        ja: 暇なインスタンスの停止
      why:
        en: Scaling to zero is automatic.
        ja: 自動でゼロまでスケールします。

serverless-common-envelope:
  source: https://cloudevents.io/
  exam: true
  ask:
    en: What problem does CloudEvents solve?
    ja: CloudEventsが解決する問題はどれですか。
  options:
    - right:
        en: Each producer describes its events differently
        ja: 送り手ごとにイベントの記述形式が違う
      why:
        en: It standardises metadata, so that routers and consumers work with any producer.
        ja: メタデータを標準化し、どの送り手のイベントも同じように扱えるようにします。
    - wrong:
        en: Messages get lost while a consumer is offline
        ja: 受け手の停止中にメッセージが失われる
      why:
        en: Holding and retrying are a broker's job.
        ja: 保持や再送はブローカーの仕事です。
    - wrong:
        en: Kubernetes discards its Events after about an hour
        ja: KubernetesのEventが約1時間で消える
      why:
        en: Those are API objects, and a separate matter.
        ja: それはAPIオブジェクトの話で、別のものです。
    - wrong:
        en: Functions start slowly after being idle
        ja: 休止後の関数の起動が遅い
      why:
        en: A format has no effect on cold starts.
        ja: 形式を定めても、コールドスタートは変わりません。
