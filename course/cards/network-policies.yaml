category: resource
lesson: network-policies

cards:
  network-policy:
    name: NetworkPolicy
    summary:
      en: Rules that select Pods in one namespace, and list the connections allowed to or from them. The network plugin has to enforce them.
      ja: 同じNamespaceのPodを選択し、そのPodに出入りしてよい接続を列挙するルールです。適用にはネットワークプラグインの対応が必要です。
    aliases: [default deny, firewall, ネットワークポリシー]
    source: https://kubernetes.io/docs/concepts/services-networking/network-policies/
    api_version: networking.k8s.io/v1
    scope: namespaced
    short_name: netpol
    manifest: |
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata:
        name: default-deny
      spec:
        podSelector: {}
