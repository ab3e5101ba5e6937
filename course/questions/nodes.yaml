node-ready-unknown:
  source: https://kubernetes.io/docs/reference/node/node-status/#condition
  ask:
    en: A node has this condition. What does it tell you?
    ja: あるノードのConditionが次のようになっています。何がわかりますか。
  syntax: text
  code: |
    Type    Status
    Ready   Unknown
  options:
    - right:
        en: The control plane has stopped hearing from its kubelet
        ja: kubeletからの連絡がコントロールプレーンに届いていない
      why:
        en: The node controller sets `Unknown` when heartbeats stop. The machine may or may not be running.
        ja: ハートビートが途絶えると、ノードコントローラーが`Unknown`にします。マシンが動いているかどうかはわかりません。
    - wrong:
        en: Its kubelet has reported that the runtime is broken
        ja: kubeletがランタイムの故障を報告している
      why:
        en: A kubelet that reports a fault sets `Ready` to `False`.
        ja: kubeletが異常を報告した場合、`Ready`は`False`になります。
    - wrong:
        en: An administrator has closed it to new Pods
        ja: 管理者が新しいPodの配置を止めている
      why:
        en: That is shown as `SchedulingDisabled`, and leaves `Ready` alone.
        ja: その場合は`SchedulingDisabled`と表示され、`Ready`は変わりません。
    - wrong:
        en: All of its containers are known to have stopped
        ja: すべてのコンテナの停止が確認されている
      why:
        en: Nothing is known. They may be running behind a broken network.
        ja: 何も確認できていません。ネットワークが切れただけで、動いている可能性もあります。

node-two-minutes-after-failure:
  source: https://kubernetes.io/docs/concepts/architecture/nodes/#node-controller
  ask:
    en: A node lost power two minutes ago. It ran one Pod of a Deployment, and all settings are the defaults. Where do things stand?
    ja: 2分前にノードの電源が落ちました。そこではDeploymentのPodが1つ動いていました。設定はすべてデフォルトです。現在の状況はどれですか。
  options:
    - right:
        en: It is `NotReady`, and no replacement exists yet
        ja: "`NotReady`で、代わりはまだ作られていない"
      why:
        en: The node is marked within a minute, but its Pods are evicted only five minutes after that.
        ja: ノードは1分以内に`NotReady`になりますが、Podの退避はその5分後です。
    - wrong:
        en: It is `NotReady`, and a replacement is running elsewhere
        ja: "`NotReady`で、代わりが別の場所で動いている"
      why:
        en: That comes later. Pods tolerate an unreachable node for 300 seconds.
        ja: それはもっと後です。Podは到達できないノードを300秒間許容します。
    - wrong:
        en: It is `Ready`, as five minutes have not yet passed
        ja: 5分たっていないので、まだ`Ready`である
      why:
        en: Five minutes is the wait for eviction. The status changes much sooner.
        ja: 5分は退避までの待ち時間で、状態はもっと早く変わります。
    - wrong:
        en: It has been deleted from the cluster's list
        ja: すでにクラスターの一覧から削除されている
      why:
        en: Silence alone does not remove a Node object.
        ja: 応答がないだけでは、Nodeオブジェクトは削除されません。

node-address-works-name-fails:
  source: https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/
  ask:
    en: Pods on every node can reach a Service by its IP address, but not by its name. What do you check first?
    ja: どのノードのPodも、ServiceにIPアドレスでは接続できますが、名前では接続できません。最初に確認するのはどれですか。
  options:
    - right: CoreDNS
      why:
        en: It turns Service names into addresses, and that is the only step that fails.
        ja: Service名をアドレスに変換するのはCoreDNSで、失敗しているのはその段階だけです。
    - wrong: kube-proxy
      why:
        en: The Service's address works, so its rules are in place.
        ja: Serviceのアドレスには届いているので、転送ルールは機能しています。
    - wrong: containerd
      why:
        en: The runtime starts containers, and they are running.
        ja: ランタイムの仕事はコンテナの起動で、コンテナは動いています。
    - wrong: kube-scheduler
      why:
        en: It places Pods, and has no part in their traffic.
        ja: Podの配置を決めるもので、通信には関わりません。

node-read-the-conditions:
  source: https://kubernetes.io/docs/reference/node/node-status/#condition
  ask:
    en: What is this node's trouble?
    ja: このノードの問題は何ですか。
  syntax: text
  code: |
    Type             Status
    MemoryPressure   False
    DiskPressure     True
    PIDPressure      False
    Ready            True
  options:
    - right:
        en: It is short of storage space
        ja: ストレージの空きが少ない
      why:
        en: A pressure condition that is `True` means that the resource is running low.
        ja: Pressureの付くConditionが`True`なら、そのリソースが不足しています。
    - wrong:
        en: It is short of memory and process IDs
        ja: メモリとプロセスIDが少ない
      why:
        en: "`False` is the healthy value for those two."
        ja: この2つは`False`が正常です。
    - wrong:
        en: Its heartbeats have stopped
        ja: ハートビートが止まっている
      why:
        en: Then the conditions would be `Unknown`.
        ja: その場合、Conditionは`Unknown`になります。
    - wrong:
        en: None, since it is ready
        ja: Readyなので問題はない
      why:
        en: A node can be ready and under pressure at once.
        ja: "`Ready`のままリソースが不足することもあります。"

