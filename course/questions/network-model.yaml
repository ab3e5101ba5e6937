network-same-port-two-pods:
  source: https://kubernetes.io/docs/concepts/services-networking/#the-kubernetes-network-model
  ask:
    en: Two ordinary Pods each listen on port 8080, and are placed on the same node. What happens?
    ja: ポート8080で待ち受ける通常のPodが2つ、同じノードに配置されました。どうなりますか。
  options:
    - right:
        en: Both work, at different addresses
        ja: 別々のアドレスで両方とも動く
      why:
        en: Each Pod has its own address, and so its own set of ports.
        ja: Podごとにアドレスがあるので、ポートも別々です。
    - wrong:
        en: The second fails, as the port is taken
        ja: ポートが使用中で、2つ目が失敗する
      why:
        en: That happens within one Pod, or with `hostNetwork`.
        ja: 衝突するのは、同じPodの中や`hostNetwork`の場合です。
    - wrong:
        en: The kubelet gives the second a free port
        ja: kubeletが2つ目に空きポートを割り当てる
      why:
        en: Kubernetes does not renumber a program's ports.
        ja: Kubernetesがプログラムのポート番号を変えることはありません。
    - wrong:
        en: They take turns to accept connections
        ja: 2つが交互に接続を受け付ける
      why:
        en: Sharing out connections is a Service's job.
        ja: 接続を振り分けるのはServiceの役割です。

network-source-across-nodes:
  source: https://kubernetes.io/docs/concepts/services-networking/#the-kubernetes-network-model
  ask:
    en: A Pod connects directly to the IP address of a Pod on another node. Which source address does the receiver see?
    ja: あるPodが、別のノードにあるPodのIPアドレスへ直接接続します。受信側から見える送信元アドレスはどれですか。
  options:
    - right:
        en: The sending Pod's own
        ja: 送信側のPod自身のアドレス
      why:
        en: The model requires Pods to reach each other without NAT.
        ja: Pod同士はNATなしで通信するのがモデルの要件です。
    - wrong:
        en: That of the sender's node
        ja: 送信側のPodがあるノードのアドレス
      why:
        en: An overlay uses that on the outer packet, which is removed before delivery.
        ja: オーバーレイの外側のパケットには使われますが、配送前に外されます。
    - wrong:
        en: That of the sending Pod's Service
        ja: 送信側のPodのServiceのアドレス
      why:
        en: A Service's address is a destination. Pods do not send from it.
        ja: Serviceのアドレスは宛先として使うもので、送信元にはなりません。
    - wrong:
        en: That of the local kube-proxy
        ja: kube-proxyのアドレス
      why:
        en: kube-proxy has no part in traffic sent to a Pod's address.
        ja: Podのアドレス宛ての通信にkube-proxyは関与しません。

network-fresh-cluster-not-ready:
  source: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/#pod-network
  ask:
    en: You have just run `kubeadm init` and joined two workers. All the nodes are `NotReady`, and CoreDNS is `Pending`. Which step is probably missing?
    ja: '`kubeadm init`を実行してワーカーを2台参加させましたが、全ノードが`NotReady`で、CoreDNSは`Pending`です。抜けている可能性が高い手順はどれですか。'
  options:
    - right:
        en: Installing a CNI network plugin
        ja: CNIのネットワークプラグインの導入
      why:
        en: kubeadm installs none, and a node is not ready until its Pod network is.
        ja: kubeadmはプラグインを導入しません。Podのネットワークがないとノードは準備完了になりません。
    - wrong:
        en: Installing an Ingress controller
        ja: Ingressコントローラーの導入
      why:
        en: That is optional, and itself needs a Pod network.
        ja: 必須ではなく、それ自体がPodのネットワークを必要とします。
    - wrong:
        en: Creating a NetworkPolicy
        ja: NetworkPolicyの作成
      why:
        en: Traffic is allowed when there is no policy.
        ja: ポリシーがなければ通信は許可されます。
    - wrong:
        en: Switching kube-proxy to IPVS
        ja: kube-proxyのIPVSへの切り替え
      why:
        en: The default mode works, and does not affect a node's readiness.
        ja: デフォルトのモードで動作し、ノードの状態にも影響しません。

