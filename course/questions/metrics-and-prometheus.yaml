metrics-queue-length:
  source: https://prometheus.io/docs/concepts/metric_types/
  ask:
    en: You want to publish how many orders are waiting in a queue right now. Which Prometheus type fits?
    ja: キューで現在待っている注文の数を公開します。適したPrometheusの型はどれですか。
  options:
    - right: Gauge
      why:
        en: The number rises and falls, and its present value is what matters.
        ja: 増えも減りもする値で、現在の値そのものに意味があります。
    - wrong: Counter
      why:
        en: A counter cannot go down as orders leave the queue.
        ja: Counterは、注文が処理されても減らせません。
    - wrong: Histogram
      why:
        en: It would suit the spread of waiting times, not one current number.
        ja: 待ち時間の分布には向きますが、現在の件数には向きません。
    - wrong: Summary
      why:
        en: It gives quantiles of many observations, not a current level.
        ja: 多数の観測値の分位数を表す型です。

metrics-rate-meaning:
  source: https://prometheus.io/docs/prometheus/latest/querying/functions/
  ask:
    en: This query returns 4 for one series. What does that mean?
    ja: 次のクエリが、ある時系列について4を返しました。どういう意味ですか。
  syntax: text
  code: |
    rate(http_requests_total[5m])
  options:
    - right:
        en: On average, four requests came each second
        ja: 平均すると1秒あたり4件のリクエストがあった
      why:
        en: '`rate` gives a counter''s average increase per second over the window.'
        ja: '`rate`は、期間内の1秒あたりの平均増加量です。'
    - wrong:
        en: Four requests came in five minutes
        ja: 5分間で合計4件のリクエストがあった
      why:
        en: The total over a window comes from `increase`.
        ja: 期間内の合計を求めるのは`increase`です。
    - wrong:
        en: On average, a request took four seconds
        ja: 応答に平均して4秒かかった
      why:
        en: This counter counts requests, and holds no durations.
        ja: このCounterは件数を数えており、所要時間は含みません。
    - wrong:
        en: Four requests are being handled now
        ja: 今4件のリクエストを処理している
      why:
        en: Requests in progress would be a gauge.
        ja: 処理中の件数はGaugeで表します。

metrics-cardinality:
  source: https://prometheus.io/docs/practices/naming/
  ask:
    en: After a release adds a `session_id` label to a counter, Prometheus runs out of memory. Why?
    ja: Counterに`session_id`ラベルを追加したところ、Prometheusがメモリ不足になりました。原因はどれですか。
  options:
    - right:
        en: Every distinct value starts a time series of its own
        ja: 値が異なるたびに、別の時系列が新しく作られる
      why:
        en: Unbounded label values multiply the series that must be held.
        ja: 値の種類に上限がないラベルは、時系列の数を爆発させます。
    - wrong:
        en: Each new session triggers an additional scrape
        ja: セッションのたびにスクレイプが走る
      why:
        en: Scrapes follow a fixed interval, whatever the traffic.
        ja: スクレイプの間隔は、トラフィックに関係なく一定です。
    - wrong:
        en: Labelled values are never written out to disk
        ja: ラベル付きの値はメモリにだけ残る
      why:
        en: Series are written to disk with or without labels.
        ja: ラベルの有無にかかわらず、ディスクに書き出されます。
    - wrong:
        en: Text values turn the metric into a histogram
        ja: 文字列の値により型がHistogramに変わる
      why:
        en: Label values are always text, and do not change the type.
        ja: ラベルの値はもともと文字列で、型には影響しません。

metrics-short-job:
  source: https://prometheus.io/docs/practices/pushing/
  ask:
    en: A nightly backup ends in five seconds, and scrapes are a minute apart. How can its result reach Prometheus?
    ja: 夜間のバックアップは5秒で終わり、スクレイプは1分間隔です。結果をPrometheusに届ける方法はどれですか。
  options:
    - right:
        en: Send it to a Pushgateway
        ja: Pushgatewayに送っておく
      why:
        en: The gateway holds the value until Prometheus scrapes it.
        ja: Pushgatewayが値を保持し、Prometheusがそこから取得します。
    - wrong:
        en: Send it on to Alertmanager
        ja: Alertmanagerにアラートとして送る
      why:
        en: Alertmanager receives alerts, and stores no metrics.
        ja: Alertmanagerはアラートの受け手で、メトリクスは保存しません。
    - wrong:
        en: Register it with metrics-server
        ja: metrics-serverに登録しておく
      why:
        en: It collects only resource use, from kubelets.
        ja: kubeletからリソース使用量を集めるだけです。
    - wrong:
        en: Post it to Grafana
        ja: Grafanaに書き込む
      why:
        en: Grafana reads from Prometheus, not the other way round.
        ja: GrafanaはPrometheusから読み取る側です。

