discovery-other-namespace:
  source: https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/#namespaces-of-services
  ask:
    en: A Pod in the namespace `front` needs the Service `orders` in the namespace `back`. Which name works?
    ja: Namespace `front`のPodから、Namespace `back`のService `orders`に接続します。使える名前はどれですか。
  options:
    - right: '`orders.back`'
      why:
        en: The search list completes it with `svc.cluster.local`.
        ja: 検索ドメインの`svc.cluster.local`が補われます。
    - wrong: '`orders`'
      why:
        en: That is looked for in the Pod's own namespace.
        ja: Pod自身のNamespaceで探されてしまいます。
    - wrong: '`back.orders.svc`'
      why:
        en: The Service's name comes first, and then its namespace.
        ja: Service名が先で、Namespaceが後です。
    - wrong: '`orders.front.svc`'
      why:
        en: The namespace in the name is the Service's, and not the caller's.
        ja: 名前に入れるのは、呼び出し元ではなくServiceのNamespaceです。

discovery-variable-missing:
  source: https://kubernetes.io/docs/concepts/services-networking/service/#environment-variables
  ask:
    en: A running Pod has no `CACHE_SERVICE_HOST` variable. The Service `cache` was created in its namespace after it started. What gives the application the variable?
    ja: 実行中のPodに環境変数`CACHE_SERVICE_HOST`がありません。Service `cache`は、Podの起動後に同じNamespaceに作られました。変数を得るにはどうしますか。
  options:
    - right:
        en: Replacing the Pod with a new one
        ja: Podを作り直す
      why:
        en: The variables are set when a container starts, from the Services that exist then.
        ja: 変数はコンテナの起動時に、その時点のServiceから設定されます。
    - wrong:
        en: Waiting for the kubelet's next sync
        ja: kubeletの次の同期を待つ
      why:
        en: Nothing updates the environment of a running process.
        ja: 実行中のプロセスの環境変数は更新されません。
    - wrong:
        en: Restarting the cluster's CoreDNS Pods
        ja: CoreDNSを再起動する
      why:
        en: The variables have nothing to do with DNS.
        ja: 環境変数はDNSとは無関係です。
    - wrong:
        en: Labelling the Pod to match the selector
        ja: セレクターに合うラベルを付ける
      why:
        en: That would make the Pod a backend of the Service.
        ja: PodがServiceの転送先になってしまうだけです。

discovery-headless-answer:
  source: https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/#a-aaaa-records
  ask:
    en: A headless Service with default settings selects four Pods, of which three are ready. What does an A query for its name return?
    ja: デフォルト設定のHeadless Serviceが4つのPodを選択し、うち3つがReadyです。Service名のAレコードを引くと何が返りますか。
  options:
    - right:
        en: Three addresses, one for each Pod that is ready
        ja: ReadyなPodそれぞれの、計3つのアドレス
      why:
        en: DNS lists the ready endpoints, and the client chooses.
        ja: DNSはReadyなエンドポイントを返し、クライアントが選びます。
    - wrong:
        en: Four addresses, one for each selected Pod
        ja: 選択されたPodの4つのアドレス
      why:
        en: Unready Pods are left out, unless `publishNotReadyAddresses` is set.
        ja: '`publishNotReadyAddresses`を設定しない限り、ReadyでないPodは除かれます。'
    - wrong:
        en: One address, the Service's cluster IP
        ja: ServiceのクラスターIPが1つ
      why:
        en: A headless Service has none.
        ja: Headless ServiceにクラスターIPはありません。
    - wrong:
        en: One address, that of the least busy ready Pod
        ja: 最も空いているPodのアドレスが1つ
      why:
        en: DNS knows nothing about load.
        ja: DNSは負荷を把握していません。