network-proxy-down:
  source: https://kubernetes.io/docs/reference/networking/virtual-ips/
  ask:
    en: kube-proxy has stopped on one node, and its rules remain. Which of these fails for Pods on that node?
    ja: あるノードでkube-proxyが停止し、ルールは残っています。そのノードのPodで失敗するのはどれですか。
  options:
    - right:
        en: Calling a newly created Service
        ja: 停止後に作られたServiceへの接続
      why:
        en: Nothing writes the rules for the new cluster IP.
        ja: 新しいクラスターIPのルールを書くものがいません。
    - wrong:
        en: Calling a Pod on another node by its IP address
        ja: 別のノードにあるPodのアドレスへの接続
      why:
        en: The CNI plugin's network carries that.
        ja: これを運ぶのはCNIプラグインのネットワークです。
    - wrong:
        en: Calling an old Service whose Pods are unchanged
        ja: Podが変わっていない既存のServiceへの接続
      why:
        en: The kernel goes on applying the rules that it has.
        ja: カーネルは残っているルールを適用し続けます。
    - wrong:
        en: Getting an IP address when they start
        ja: 起動時のIPアドレスの取得
      why:
        en: Pod addresses come from the CNI plugin.
        ja: Podのアドレスを割り当てるのはCNIプラグインです。

network-default-proxy-mode:
  source: https://kubernetes.io/docs/reference/networking/virtual-ips/#proxy-modes
  ask:
    en: On a Linux node in Kubernetes 1.34, kube-proxy's configuration names no mode. Which does it use?
    ja: Kubernetes 1.34のLinuxノードで、kube-proxyの設定にモードの指定がありません。どのモードで動きますか。
  options:
    - right: iptables
      why:
        en: It is still the default in 1.34.
        ja: 1.34でもこれがデフォルトです。
    - wrong: nftables
      why:
        en: It is the successor, and stable, but you have to ask for it.
        ja: 安定版の後継モードですが、明示的な指定が必要です。
    - wrong: IPVS
      why:
        en: It was never the default, and is deprecated from 1.35.
        ja: デフォルトだったことはなく、1.35で非推奨になりました。
    - wrong: eBPF
      why:
        en: kube-proxy has no such mode. Plugins that use eBPF replace it.
        ja: kube-proxyにこのモードはありません。eBPFを使うプラグインはkube-proxy自体を置き換えます。

network-what-an-overlay-does:
  source: https://docs.cilium.io/en/stable/network/concepts/routing/
  ask:
    en: Your routers know the nodes' addresses, and cannot be taught the Pods'. How can a plugin still carry traffic between Pods on different nodes?
    ja: ルーターはノードのアドレスしか知らず、Podの経路は追加できません。それでもプラグインがノード間でPodの通信を運ぶには、どうしますか。
  options:
    - right:
        en: By wrapping each packet in another, as VXLAN does
        ja: VXLANなどでパケットを別のパケットに包む
      why:
        en: In an overlay, the routers see only packets from node to node.
        ja: オーバーレイなら、ルーターにはノード間のパケットしか見えません。
    - wrong:
        en: By announcing the Pod ranges over BGP
        ja: Podの範囲をBGPで広報する
      why:
        en: That is teaching the routers, which is ruled out here.
        ja: ルーターに経路を教える方法なので、この条件では使えません。
    - wrong:
        en: By relaying each packet through the API server
        ja: APIサーバーにパケットを中継させる
      why:
        en: The API server does not carry traffic between Pods.
        ja: APIサーバーはPod間の通信を運びません。
    - wrong:
        en: By giving each Pod a ClusterIP Service of its own to use
        ja: Podごとに専用のClusterIPのServiceを作る
      why:
        en: A cluster IP is rewritten to a Pod's address, which still has to be reached.
        ja: クラスターIPはPodのアドレスに書き換えられるので、結局そこへの経路が必要です。

