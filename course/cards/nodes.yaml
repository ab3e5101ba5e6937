category: component
lesson: nodes

labels:
  job: {en: Job, ja: 役割}
  where: {en: Runs, ja: 動く場所}

cards:
  node:
    category: resource
    name: Node
    summary:
      en: A physical or virtual machine that runs Pods, and the object that records its capacity and health. Its kubelet usually registers it.
      ja: Podを動かす物理マシンまたは仮想マシンと、その容量や健全性を記録するオブジェクトです。通常はkubeletが登録します。
    aliases: [worker, NotReady, ノード, ワーカー]
    source: https://kubernetes.io/docs/concepts/architecture/nodes/
    api_version: v1
    scope: cluster
    short_name: "no"
    manifest: |
      apiVersion: v1
      kind: Node
      metadata:
        name: worker-4

  kubelet:
    name: kubelet
    summary:
      en: The agent on each node. It has the container runtime run the Pods assigned to the node, probes and restarts their containers, and reports their status.
      ja: 各ノードのエージェントです。割り当てられたPodをコンテナランタイムに実行させ、コンテナの検査と再起動を行い、状態を報告します。
    source: https://kubernetes.io/docs/concepts/architecture/#kubelet
    facts:
      job: {en: Keeps the node's Pods running, ja: ノードのPodを動かし続ける}
      where: {en: "On every node, as a system service", ja: 全ノード(OSのサービス)}

  kube-proxy:
    name: kube-proxy
    summary:
      en: The node component that keeps the network rules that send traffic for a Service's address to its Pods.
      ja: Serviceのアドレス宛ての通信をPodへ届けるネットワークルールを、各ノードで管理するコンポーネントです。
    source: https://kubernetes.io/docs/concepts/architecture/#kube-proxy
    facts:
      job: {en: Makes Service addresses work, ja: Serviceのアドレスを機能させる}
      where: {en: "On every node, usually as a Pod", ja: 全ノード(通常はPod)}

  coredns:
    name: CoreDNS
    summary:
      en: The usual DNS server of a cluster. It answers Pods' queries for the names of Services, and forwards other queries upstream.
      ja: クラスターの標準的なDNSサーバーです。PodからのService名の問い合わせに答え、それ以外は上位のDNSへ転送します。
    aliases: [dns, kube-dns, 名前解決]
    source: https://kubernetes.io/docs/tasks/administer-cluster/coredns/
    facts:
      job: {en: Turns names into addresses, ja: 名前をアドレスに変換する}
      where: {en: As a few Pods for the whole cluster, ja: クラスター全体で数個のPod}

  lease:
    category: resource
    name: Lease
    summary:
      en: A small object that its holder keeps renewing. It serves as a node's heartbeat, and elects the leader among copies of a component.
      ja: 保持者が更新し続ける小さなオブジェクトです。ノードのハートビートや、コンポーネントのリーダー選出に使われます。
    aliases: [heartbeat, leader election, ハートビート, リーダー選出]
    source: https://kubernetes.io/docs/concepts/architecture/leases/
    api_version: coordination.k8s.io/v1
    scope: namespaced
    manifest: |
      apiVersion: coordination.k8s.io/v1
      kind: Lease
      metadata:
        name: report-leader
      spec:
        holderIdentity: report-1
        leaseDurationSeconds: 15
