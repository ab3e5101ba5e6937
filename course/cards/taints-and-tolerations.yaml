category: concept
lesson: taints-and-tolerations
cards:
  taint:
    name: Taint
    summary:
      en: A mark on a node that turns away Pods which do not tolerate it. Its effect is `NoSchedule`, `PreferNoSchedule` or `NoExecute`.
      ja: 許容しないPodを遠ざけるために、ノードに付ける印です。effectは`NoSchedule`、`PreferNoSchedule`、`NoExecute`のいずれかです。
    aliases: [NoSchedule, NoExecute, テイント]
    source: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/

  toleration:
    name: Toleration
    summary:
      en: An entry in a Pod's spec that lets it run on a node with a matching taint. It does not draw the Pod to that node.
      ja: 一致するTaintが付いたノードでも動けるようにする、Podの設定です。そのノードへPodを引き寄せる効果はありません。
    aliases: [tolerationSeconds, トレレーション, 許容]
    source: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
