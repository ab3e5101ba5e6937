category: resource
lesson: namespaces

cards:
  namespace:
    name: Namespace
    summary:
      en: A named section of a cluster. It is a scope for objects' names, and the unit to which permissions, quotas and policies attach.
      ja: クラスター内の名前付きの区画です。オブジェクト名のスコープであり、権限、クォータ、ポリシーを適用する単位になります。
    body:
      en: By itself it isolates neither network traffic nor nodes. Deleting it deletes everything in it.
      ja: それ自体は通信もノードも分離しません。削除すると、中のものもすべて削除されます。
    aliases: [kube-system, 名前空間, ネームスペース]
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/namespaces/
    api_version: v1
    scope: cluster
    short_name: ns
    manifest: |
      apiVersion: v1
      kind: Namespace
      metadata:
        name: shop