discovery-default-policy:
  source: https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/#pod-s-dns-policy
  ask:
    en: A Pod with this setting resolves internet names, but no Service names. Why?
    ja: 次の設定のPodで、インターネットの名前は引けますが、Serviceの名前は引けません。なぜですか。
  code: |
    spec:
      dnsPolicy: Default
  options:
    - right:
        en: It uses the resolver settings of its node
        ja: ノードのリゾルバー設定を使っているから
      why:
        en: '`Default` inherits from the node. The policy that uses CoreDNS is `ClusterFirst`.'
        ja: '`Default`はノードの設定を引き継ぎます。CoreDNSを使うのは`ClusterFirst`です。'
    - wrong:
        en: It searches the namespace `default`
        ja: '`default`のNamespaceを探すから'
      why:
        en: The value has nothing to do with that namespace.
        ja: この値は`default`というNamespaceとは無関係です。
    - wrong:
        en: It has an empty `resolv.conf` file
        ja: '`resolv.conf`が空だから'
      why:
        en: Then internet names would fail too.
        ja: それならインターネットの名前も引けません。
    - wrong:
        en: It lacks permission to list the cluster's Services
        ja: Serviceを一覧表示する権限がないから
      why:
        en: DNS queries do not pass through the API server's authorisation.
        ja: DNSの問い合わせはAPIサーバーの認可を通りません。

discovery-pin-a-name:
  source: https://kubernetes.io/docs/tasks/network/customize-hosts-file-for-pods/
  ask:
    en: One Pod needs `ledger.corp` to mean 192.0.2.40. No DNS server knows the name. Which field of the Pod does that?
    ja: あるPodでだけ、`ledger.corp`を192.0.2.40に対応付けたいとします。この名前を知るDNSサーバーはありません。Podのどのフィールドを使いますか。
  options:
    - right: '`hostAliases`'
      why:
        en: The kubelet writes its entries into the Pod's `/etc/hosts`.
        ja: kubeletがその内容をPodの`/etc/hosts`に書き込みます。
    - wrong: '`dnsConfig`'
      why:
        en: It sets name servers, search domains and options, and holds no records.
        ja: ネームサーバーや検索ドメインの設定で、レコードは書けません。
    - wrong: '`subdomain`'
      why:
        en: It forms part of the Pod's own DNS name.
        ja: Pod自身のDNS名の一部になるフィールドです。
    - wrong: '`setHostnameAsFQDN`'
      why:
        en: It changes what the Pod reports as its own host name.
        ja: Pod自身のホスト名の表し方を変えるフィールドです。

discovery-ndots-cost:
  syntax: text
  source: https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/
  ask:
    en: With this `resolv.conf`, a program looks up `pay.example.com`. Which name is asked for first?
    ja: 次の`resolv.conf`で、プログラムが`pay.example.com`を名前解決します。最初に問い合わせる名前はどれですか。
  code: |
    search app.svc.cluster.local svc.cluster.local cluster.local
    nameserver 10.96.0.10
    options ndots:5
  options:
    - right: '`pay.example.com.app.svc.cluster.local`'
      why:
        en: It has fewer than five dots, so the search domains are tried first, in order.
        ja: ドットが5個未満なので、先に検索ドメインを順に補います。
    - wrong: '`pay.example.com`'
      why:
        en: That comes last, unless the name ends with a dot.
        ja: 末尾にドットがなければ、これは最後に試されます。
    - wrong: '`pay.example.com.cluster.local`'
      why:
        en: The list is tried from left to right, so this is third.
        ja: 左から順に試すので、これは3番目です。
    - wrong: '`pay.app.svc.cluster.local`'
      why:
        en: A search domain is added to the whole name, and replaces no part of it.
        ja: 検索ドメインは名前全体の後ろに付き、一部を置き換えることはありません。

discovery-record-with-port:
  type: short
  source: https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/#srv-records
  ask:
    en: A client knows that a Service has a port named `grpc`, and wants its number from DNS. Which type of record does it ask for?
    ja: Serviceの`grpc`という名前のポートの番号を、DNSで調べたいとします。問い合わせるレコードの種類を答えてください。
  options:
    - right: SRV
      why:
        en: Each named port has one, at `_PORT._PROTOCOL.SERVICE.NAMESPACE.svc.cluster.local`.
        ja: 名前付きポートごとに、`_PORT._PROTOCOL.SERVICE.NAMESPACE.svc.cluster.local`という名前で作られます。
    - right: SRV record
    - right: SRVレコード
    - wrong: A
      why:
        en: An A record holds an address, and no port.
        ja: Aレコードにあるのはアドレスだけで、ポートはありません。

