lesson: metrics-and-prometheus

cards:
  prometheus:
    name: Prometheus
    category: project
    summary:
      en: A monitoring system that pulls metrics over HTTP, stores them as time series, and answers queries in PromQL.
      ja: メトリクスをHTTPでプルして時系列として保存し、PromQLで問い合わせられる監視システムです。
    aliases:
      - promql
      - alertmanager
      - exporter
    source: https://prometheus.io/docs/introduction/overview/

  grafana:
    name: Grafana
    category: project
    summary:
      en: A tool that draws dashboards from data sources such as [[prometheus]]. It comes from Grafana Labs, and is not a CNCF project.
      ja: '[[prometheus]]などのデータソースからダッシュボードを描くツールです。Grafana Labsが開発しており、CNCFのプロジェクトではありません。'
    source: https://grafana.com/docs/grafana/latest/

  metrics-server:
    name: metrics-server
    category: component
    summary:
      en: The add-on that gathers current CPU and memory use from kubelets, for `kubectl top` and autoscalers. It keeps no history.
      ja: kubeletから現在のCPUとメモリの使用量を集め、`kubectl top`やオートスケーラーに提供するアドオンです。履歴は残しません。
    aliases:
      - metrics api
    source: https://kubernetes.io/docs/tasks/debug/debug-cluster/resource-metrics-pipeline/
