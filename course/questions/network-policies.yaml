netpol-empty-selector:
  source: https://kubernetes.io/docs/concepts/services-networking/network-policies/#default-deny-all-ingress-traffic
  ask:
    en: This is the only policy in a cluster that enforces them. It is in the namespace `shop`. What does it do?
    ja: ポリシーに対応したクラスターで、Namespace `shop`に次のポリシーだけがあります。どのような効果がありますか。
  code: |
    spec:
      podSelector: {}
      policyTypes: [Ingress]
  options:
    - right:
        en: It blocks connections to the Pods in `shop`
        ja: '`shop`のPodへの接続を遮断する'
      why:
        en: It selects every Pod there for ingress, and allows nothing.
        ja: そのNamespaceの全PodをIngress方向で選択し、何も許可していません。
    - wrong:
        en: It blocks connections from the Pods in `shop` to the internet
        ja: '`shop`のPodから外部への接続を遮断する'
      why:
        en: Egress is not among its types, so that stays open.
        ja: '`policyTypes`にEgressがないので、そちらは開いたままです。'
    - wrong:
        en: It blocks connections to Pods in every namespace
        ja: 全NamespaceのPodへの接続を遮断する
      why:
        en: A policy selects Pods in its own namespace.
        ja: ポリシーが選択するのは、同じNamespaceのPodです。
    - wrong:
        en: It does nothing, because it selects no Pods at all
        ja: Podを選択しないので何も起きない
      why:
        en: An empty selector matches everything.
        ja: 空のセレクターはすべてに一致します。

netpol-two-policies-add:
  source: https://kubernetes.io/docs/concepts/services-networking/network-policies/#the-two-sorts-of-pod-isolation
  ask:
    en: 'Two ingress policies select the same Pod. The older allows callers labelled `app: web`, and the newer allows `role: batch`. Who can connect?'
    ja: '2つのIngress方向のポリシーが同じPodを選択しています。古いほうは`app: web`からの、新しいほうは`role: batch`からの接続を許可します。接続できるのはどれですか。'
  options:
    - right:
        en: Pods that have either one of the two labels
        ja: 2つのラベルのどちらか一方を持つPod
      why:
        en: What the policies allow is added together.
        ja: ポリシーの許可は足し合わされます。
    - wrong:
        en: Only Pods that have both of the labels
        ja: 両方のラベルを持つPodだけ
      why:
        en: One policy that allows a connection is enough.
        ja: どれか1つのポリシーが許可すれば十分です。
    - wrong:
        en: '`batch` Pods, as the later one wins'
        ja: 後のポリシーが勝つので`batch`
      why:
        en: A policy does not replace or outrank another.
        ja: ポリシーがほかのポリシーを上書きすることはありません。
    - wrong:
        en: '`web` Pods, as the first match wins'
        ja: 先のポリシーが勝つので`web`
      why:
        en: Policies have no order.
        ja: ポリシーに順序はありません。

netpol-one-entry-two-selectors:
  source: https://kubernetes.io/docs/concepts/services-networking/network-policies/#behavior-of-to-and-from-selectors
  ask:
    en: A policy in the namespace `shop` has this ingress rule. Whom does it admit?
    ja: Namespace `shop`のポリシーに、次のIngressルールがあります。許可されるのはどれですか。
  code: |
    from:
      - namespaceSelector:
          matchLabels: {team: ops}
        podSelector:
          matchLabels: {app: backup}
  options:
    - right:
        en: Only `backup` Pods in the `ops` team's namespaces
        ja: '`ops`のNamespaceにある`backup`のPodだけ'
      why:
        en: Both selectors are in one entry, so both must match.
        ja: 2つのセレクターが1つの項目にあるので、両方を満たす必要があります。
    - wrong:
        en: '`backup` Pods in `shop`, and any Pod of the `ops` team'
        ja: '`shop`の`backup`と、`ops`のNamespaceの全Pod'
      why:
        en: That needs a second dash, to make two entries.
        ja: そうなるのは、ハイフンを足して項目を2つにした場合です。
    - wrong:
        en: '`backup` Pods in whichever namespace they run'
        ja: Namespaceを問わず`backup`のPod
      why:
        en: The namespace selector narrows that down.
        ja: '`namespaceSelector`でNamespaceが絞られています。'
    - wrong:
        en: Pods in `shop` that carry both of the labels
        ja: '`shop`にあり、両方のラベルを持つPod'
      why:
        en: '`team: ops` is compared with the labels of namespaces, and not of Pods.'
        ja: '`team: ops`と照合されるのは、PodではなくNamespaceのラベルです。'