node-who-restarts-a-crash:
  source: https://kubernetes.io/docs/concepts/architecture/#kubelet
  ask:
    en: A web server's container crashes, and is running again in the same Pod moments later. Which component saw to that?
    ja: Webサーバーのコンテナが異常終了しましたが、すぐに同じPodの中で動き出しました。これを行ったのはどれですか。
  options:
    - right:
        en: The kubelet
        ja: kubelet
      why:
        en: It restarts the containers of its node's Pods, without the control plane.
        ja: 担当するPodのコンテナを、コントロールプレーンに頼らず再起動します。
    - wrong:
        en: The node controller
        ja: ノードコントローラー
      why:
        en: It watches nodes' heartbeats, not containers.
        ja: 監視しているのはノードのハートビートで、コンテナではありません。
    - wrong:
        en: The scheduler
        ja: スケジューラー
      why:
        en: It is finished with a Pod once the Pod has a node.
        ja: Podのノードが決まった時点で、役目は終わっています。
    - wrong:
        en: The ReplicaSet controller
        ja: ReplicaSetコントローラー
      why:
        en: It replaces Pods that are missing, and this Pod never was.
        ja: 足りないPodを補うものですが、このPodはなくなっていません。

node-heartbeat-kind:
  type: short
  source: https://kubernetes.io/docs/concepts/architecture/leases/#node-heart-beats
  ask:
    en: Every ten seconds, a kubelet renews one small object to show that it is alive. Name the object's kind.
    ja: kubeletは生存を知らせるため、小さなオブジェクトを10秒ごとに更新します。そのkindを答えてください。
  options:
    - right: Lease
      why:
        en: Each node has one, in the `kube-node-lease` namespace.
        ja: "`kube-node-lease`というNamespaceに、ノードごとに1つあります。"
    - right:
        en: leases
        ja: リース
    - wrong: Node
      why:
        en: The Node's status is updated too, but it is large, and is sent far less often.
        ja: Nodeの状態も更新されますが、サイズが大きいため頻度はずっと低くなっています。

node-kube-proxy-job:
  exam: true
  source: https://kubernetes.io/docs/concepts/architecture/#kube-proxy
  ask:
    en: What does kube-proxy do on a node?
    ja: kube-proxyはノードで何をしますか。
  options:
    - right:
        en: It keeps the rules that send Service traffic to Pods
        ja: Service宛ての通信をPodへ送るルールを管理する
      why:
        en: It watches Services and their endpoints, and programs the node's packet forwarding.
        ja: Serviceとその宛先を監視し、ノードのパケット転送を設定します。
    - wrong:
        en: It gives each new Pod an interface and an address
        ja: 新しいPodにインターフェースとアドレスを割り当てる
      why:
        en: That is the network plugin's job.
        ja: それはネットワークプラグインの仕事です。
    - wrong:
        en: It relays the kubelet's reports to the API server
        ja: kubeletの報告をAPIサーバーへ中継する
      why:
        en: The kubelet connects to the API server by itself.
        ja: kubeletは自分でAPIサーバーに接続します。
    - wrong:
        en: It answers Pods' queries for the names of Services
        ja: PodからのService名の問い合わせに答える
      why:
        en: That is CoreDNS.
        ja: それはCoreDNSの仕事です。

node-worker-software:
  exam: true
  source: https://kubernetes.io/docs/concepts/architecture/#node-components
  ask:
    en: You are preparing a machine to join a cluster as a worker. What must it run?
    ja: ワーカーとしてクラスターに参加させるマシンを準備しています。動かす必要があるのはどれですか。
  options:
    - right:
        en: A kubelet and a container runtime
        ja: kubeletとコンテナランタイム
      why:
        en: The kubelet receives Pods, and the runtime runs their containers.
        ja: kubeletがPodを受け取り、ランタイムがそのコンテナを実行します。
    - wrong:
        en: A kubelet and an etcd member
        ja: kubeletとetcdのメンバー
      why:
        en: etcd belongs to the control plane. Workers hold no copy of it.
        ja: etcdはコントロールプレーンのもので、ワーカーは複製を持ちません。
    - wrong:
        en: A scheduler and a container runtime
        ja: スケジューラーとコンテナランタイム
      why:
        en: Scheduling is done centrally, for all nodes.
        ja: スケジューリングは、全ノードの分をコントロールプレーンで行います。
    - wrong:
        en: kubectl and Docker Engine
        ja: kubectlとDocker Engine
      why:
        en: kubectl is a client for people, and Docker is not required.
        ja: kubectlは利用者向けのクライアントで、Dockerも必須ではありません。

node-allocatable-below-capacity:
  exam: true
  source: https://kubernetes.io/docs/tasks/administer-cluster/reserve-compute-resources/#node-allocatable
  ask:
    en: A node reports a memory capacity of 16Gi, and 15Gi allocatable. What is the missing 1Gi?
    ja: あるノードのメモリは、capacityが16Gi、allocatableが15Giです。差の1Giは何ですか。
  options:
    - right:
        en: Memory held back for the system
        ja: システム用に取り置かれた分
      why:
        en: Allocatable is what is left for Pods after reserves for the operating system, the kubelet and eviction.
        ja: allocatableは、OSやkubelet、退避のしきい値の分を除いた、Podに使える量です。
    - wrong:
        en: Memory that Pods are using right now
        ja: Podが現在使用している分
      why:
        en: Allocatable does not change as Pods use memory.
        ja: Podがメモリを使っても、allocatableは変わりません。
    - wrong:
        en: Memory that Pods have requested so far
        ja: Podがこれまでに要求した分
      why:
        en: Requests are counted against allocatable, and do not reduce the figure.
        ja: requestsはallocatableの枠内で数えられ、この値自体は減りません。
    - wrong:
        en: Memory that has been moved to swap
        ja: スワップに退避されている分
      why:
        en: Swap has no part in either figure.
        ja: スワップはどちらの値にも関係しません。
