logs-file-only:
  source: https://kubernetes.io/docs/concepts/cluster-administration/logging/
  ask:
    en: An application that you cannot change logs to `/data/app.log`, and `kubectl logs` is empty. What makes the lines readable with that command?
    ja: 変更できないアプリケーションが`/data/app.log`に書いており、`kubectl logs`は空です。このコマンドで読めるようにする方法はどれですか。
  options:
    - right:
        en: A sidecar that prints the shared file
        ja: 共有したファイルをサイドカーで出力する
      why:
        en: The runtime captures the sidecar's standard output.
        ja: サイドカーの標準出力はランタイムが記録します。
    - wrong:
        en: A PersistentVolume mounted over `/data`
        ja: '`/data`にPersistentVolumeをマウントする'
      why:
        en: The file would last longer, but `kubectl logs` does not read volumes.
        ja: ファイルは残りますが、`kubectl logs`はボリュームを読みません。
    - wrong:
        en: The `--previous` flag, added to the command
        ja: コマンドに`--previous`フラグを付けて実行する
      why:
        en: It shows the last run's output, which is just as empty.
        ja: 直前の実行の出力も、同じく空です。
    - wrong:
        en: An annotation giving the kubelet the path
        ja: アノテーションでkubeletにパスを知らせる
      why:
        en: The kubelet has no such setting.
        ja: kubeletにそのような設定はありません。

traces-mesh-alone:
  type: true-false
  source: https://istio.io/latest/docs/tasks/observability/distributed-tracing/overview/
  ask:
    en: A service mesh can join a request's spans into one trace, even if the applications pass no trace headers on.
    ja: サービスメッシュがあれば、アプリケーションがトレース用のヘッダーを引き継がなくても、スパンは1つのトレースにつながります。
  options:
    - wrong: true
      why:
        en: The proxies report spans, but each hop would start a trace of its own.
        ja: プロキシはスパンを送りますが、呼び出しごとに別のトレースになってしまいます。
    - right: false
      why:
        en: A proxy cannot tell which incoming request caused an outgoing call. The application has to copy the header.
        ja: プロキシには受信と送信の対応が分からないため、アプリケーションがヘッダーを引き継ぐ必要があります。

traces-own-time:
  source: https://opentelemetry.io/docs/concepts/signals/traces/
  ask:
    en: In this trace, indented spans are children, and they run one after another. Which service spends the most time on its own work?
    ja: 字下げは子スパンを表し、子は順番に実行されます。自身の処理に最も時間を使っているサービスはどれですか。
  syntax: text
  code: |
    gateway      900 ms
      login       60 ms
      search     800 ms
        database 150 ms
  options:
    - right: '`search`'
      why:
        en: 800 ms less its child's 150 ms leaves 650 ms.
        ja: 800 msから子の150 msを引いた650 msです。
    - wrong: '`gateway`'
      why:
        en: It waits for 860 of its 900 ms.
        ja: 900 msのうち860 msは子を待つ時間です。
    - wrong: '`database`'
      why:
        en: 'The deepest span is not always the slow one: this takes 150 ms.'
        ja: 最も深いスパンが遅いとは限らず、ここでは150 msです。
    - wrong: '`login`'
      why:
        en: It runs first, but takes just 60 ms.
        ja: 最初に呼ばれますが、60 msで終わっています。

traces-split:
  source: https://opentelemetry.io/docs/concepts/context-propagation/
  ask:
    en: Service A calls B. Both report spans, but one request appears under two trace IDs. What is the likely cause?
    ja: サービスAがBを呼び出します。どちらもスパンを送っていますが、1つのリクエストに2つのトレースIDが付きます。考えられる原因はどれですか。
  options:
    - right:
        en: A leaves the context out of its outgoing headers
        ja: Aが送信するヘッダーにコンテキストを入れていない
      why:
        en: With no `traceparent` to continue, B starts a new trace.
        ja: '`traceparent`が届かないと、Bは新しいトレースを始めます。'
    - wrong:
        en: A and B run in different Kubernetes namespaces
        ja: AとBが別々のNamespaceで動いている
      why:
        en: Traces pay no attention to namespaces.
        ja: トレースにNamespaceの境界はありません。
    - wrong:
        en: A and B are written in different languages
        ja: AとBが違う言語で書かれている
      why:
        en: The header's format is the same in every language.
        ja: ヘッダーの形式は言語に依存しません。
    - wrong:
        en: The clocks on the two nodes disagree
        ja: 2つのノードの時計がずれている
      why:
        en: That distorts the timeline, and leaves IDs as they are.
        ja: 時間軸の表示はずれますが、IDは変わりません。

