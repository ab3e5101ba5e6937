lesson: slos-and-cost

cards:
  slo:
    name:
      en: Service level objective (SLO)
      ja: サービスレベル目標(SLO)
    category: concept
    summary:
      en: A target for a measured indicator (SLI) over a period. An SLA is a promise to customers, with consequences, and is usually looser.
      ja: 測定する指標(SLI)に対する、一定期間での目標値です。SLAは違反時の扱いを伴う顧客との約束で、通常はSLOより緩く設定します。
    aliases:
      - sli
      - sla
    source: https://sre.google/sre-book/service-level-objectives/

  error-budget:
    name:
      en: error budget
      ja: エラーバジェット
    category: concept
    summary:
      en: 'The failure that an [SLO](card:slo) allows: 100% minus the target. While some remains, a team can take risks.'
      ja: '[SLO](card:slo)が許容する失敗の量で、100%から目標値を引いたものです。残っている間はリスクのある変更を行えます。'
    aliases:
      - burn rate
    source: https://sre.google/sre-book/embracing-risk/

  opencost:
    name: OpenCost
    category: project
    summary:
      en: A specification and tool that divides a cluster's cost among namespaces, labels and workloads.
      ja: クラスターの費用をNamespace、ラベル、ワークロードごとに配分する仕様とツールです。
    source: https://opencost.io/docs/