netpol-egress-breaks-names:
  source: https://kubernetes.io/docs/concepts/services-networking/network-policies/#default-deny-all-egress-traffic
  ask:
    en: After you add an egress policy that allows calls to the `db` Pods, a client reaches them by IP address but not by the name `db`. What else should it allow?
    ja: '`db`のPodへの接続を許可するEgressポリシーを追加したところ、IPアドレスでは接続できるのに、`db`という名前では接続できなくなりました。ほかに何を許可すべきですか。'
  options:
    - right:
        en: Egress to CoreDNS on port 53
        ja: CoreDNSのポート53へのEgress
      why:
        en: A DNS query is outgoing traffic like any other.
        ja: DNSの問い合わせも、Podから出ていく通信です。
    - wrong:
        en: Egress to the API server on port 443
        ja: APIサーバーのポート443へのEgress
      why:
        en: CoreDNS talks to the API server. Its clients do not need to.
        ja: APIサーバーと通信するのはCoreDNSで、クライアントには不要です。
    - wrong:
        en: Ingress from the database for its replies
        ja: データベースからの応答のIngress
      why:
        en: Replies are allowed automatically, as the call by address shows.
        ja: 応答は自動的に許可されます。アドレスで接続できているのがその証拠です。
    - wrong:
        en: Egress to kube-proxy on the node
        ja: ノードのkube-proxyへのEgress
      why:
        en: Traffic does not pass through the kube-proxy process.
        ja: 通信がkube-proxyのプロセスを通ることはありません。

netpol-not-enforced:
  source: https://kubernetes.io/docs/concepts/services-networking/network-policies/#prerequisites
  ask:
    en: A correct default-deny policy is the only one in a namespace, yet its Pods still accept connections from Pods on other nodes. What is the likely reason?
    ja: Namespaceには正しいデフォルト拒否のポリシーだけがあるのに、別のノードのPodから接続できてしまいます。考えられる理由はどれですか。
  options:
    - right:
        en: The network plugin does not implement policies
        ja: ネットワークプラグインがポリシーに対応していない
      why:
        en: The API server stores the object whether or not anything enforces it.
        ja: 適用するものがなくても、APIサーバーはオブジェクトを保存します。
    - wrong:
        en: The Pods were started before it was created
        ja: Podがポリシーより先に起動していた
      why:
        en: A policy applies to running Pods too.
        ja: ポリシーは実行中のPodにも適用されます。
    - wrong:
        en: The cluster has no Ingress controller installed
        ja: Ingressコントローラーが導入されていない
      why:
        en: A policy's "ingress" is a direction, and has no link with that resource.
        ja: ポリシーのIngressは通信の方向で、Ingressリソースとは無関係です。
    - wrong:
        en: No RoleBinding attaches the policy to the Pods
        ja: ポリシーをPodに結び付けるRoleBindingがない
      why:
        en: A policy finds its Pods by selector. RBAC governs requests to the API.
        ja: ポリシーはセレクターでPodを選びます。RBACはAPIへのリクエストの制御です。

netpol-both-ends:
  source: https://kubernetes.io/docs/concepts/services-networking/network-policies/#the-two-sorts-of-pod-isolation
  ask:
    en: A policy denies all egress from `worker`. Another explicitly allows ingress to `queue` from `worker`. What happens when `worker` connects to `queue`?
    ja: あるポリシーが`worker`のEgressをすべて拒否し、別のポリシーが`worker`から`queue`へのIngressを許可しています。`worker`が`queue`に接続するとどうなりますか。
  options:
    - right:
        en: It fails, since both ends must permit it
        ja: 両端の許可が必要なので失敗する
      why:
        en: Egress and ingress are judged separately, and each has to pass.
        ja: EgressとIngressは別々に判定され、両方を通る必要があります。
    - wrong:
        en: It works, since the receiving end decides
        ja: 受信側の判断が優先されて成功する
      why:
        en: The packet is stopped before it reaches that end.
        ja: パケットは受信側に着く前に止められます。
    - wrong:
        en: It works, since the more specific rule wins
        ja: より具体的なルールが勝って成功する
      why:
        en: Policies have no precedence.
        ja: ポリシーに優先順位はありません。
    - wrong:
        en: It connects, but the replies are dropped
        ja: 接続はできるが、応答が捨てられる
      why:
        en: The connection is never made, and replies to allowed ones always pass.
        ja: 接続自体が成立しません。許可された接続なら応答は通ります。

