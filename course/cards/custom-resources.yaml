lesson: custom-resources

cards:
  custom-resource-definition:
    category: resource
    name: CustomResourceDefinition
    summary:
      en: Adds a new kind to the API, with its names and schema. The API server then stores objects of that kind, but only a controller can act on them.
      ja: 名前とスキーマを定義して、APIに新しいkindを追加するリソースです。APIサーバーはそのオブジェクトを保存しますが、動作させるにはコントローラーが必要です。
    aliases: [custom resource, crds, カスタムリソース]
    source: https://kubernetes.io/docs/concepts/extend-kubernetes/api-extension/custom-resources/
    api_version: apiextensions.k8s.io/v1
    scope: cluster
    short_name: crd
    manifest: |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata:
        name: databases.example.com
      spec:
        group: example.com
        scope: Namespaced
        names: {kind: Database, plural: databases}
        versions:
          - name: v1
            served: true
            storage: true
            schema:
              openAPIV3Schema: {type: object}

  operator:
    category: concept
    name: {en: Operator, ja: オペレーター}
    summary:
      en: A controller that watches custom resources and runs one application as a skilled person would, with its upgrades, backups and failover.
      ja: カスタムリソースを監視し、アップグレード、バックアップ、フェイルオーバーなど、特定のアプリケーションの運用を人に代わって行うコントローラーです。
    aliases: [operator pattern, custom controller, カスタムコントローラー]
    source: https://kubernetes.io/docs/concepts/extend-kubernetes/operator/
