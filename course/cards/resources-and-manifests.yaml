category: resource
lesson: resources-and-manifests

cards:
  manifest:
    category: concept
    name: {en: Manifest, ja: マニフェスト}
    summary:
      en: A YAML or JSON description of an object that you want to exist, with its `apiVersion`, `kind`, `metadata` and, usually, `spec`.
      ja: 作りたいオブジェクトをYAMLやJSONで記述したものです。`apiVersion`、`kind`、`metadata`と、多くの場合`spec`を含みます。
    aliases: [yaml, spec, status, object]
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/

  api-group:
    category: concept
    name: {en: API group, ja: APIグループ}
    summary:
      en: A set of related kinds that are versioned together, such as `apps` or `batch`. The core group has no name, so its `apiVersion` is just `v1`.
      ja: "`apps`や`batch`のように、関連する種類をまとめてバージョン管理する単位です。コアグループには名前がなく、`apiVersion`は`v1`だけになります。"
    aliases: [apiVersion, core group, alpha, beta, コアグループ]
    source: https://kubernetes.io/docs/reference/using-api/#api-groups

  event:
    name: Event
    summary:
      en: A short-lived record of something that happened to an object, such as a Pod being scheduled. By default it is kept for one hour.
      ja: Podがスケジュールされたなど、オブジェクトに起きた出来事の記録です。デフォルトでは1時間で消えます。
    body:
      en: Components write Events, and you read them with `kubectl events` or `kubectl describe`. They are also served as `events.k8s.io/v1`.
      ja: 各コンポーネントが書き込み、利用者は`kubectl events`や`kubectl describe`で読みます。`events.k8s.io/v1`としても提供されています。
    aliases: [イベント]
    source: https://kubernetes.io/docs/reference/kubernetes-api/cluster-resources/event-v1/
    api_version: v1
    scope: namespaced
    short_name: ev
    manifest: |
      apiVersion: v1
      kind: Event
      metadata:
        name: web.checked
      involvedObject:
        kind: Pod
        name: web
        namespace: default
      type: Normal
      reason: Checked

  api-service:
    name: APIService
    summary:
      en: Registers one version of an API group, and says whether the API server answers for it or passes requests to another server, such as Metrics Server.
      ja: APIグループのバージョンを登録し、APIサーバー自身が応答するか、Metrics Serverなど別のサーバーへ転送するかを定めます。
    aliases: [aggregation layer, アグリゲーションレイヤー]
    source: https://kubernetes.io/docs/concepts/extend-kubernetes/api-extension/apiserver-aggregation/
    api_version: apiregistration.k8s.io/v1
    scope: cluster
    manifest: |
      apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata:
        name: v1.reports.example.com
      spec:
        group: reports.example.com
        version: v1
        groupPriorityMinimum: 100
        versionPriority: 100
        service:
          name: reports
          namespace: default

  component-status:
    name: ComponentStatus
    summary:
      en: A read-only report on the health of the scheduler, the controller manager and etcd, deprecated since Kubernetes 1.19.
      ja: スケジューラー、コントローラーマネージャー、etcdの健全性を示す読み取り専用の情報です。Kubernetes 1.19から非推奨です。
    body:
      en: It cannot be created, so it has no manifest. Use health endpoints such as the API server's `/livez` and `/readyz` instead.
      ja: 作成はできないため、マニフェストはありません。代わりにAPIサーバーの`/livez`や`/readyz`などのヘルスエンドポイントを使います。
    source: https://kubernetes.io/docs/reference/kubernetes-api/cluster-resources/component-status-v1/
    api_version: v1
    scope: cluster
    short_name: cs
