category: resource
lesson: quotas-and-limit-ranges
labels:
  judges: {en: Judges, ja: 判定の対象}
  defaults: {en: Supplies defaults, ja: デフォルト値の補完}
  prevents: {en: Prevents, ja: 防げること}
cards:
  resource-quota:
    name: ResourceQuota
    summary:
      en: A ceiling on a namespace's total requests, limits, storage or numbers of objects. Whatever would exceed it is refused.
      ja: Namespace内のrequests、limits、ストレージ、オブジェクト数の合計の上限です。超過する作成は拒否されます。
    aliases: [クォータ]
    source: https://kubernetes.io/docs/concepts/policy/resource-quotas/
    api_version: v1
    scope: namespaced
    short_name: quota
    manifest: |
      apiVersion: v1
      kind: ResourceQuota
      metadata:
        name: budget
      spec:
        hard:
          pods: "10"
    facts:
      judges: {en: The namespace's total, ja: Namespace内の合計}
      defaults: {en: "No", ja: しない}
      prevents: {en: One team taking the cluster, ja: 1つのチームによるクラスターの独占}

  limit-range:
    name: LimitRange
    summary:
      en: A namespace's default requests and limits, and its minimum and maximum for a single container, Pod or storage claim.
      ja: Namespace内でのrequestsとlimitsのデフォルト値と、個々のコンテナ、Pod、ストレージ要求の最小値と最大値を定めます。
    source: https://kubernetes.io/docs/concepts/policy/limit-range/
    api_version: v1
    scope: namespaced
    short_name: limits
    manifest: |
      apiVersion: v1
      kind: LimitRange
      metadata:
        name: sizes
      spec:
        limits:
          - type: Container
            default: {memory: 256Mi}
    facts:
      judges: {en: "One container, Pod or claim", ja: 個々のコンテナ、Pod、ストレージ要求}
      defaults: {en: "Yes, to containers", ja: コンテナに対して行う}
      prevents: {en: One Pod taking the team's budget, ja: 1つのPodによる予算の独占}
