category: project
lesson: network-model

labels:
  between-nodes: {en: Between nodes, ja: ノード間の通信}
  enforces-policy: {en: Enforces NetworkPolicy, ja: NetworkPolicyの適用}
  known-for: {en: Known for, ja: 特徴}

cards:
  cni:
    name: CNI
    summary:
      en: The Container Network Interface, a specification by which a container runtime asks a plugin to give a Pod its network interface and IP address.
      ja: Container Network Interfaceの略で、コンテナランタイムがプラグインにPodのインターフェースとIPアドレスの設定を依頼するための仕様です。
    aliases: [container network interface, network plugin, ネットワークプラグイン]
    source: https://www.cni.dev/

  flannel:
    name: Flannel
    summary:
      en: A simple network plugin that connects Pods across nodes, usually with a VXLAN overlay.
      ja: ノードをまたいでPodをつなぐシンプルなネットワークプラグインです。通常はVXLANのオーバーレイを使います。
    source: https://github.com/flannel-io/flannel
    facts:
      between-nodes: {en: Usually a VXLAN overlay, ja: 通常はVXLANのオーバーレイ}
      enforces-policy: {en: Not by itself, ja: 単体ではできない}
      known-for: {en: Being simple, ja: シンプルさ}

  calico:
    name: Calico
    summary:
      en: A network plugin that can route Pod traffic with BGP or use an overlay, and that enforces NetworkPolicy.
      ja: BGPによるルーティングとオーバーレイの両方に対応し、NetworkPolicyも適用できるネットワークプラグインです。
    source: https://docs.tigera.io/calico/latest/about/
    facts:
      between-nodes: {en: "Routing with BGP, or an overlay", ja: BGPによるルーティングかオーバーレイ}
      enforces-policy: {en: "Yes", ja: できる}
      known-for: {en: Routing and policy, ja: ルーティングとポリシー}

  cilium:
    name: Cilium
    summary:
      en: A network plugin built on [[ebpf]], which also enforces policy, shows traffic through Hubble, and can replace kube-proxy. It graduated in the CNCF in 2023.
      ja: "[[ebpf]]を基盤とするネットワークプラグインです。ポリシーの適用、Hubbleによる可視化、kube-proxyの置き換えにも対応します。2023年にCNCFのGraduatedになりました。"
    aliases: [hubble]
    source: https://docs.cilium.io/en/stable/overview/intro/
    facts:
      between-nodes: {en: "An overlay, or native routing", ja: オーバーレイかネイティブルーティング}
      enforces-policy: {en: "Yes, with HTTP rules in its own policy kind", ja: できる(独自のポリシーではHTTPも対象)}
      known-for: {en: eBPF and visibility, ja: eBPFと可視化}

  ebpf:
    category: concept
    name: eBPF
    summary:
      en: A Linux feature that runs small, verified programs inside the kernel, with no module or reboot. It is used for networking, security and observability.
      ja: 検証済みの小さなプログラムを、モジュールの追加や再起動なしにカーネル内で実行するLinuxの機能です。ネットワーク、セキュリティ、オブザーバビリティに使われます。
    aliases: [bpf]
    source: https://ebpf.io/what-is-ebpf/