netpol-unselected-pod:
  type: true-false
  source: https://kubernetes.io/docs/concepts/services-networking/network-policies/#the-two-sorts-of-pod-isolation
  ask:
    en: 'A namespace''s one policy selects `app: db`. Because the namespace now has a policy, its other Pods stop accepting connections too.'
    ja: 'Namespaceに`app: db`を選択するポリシーを1つ作ると、そのNamespaceのほかのPodも接続を受け付けなくなる。'
  options:
    - wrong: true
      why:
        en: Isolation is decided Pod by Pod, and not for the namespace.
        ja: 分離されるかどうかは、NamespaceではなくPodごとに決まります。
    - right: false
      why:
        en: A Pod that no policy selects stays open. To close them all, use an empty `podSelector`.
        ja: どのポリシーにも選択されていないPodは開いたままです。すべて閉じるには空の`podSelector`を使います。

netpol-what-it-can-match:
  exam: true
  source: https://kubernetes.io/docs/concepts/services-networking/network-policies/
  ask:
    en: Which requirement can a standard NetworkPolicy meet?
    ja: 標準のNetworkPolicyで実現できる要件はどれですか。
  options:
    - right:
        en: Admit certain Pods on TCP port 5432
        ja: 特定のPodにTCP 5432を開く
      why:
        en: Policies match Pods, namespaces, address ranges and ports.
        ja: Pod、Namespace、アドレス範囲、ポートを条件にできます。
    - wrong:
        en: Admit GET requests and reject DELETE requests
        ja: GETを許可してDELETEを拒否する
      why:
        en: HTTP methods are at layer 7, which a policy does not see.
        ja: HTTPメソッドはレイヤー7の情報で、ポリシーからは見えません。
    - wrong:
        en: Encrypt the traffic between two Deployments
        ja: 2つのDeployment間の通信を暗号化する
      why:
        en: A policy filters, and does not encrypt.
        ja: ポリシーは通信を選別するだけで、暗号化はしません。
    - wrong:
        en: Limit a client to 100 requests a second
        ja: リクエストを毎秒100件に制限する
      why:
        en: Rate limits need a proxy, such as a mesh's or a gateway's.
        ja: レート制限には、メッシュやゲートウェイのプロキシが必要です。

netpol-choose-the-control:
  exam: true
  source: https://kubernetes.io/docs/concepts/services-networking/network-policies/
  ask:
    en: An audit requires that front-end Pods be unable to open connections to database Pods. Which resource is designed for that?
    ja: 監査で、フロントエンドのPodからデータベースのPodへ接続できないようにすることを求められました。そのためのリソースはどれですか。
  options:
    - right: NetworkPolicy
      why:
        en: It limits which Pods can connect to which.
        ja: どのPodからどのPodへ接続できるかを制限します。
    - wrong: RoleBinding
      why:
        en: It grants access to the Kubernetes API, and has no effect on traffic between Pods.
        ja: Kubernetes APIの権限を与えるもので、Pod間の通信には影響しません。
    - wrong: Namespace
      why:
        en: Pods in different namespaces can still reach each other.
        ja: Namespaceを分けても、Pod同士は通信できます。
    - wrong: IngressClass
      why:
        en: It selects a controller for HTTP traffic from outside.
        ja: 外部からのHTTPを扱うコントローラーを選ぶリソースです。

netpol-whole-cluster:
  exam: true
  source: https://kubernetes.io/docs/concepts/services-networking/network-policies/#default-policies
  ask:
    en: With standard NetworkPolicy objects, how do you deny incoming traffic by default in ten namespaces?
    ja: 標準のNetworkPolicyで、10個のNamespaceへの受信をデフォルトで拒否するにはどうしますか。
  options:
    - right:
        en: Create a policy in each of them
        ja: それぞれにポリシーを作る
      why:
        en: The kind is namespaced, and protects Pods in its own namespace.
        ja: NetworkPolicyはNamespaceに属し、同じNamespaceのPodを守ります。
    - wrong:
        en: Create one policy in `kube-system`
        ja: '`kube-system`にポリシーを1つ作る'
      why:
        en: That would isolate the Pods of `kube-system` alone.
        ja: 分離されるのは`kube-system`のPodだけです。
    - wrong:
        en: Create one policy with no namespace
        ja: Namespaceを省いたポリシーを1つ作る
      why:
        en: It would simply land in your current namespace.
        ja: 現在のNamespaceに作成されるだけです。
    - wrong:
        en: List them in one `namespaceSelector`
        ja: 1つの`namespaceSelector`に列挙する
      why:
        en: That selects the other end of a connection, and not the Pods to protect.
        ja: それで選ぶのは通信相手で、守る対象のPodではありません。
