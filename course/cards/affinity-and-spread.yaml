category: concept
lesson: affinity-and-spread
labels:
  looks-at: {en: Looks at, ja: 見るもの}
cards:
  node-affinity:
    name: {en: Node affinity, ja: ノードアフィニティ}
    summary:
      en: A Pod's rules, required or preferred, about the labels of the node that it is placed on.
      ja: 配置先のノードのラベルについて、Podが指定する必須条件または希望条件です。
    aliases: [nodeAffinity, nodeSelector]
    source: https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/#node-affinity
    facts:
      looks-at: {en: The labels of a node, ja: ノードのラベル}

  pod-affinity:
    name: {en: Pod affinity and anti-affinity, ja: Podアフィニティとアンチアフィニティ}
    summary:
      en: Rules that place a Pod in, or keep it out of, a node or zone where Pods with certain labels already run.
      ja: 特定のラベルを持つPodがいるノードやゾーンに、Podを寄せたり、そこから遠ざけたりするルールです。
    aliases: [podAffinity, podAntiAffinity, topologyKey]
    source: https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/#inter-pod-affinity-and-anti-affinity
    facts:
      looks-at: {en: Whether a domain has a matching Pod, ja: ドメインに対象のPodがいるかどうか}

  topology-spread:
    name: {en: Topology spread constraint, ja: トポロジー分散制約}
    summary:
      en: A rule that shares matching Pods evenly among zones, nodes or other domains, to within `maxSkew`.
      ja: 対象のPodを、ゾーンやノードなどの間で、数の差が`maxSkew`以内になるように分散するルールです。
    aliases: [topologySpreadConstraints, maxSkew]
    source: https://kubernetes.io/docs/concepts/scheduling-eviction/topology-spread-constraints/
    facts:
      looks-at: {en: How many matching Pods each domain has, ja: 各ドメインにいる対象のPodの数}