metrics-no-history:
  source: https://kubernetes.io/docs/tasks/debug/debug-cluster/resource-metrics-pipeline/
  ask:
    en: A cluster's only monitoring add-on is metrics-server. What can it tell you?
    ja: 監視用のアドオンがmetrics-serverだけのクラスターで、調べられるのはどれですか。
  options:
    - right:
        en: A Pod's memory use at present
        ja: あるPodの現在のメモリ使用量
      why:
        en: It serves recent CPU and memory readings of Pods and nodes.
        ja: Podとノードの直近のCPUとメモリの値を提供します。
    - wrong:
        en: A node's peak CPU use last week
        ja: あるノードの先週のCPU使用量の最大値
      why:
        en: It keeps no history.
        ja: 履歴は保存しません。
    - wrong:
        en: A Service's current error ratio
        ja: あるServiceの現在のエラーの割合
      why:
        en: It does not collect application metrics.
        ja: アプリケーションのメトリクスは集めません。
    - wrong:
        en: A request's time spent in each Pod
        ja: あるリクエストの各Podでの所要時間
      why:
        en: That takes a trace.
        ja: それにはトレースが必要です。

metrics-who-does-what:
  type: match
  source: https://prometheus.io/docs/introduction/overview/
  ask:
    en: Match each tool to its job.
    ja: ツールと役割を対応させてください。
  options:
    - item: Prometheus
      match:
        en: Evaluates alerting rules
        ja: アラートルールを評価する
      why:
        en: Rules are queries, run where the series are stored.
        ja: ルールはクエリなので、時系列を持つサーバーが実行します。
    - item: Alertmanager
      match:
        en: Groups and routes notifications
        ja: 通知をまとめて振り分ける
      why:
        en: It takes over once an alert fires.
        ja: アラートが発生した後を受け持ちます。
    - item: Node Exporter
      match:
        en: Publishes a machine's metrics
        ja: マシンのメトリクスを公開する
      why:
        en: It translates the operating system's figures.
        ja: OSの数値をPrometheusの形式に変換します。
    - item: Grafana
      match:
        en: Draws dashboards
        ja: ダッシュボードを描く
      why:
        en: It queries data sources and shows the results.
        ja: データソースに問い合わせて結果を表示します。

metrics-pull-model:
  source: https://prometheus.io/docs/introduction/overview/
  exam: true
  ask:
    en: How does Prometheus normally obtain metrics from a long-running application?
    ja: Prometheusは通常、常駐するアプリケーションのメトリクスをどのように得ますか。
  options:
    - right:
        en: It requests an HTTP endpoint at a regular interval
        ja: HTTPのエンドポイントを一定の間隔で読み取る
      why:
        en: 'Prometheus pulls: it scrapes each target.'
        ja: 各対象をスクレイプするプル型です。
    - wrong:
        en: The application pushes each change to the server
        ja: アプリケーションが変化のたびに送信する
      why:
        en: Applications only publish their values, and wait to be scraped.
        ja: アプリケーションは値を公開して待つだけです。
    - wrong:
        en: It parses the container's standard output
        ja: コンテナの標準出力を解析する
      why:
        en: That is how logs are collected.
        ja: それはログの集め方です。
    - wrong:
        en: It reads values that the kubelet saves in etcd
        ja: kubeletがetcdに保存した値を読む
      why:
        en: etcd holds API objects, not measurements.
        ja: etcdにあるのはAPIオブジェクトで、測定値ではありません。

metrics-object-state:
  source: https://kubernetes.io/docs/concepts/cluster-administration/kube-state-metrics/
  exam: true
  ask:
    en: You want an alert when a Deployment has fewer available replicas than it asks for. What exposes those figures to Prometheus?
    ja: Deploymentの利用可能なレプリカが希望数を下回ったら通知したいと考えています。この数値をPrometheusに公開するのはどれですか。
  options:
    - right: kube-state-metrics
      why:
        en: It turns the state of API objects into metrics.
        ja: APIオブジェクトの状態をメトリクスに変換します。
    - wrong: metrics-server
      why:
        en: It reports CPU and memory use, not the state of objects.
        ja: 扱うのはCPUとメモリの使用量です。
    - wrong: Prometheus Node Exporter
      why:
        en: It reports on the machine, and knows no Deployments.
        ja: マシンの状態を公開するもので、Deploymentは知りません。
    - wrong: Alertmanager
      why:
        en: It delivers alerts, and does not watch objects.
        ja: 通知を届ける役で、オブジェクトは監視しません。

metrics-fleet-percentile:
  source: https://prometheus.io/docs/practices/histograms/
  exam: true
  ask:
    en: A team needs one 95th-percentile latency figure across twenty replicas. What should each replica publish?
    ja: 20個のレプリカ全体で、レイテンシーの95パーセンタイルを求めます。各レプリカは何を公開すべきですか。
  options:
    - right:
        en: A histogram with buckets of durations
        ja: 所要時間を区間ごとに数えるHistogram
      why:
        en: Buckets can be summed across replicas before the percentile is estimated.
        ja: バケットを全レプリカで合計してから推定できます。
    - wrong:
        en: A summary with its own 95th percentile
        ja: 自身の95パーセンタイルを持つSummary
      why:
        en: Percentiles from separate processes cannot be combined.
        ja: プロセスごとのパーセンタイルは合成できません。
    - wrong:
        en: A gauge of the latest duration
        ja: 直近の所要時間を持つGauge
      why:
        en: It misses almost every request between scrapes.
        ja: スクレイプの合間のリクエストを取りこぼします。
    - wrong:
        en: A counter of the total time spent
        ja: 所要時間を合計するCounter
      why:
        en: A total can give a mean, but not a percentile.
        ja: 合計から求められるのは平均までです。