traces-nowhere-to-look:
  source: https://opentelemetry.io/docs/what-is-opentelemetry/
  ask:
    en: A team has set up OpenTelemetry SDKs and a Collector. What else does it need to search yesterday's traces?
    ja: OpenTelemetryのSDKとCollectorを導入しました。昨日のトレースを検索するには、さらに何が必要ですか。
  options:
    - right:
        en: A backend such as Jaeger
        ja: Jaegerなどのバックエンド
      why:
        en: OpenTelemetry moves the data; a backend stores and shows it.
        ja: OpenTelemetryが運んだデータを、バックエンドが保存して表示します。
    - wrong:
        en: The OpenTracing libraries
        ja: OpenTracingの計装ライブラリ
      why:
        en: They are a predecessor of OpenTelemetry, and store nothing.
        ja: OpenTelemetryの前身で、保存機能はありません。
    - wrong:
        en: A Fluentd agent on each node
        ja: 各ノードのFluentdエージェント
      why:
        en: Fluentd forwards logs, and offers no search.
        ja: ログの転送役で、検索はできません。
    - wrong:
        en: Only a batch processor
        ja: バッチプロセッサーのみ
      why:
        en: A processor handles data on its way through.
        ja: 通過するデータを加工するだけです。

logs-structured:
  source: https://opentelemetry.io/docs/concepts/signals/logs/
  ask:
    en: What does a team gain by printing its logs as JSON with fixed field names?
    ja: ログをフィールド名の決まったJSONで出力する利点はどれですか。
  options:
    - right:
        en: A store can filter on exact values
        ja: 保存先で値を指定して絞り込める
      why:
        en: Structured fields can be queried without parsing prose.
        ja: 文章を解析せずに、フィールドで検索できます。
    - wrong:
        en: The kubelet no longer rotates the files
        ja: kubeletのローテーションを避けられる
      why:
        en: Rotation goes by size, whatever the format.
        ja: ローテーションは形式ではなくサイズで決まります。
    - wrong:
        en: The API server saves each line as an Event
        ja: 各行がEventとしてAPIサーバーに残る
      why:
        en: Container output never becomes an Event.
        ja: コンテナの出力がEventになることはありません。
    - wrong:
        en: Prometheus can scrape them as time series
        ja: Prometheusが時系列として取得できる
      why:
        en: Prometheus scrapes metrics endpoints, not logs.
        ja: Prometheusが読むのはメトリクスのエンドポイントです。

logs-cluster-wide:
  source: https://kubernetes.io/docs/concepts/cluster-administration/logging/
  exam: true
  ask:
    en: Container output from a growing cluster is to reach one central store, with no change to application Pods. How is Fluent Bit best deployed?
    ja: ノードが増え続けるクラスターで、アプリケーションのPodを変えずにコンテナの出力を集約します。Fluent Bitの配置として適切なのはどれですか。
  options:
    - right:
        en: As a DaemonSet that mounts a host directory
        ja: ホストのディレクトリをマウントしたDaemonSet
      why:
        en: Each node, old or new, gets an agent that reads its log files.
        ja: 新しいノードにもエージェントが置かれ、ログファイルを読みます。
    - wrong:
        en: As a Deployment beside the control plane
        ja: コントロールプレーンで動くDeployment
      why:
        en: The files are on each node, not at the control plane.
        ja: ログファイルは各ノードにあります。
    - wrong:
        en: As a sidecar injected into each of the workloads
        ja: それぞれのワークロードに注入するサイドカーコンテナ
      why:
        en: That changes the Pods, and costs a container in each.
        ja: Podの変更が必要で、コンテナも増えます。
    - wrong:
        en: As a CronJob that exports from etcd
        ja: etcdから書き出すCronJob
      why:
        en: Logs are not stored in etcd.
        ja: ログはetcdにはありません。

traces-span-meaning:
  source: https://opentelemetry.io/docs/concepts/signals/traces/
  exam: true
  ask:
    en: In distributed tracing, what does a span represent?
    ja: 分散トレーシングのスパンは何を表しますか。
  options:
    - right:
        en: One timed operation within a request
        ja: リクエスト内の1つの処理と所要時間
      why:
        en: Spans with a common trace ID make up the trace.
        ja: 同じトレースIDのスパンが集まってトレースになります。
    - wrong:
        en: The tree of calls that a request makes
        ja: リクエストによる呼び出しの木構造の全体
      why:
        en: The whole tree is the trace.
        ja: 全体はトレースです。
    - wrong:
        en: The period for which data is retained
        ja: 集めたデータを保存先に残しておく期間
      why:
        en: That is retention, a setting of the backend.
        ja: それはバックエンドの保持期間です。
    - wrong:
        en: The share of traffic that is recorded
        ja: 記録の対象にするトラフィックの割合
      why:
        en: That is the sampling rate.
        ja: それはサンプリング率です。

telemetry-change-vendor:
  source: https://opentelemetry.io/docs/collector/
  exam: true
  ask:
    en: A company wants to instrument its code once for traces, metrics and logs, and stay free to change vendors. Which project is meant for this?
    ja: トレース、メトリクス、ログの計装を一度で済ませ、ベンダーを自由に変えられるようにしたいと考えています。適したプロジェクトはどれですか。
  options:
    - right: OpenTelemetry
      why:
        en: Its APIs and protocol are neutral, and cover all three signals.
        ja: APIとプロトコルが中立で、3種類すべてを扱います。
    - wrong: OpenMetrics
      why:
        en: It is a format for metrics alone.
        ja: メトリクスだけの形式です。
    - wrong: Prometheus
      why:
        en: It collects and stores metrics, not traces or logs.
        ja: トレースやログは扱いません。
    - wrong: Jaeger
      why:
        en: It is a backend for traces.
        ja: トレースのバックエンドです。
