lesson: logs-and-traces

cards:
  fluentd:
    name: Fluentd
    category: project
    summary:
      en: A log collector that reads, enriches and forwards logs, usually from a DaemonSet. Fluent Bit is its lighter relation.
      ja: ログを読み取り、情報を付けて転送するコレクターです。通常はDaemonSetで動かします。軽量な仲間にFluent Bitがあります。
    aliases:
      - fluent bit
    source: https://docs.fluentd.org/

  opentelemetry:
    name: OpenTelemetry
    category: project
    summary:
      en: Vendor-neutral APIs, SDKs, a protocol and a Collector for producing and moving traces, metrics and logs. It is not a backend.
      ja: トレース、メトリクス、ログを生成して運ぶための、ベンダー中立なAPI、SDK、プロトコル、Collectorです。バックエンドではありません。
    aliases:
      - otel
      - otlp
    source: https://opentelemetry.io/docs/what-is-opentelemetry/

  jaeger:
    name: Jaeger
    category: project
    summary:
      en: A distributed tracing backend, which stores traces and shows each request's spans on a timeline.
      ja: トレースを保存し、リクエストごとのスパンを時間軸に表示する、分散トレーシングのバックエンドです。
    aliases:
      - tracing
      - span
    source: https://www.jaegertracing.io/docs/