network-pod-gets-address:
  type: order
  source: https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
  ask:
    en: A Pod has been assigned to a node. Put the steps by which it gets its IP address in order.
    ja: Podがノードに割り当てられました。IPアドレスを得るまでの手順を並べてください。
  options:
    - item:
        en: The kubelet asks the runtime for a sandbox
        ja: kubeletがランタイムにサンドボックスを要求する
      why:
        en: The sandbox holds the network namespace that the containers will share.
        ja: サンドボックスが、コンテナの共有するネットワーク名前空間を保持します。
    - item:
        en: The runtime calls the CNI plugin
        ja: ランタイムがCNIプラグインを呼び出す
      why:
        en: CNI is the contract between those two.
        ja: CNIはこの両者の間の取り決めです。
    - item:
        en: The plugin sets up an interface with an address
        ja: プラグインがインターフェースとアドレスを設定する
      why:
        en: It adds routes too, and returns the result.
        ja: 経路も設定して、結果を返します。
    - item:
        en: The address appears in the Pod's status
        ja: アドレスがPodのstatusに現れる
      why:
        en: The kubelet reports it to the API server.
        ja: kubeletがAPIサーバーに報告します。

network-ebpf-plugin:
  exam: true
  source: https://docs.cilium.io/en/stable/overview/intro/
  ask:
    en: A team wants Pod networking, network policy and Service load balancing from one project built on eBPF. Which fits?
    ja: Podのネットワーク、ネットワークポリシー、Serviceの負荷分散を、eBPFを基盤とする1つのプロジェクトでまかないたいとします。適切なのはどれですか。
  options:
    - right: Cilium
      why:
        en: It does all three with eBPF, and can replace kube-proxy.
        ja: 3つともeBPFで実現し、kube-proxyも置き換えられます。
    - wrong: Flannel
      why:
        en: It connects Pods, and leaves policy and Services to others.
        ja: Podをつなぐだけで、ポリシーやServiceはほかに任せます。
    - wrong: CoreDNS
      why:
        en: It resolves names, and carries no traffic between Pods.
        ja: 名前解決を担当し、Pod間の通信は運びません。
    - wrong: Falco
      why:
        en: It uses eBPF to detect suspicious behaviour, and is no network plugin.
        ja: eBPFで不審な挙動を検知するツールで、ネットワークプラグインではありません。

network-cni-purpose:
  exam: true
  source: https://www.cni.dev/docs/spec/
  ask:
    en: What does the CNI specification standardise?
    ja: CNIの仕様が標準化しているものはどれですか。
  options:
    - right:
        en: How a runtime has a plugin connect a container
        ja: ランタイムがプラグインにコンテナを接続させる方法
      why:
        en: Any conforming plugin can then give Pods their interfaces and addresses.
        ja: 準拠したプラグインなら、どれでもPodにインターフェースとアドレスを設定できます。
    - wrong:
        en: How the kubelet has a runtime start a container
        ja: kubeletがランタイムにコンテナを起動させる方法
      why:
        en: That is the CRI.
        ja: それはCRIです。
    - wrong:
        en: How a driver attaches storage for a container
        ja: ドライバーがコンテナにストレージをつなぐ方法
      why:
        en: That is the CSI.
        ja: それはCSIです。
    - wrong:
        en: How a proxy routes HTTP requests to a container
        ja: プロキシがHTTPをコンテナに振り分ける方法
      why:
        en: Ingress and the Gateway API describe that.
        ja: それを記述するのはIngressやGateway APIです。

network-namespaces-open:
  exam: true
  source: https://kubernetes.io/docs/concepts/services-networking/#the-kubernetes-network-model
  ask:
    en: A cluster has no network policies. Which other Pods can a Pod reach by IP address?
    ja: ネットワークポリシーのないクラスターで、PodがIPアドレスで通信できる相手のPodはどれですか。
  options:
    - right:
        en: All of them, wherever they run
        ja: クラスター内のすべてのPod
      why:
        en: The Pod network is flat, and open by default.
        ja: Podのネットワークはフラットで、デフォルトでは制限がありません。
    - wrong:
        en: Only those in its own namespace
        ja: 同じNamespaceにあるPodだけ
      why:
        en: Namespaces do not separate traffic.
        ja: Namespaceは通信を分離しません。
    - wrong:
        en: Those that run on its own node
        ja: 同じノードで動いているPod
      why:
        en: The model requires traffic to work across nodes too.
        ja: ノードをまたいでも通信できることがモデルの要件です。
    - wrong:
        en: Those that a Service selects
        ja: Serviceに選択されているPod
      why:
        en: A Service adds a stable address, and is not needed for access.
        ja: Serviceは安定したアドレスを足すもので、通信の前提ではありません。