discovery-full-name:
  exam: true
  source: https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/#a-aaaa-records
  ask:
    en: With the default cluster domain, what is the fully qualified name of the Service `cart` in the namespace `store`?
    ja: クラスターのドメインがデフォルトのとき、Namespace `store`にあるService `cart`の完全修飾名はどれですか。
  options:
    - right: '`cart.store.svc.cluster.local`'
      why:
        en: The order is Service, namespace, `svc`, cluster domain.
        ja: Service名、Namespace、`svc`、クラスターのドメインの順です。
    - wrong: '`store.cart.svc.cluster.local`'
      why:
        en: The Service's name comes before its namespace.
        ja: Service名はNamespaceより前です。
    - wrong: '`cart.store.pod.cluster.local`'
      why:
        en: '`pod` is for names made from Pods'' addresses.'
        ja: '`pod`は、Podのアドレスから作る名前に使われます。'
    - wrong: '`cart.svc.store.cluster.local`'
      why:
        en: '`svc` follows the namespace.'
        ja: '`svc`はNamespaceの後です。'

discovery-host-network-agent:
  exam: true
  source: https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/#pod-s-dns-policy
  ask:
    en: 'A monitoring agent runs with `hostNetwork: true`, and has to resolve Service names. Which `dnsPolicy` is meant for it?'
    ja: '`hostNetwork: true`で動く監視エージェントが、Serviceの名前を解決する必要があります。そのための`dnsPolicy`はどれですか。'
  options:
    - right: '`ClusterFirstWithHostNet`'
      why:
        en: It gives the cluster's DNS to a Pod on the node's network.
        ja: ノードのネットワークを使うPodに、クラスターのDNSを設定します。
    - wrong: '`ClusterFirst`'
      why:
        en: On the host network this falls back to the node's settings.
        ja: ホストネットワークでは、ノードの設定に切り替わってしまいます。
    - wrong: '`Default`'
      why:
        en: It uses the node's settings, which normally know no Services.
        ja: ノードの設定を使うので、通常はServiceを解決できません。
    - wrong: '`None`'
      why:
        en: It supplies nothing, so you would have to write the whole `dnsConfig`.
        ja: 何も設定されず、`dnsConfig`をすべて自分で書くことになります。

discovery-one-stateful-pod:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/controllers/statefulset/#stable-network-id
  ask:
    en: Replicas of a database need a DNS name that leads to the Pod `db-0`, even after it is replaced. What provides one?
    ja: データベースのレプリカには、作り直された後もPod `db-0`を指すDNS名が必要です。これを提供するのはどれですか。
  options:
    - right:
        en: A headless Service that the StatefulSet names
        ja: StatefulSetに指定したHeadless Service
      why:
        en: Each Pod then has a record of the form `db-0.SERVICE.NAMESPACE.svc.cluster.local`.
        ja: 各Podに`db-0.SERVICE.NAMESPACE.svc.cluster.local`というレコードができます。
    - wrong:
        en: A ClusterIP Service that has session affinity set
        ja: セッションアフィニティ付きのClusterIP Service
      why:
        en: That keeps a client on some Pod, and not on a chosen one.
        ja: どれかのPodに固定されるだけで、相手は選べません。
    - wrong:
        en: A `hostAliases` entry in each of the other replicas
        ja: 各レプリカの`hostAliases`のエントリー
      why:
        en: It holds a fixed address, which a replacement will not keep.
        ja: 固定のアドレスを書くので、Podが作り直されると合わなくなります。
    - wrong:
        en: An Ingress with a host rule for the Pod
        ja: Pod用のホストルールを持つIngress
      why:
        en: An Ingress routes HTTP to Services, and creates no DNS records.
        ja: IngressはHTTPをServiceに振り分けるもので、DNSレコードは作りません。
