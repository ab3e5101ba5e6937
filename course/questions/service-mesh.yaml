mesh-old-pods-not-injected:
  source: https://istio.io/latest/docs/setup/additional-setup/sidecar-injection/
  ask:
    en: You turn on sidecar injection for a namespace, but its running Pods still show `1/1`. What gives them proxies?
    ja: Namespaceでサイドカーの注入を有効にしましたが、実行中のPodは`1/1`のままです。プロキシを入れるにはどうしますか。
  options:
    - right:
        en: Replacing them with new Pods
        ja: Podを新しく作り直す
      why:
        en: The webhook adds the proxy when a Pod is created.
        ja: Webhookがプロキシを追加するのは、Podの作成時です。
    - wrong:
        en: Rebuilding their images with the proxy inside
        ja: プロキシを含めてイメージを作り直す
      why:
        en: The proxy is a separate container, with its own image.
        ja: プロキシは、専用のイメージを持つ別のコンテナです。
    - wrong:
        en: Restarting the mesh's control plane
        ja: メッシュのコントロールプレーンを再起動する
      why:
        en: It does not add sidecars to Pods that exist.
        ja: 既存のPodにサイドカーが追加されることはありません。
    - wrong:
        en: Recreating the Services that select them
        ja: Podを選択するServiceを作り直す
      why:
        en: A Service has no effect on a Pod's containers.
        ja: ServiceはPodのコンテナ構成に影響しません。

mesh-lasting-failure:
  source: https://istio.io/latest/docs/concepts/traffic-management/#circuit-breakers
  ask:
    en: An overloaded service fails most calls, and its callers keep waiting on it. Which feature makes them fail fast, and gives it time to recover?
    ja: 過負荷のサービスがほとんどの呼び出しに失敗し、呼び出し元も待たされ続けています。すぐに失敗を返して、回復の時間を与える機能はどれですか。
  options:
    - right:
        en: Circuit breaking
        ja: サーキットブレーカー
      why:
        en: It stops sending calls to a failing backend for a while.
        ja: 失敗の続く転送先への呼び出しを、しばらく止めます。
    - wrong:
        en: Automatic retries
        ja: 自動リトライ
      why:
        en: They add load to a service that already has too much.
        ja: 過負荷のサービスに、さらに負荷をかけてしまいます。
    - wrong:
        en: Session affinity
        ja: セッションアフィニティ
      why:
        en: It keeps a client on one Pod, healthy or not.
        ja: Podの調子にかかわらず、クライアントを同じPodに固定する機能です。
    - wrong:
        en: Longer timeouts
        ja: タイムアウトの延長
      why:
        en: Callers would wait even longer.
        ja: 呼び出し元の待ち時間がさらに延びます。

mesh-grpc-one-busy-pod:
  source: https://linkerd.io/2/features/load-balancing/
  ask:
    en: One gRPC client calls a ClusterIP Service with five Pods, and one Pod does all the work. Why does a mesh even that out?
    ja: 1つのgRPCクライアントが5つのPodを持つClusterIP Serviceを呼び出すと、1つのPodに処理が集中します。メッシュで偏りが解消されるのはなぜですか。
  options:
    - right:
        en: It chooses a Pod for each request on the connection
        ja: 接続単位ではなく、リクエスト単位でPodを選ぶから
      why:
        en: A Service chooses once for a connection, and gRPC keeps its connection open.
        ja: Serviceが選ぶのは接続ごとに1回で、gRPCは同じ接続を使い続けます。
    - wrong:
        en: It gives each of the Pods a cluster IP of its own
        ja: Podごとに専用のクラスターIPを割り当てるから
      why:
        en: A mesh leaves the Service's address as it is.
        ja: メッシュはServiceのアドレスを変えません。
    - wrong:
        en: It moves the busy Pod to a node with more room
        ja: 忙しいPodを余裕のあるノードに移すから
      why:
        en: A mesh does not place Pods.
        ja: メッシュはPodの配置には関与しません。
    - wrong:
        en: It switches kube-proxy to round-robin mode
        ja: kube-proxyをラウンドロビンに切り替えるから
      why:
        en: Any kube-proxy mode still chooses only once for a connection.
        ja: どのモードでも、kube-proxyが選ぶのは接続ごとに1回です。

mesh-what-mutual-adds:
  source: https://glossary.cncf.io/mutual-transport-layer-security/
  ask:
    en: A service already accepts calls over ordinary TLS. What does it gain from mutual TLS?
    ja: あるサービスは、すでに通常のTLSで呼び出しを受けています。相互TLSにすると何が加わりますか。
  options:
    - right:
        en: Proof of which workload is calling
        ja: 呼び出し元のワークロードの身元の証明
      why:
        en: The client presents a certificate as well as the server.
        ja: サーバーだけでなく、クライアントも証明書を提示します。
    - wrong:
        en: Encryption of responses as well as requests
        ja: リクエストに加えてレスポンスの暗号化
      why:
        en: Ordinary TLS already encrypts both directions.
        ja: 通常のTLSでも、両方向が暗号化されます。
    - wrong:
        en: Encryption of the data that it stores
        ja: サービスがディスクに保存するデータの暗号化
      why:
        en: TLS protects data in transit, and not at rest.
        ja: TLSが守るのは通信中のデータで、保存データではありません。
    - wrong:
        en: Proof that the caller's image is signed
        ja: 呼び出し元のイメージが署名済みだという証明
      why:
        en: The certificate names a workload, and says nothing about its image.
        ja: 証明書が示すのはワークロードの身元で、イメージについては何も保証しません。

mesh-broken-traces:
  source: https://istio.io/latest/docs/tasks/observability/distributed-tracing/overview/
  ask:
    en: With tracing on in a mesh, each hop of a request shows up as a separate trace. What do the applications have to do?
    ja: メッシュでトレースを有効にしましたが、1つのリクエストの各区間が別々のトレースとして表示されます。アプリケーション側で必要な対応はどれですか。
  options:
    - right:
        en: Pass trace headers on to their outgoing calls
        ja: トレースヘッダーを次の呼び出しに引き継ぐ
      why:
        en: A proxy cannot tell which incoming request caused which outgoing one.
        ja: どの受信がどの送信を引き起こしたのか、プロキシには分かりません。
    - wrong:
        en: Write their logs as JSON to standard output
        ja: ログをJSON形式で標準出力に書き出す
      why:
        en: Logs are a separate signal, and do not join spans.
        ja: ログは別のシグナルで、スパンをつなぐものではありません。
    - wrong:
        en: Expose a metrics endpoint for the proxy to scrape
        ja: プロキシが収集するメトリクスを公開する
      why:
        en: Metrics are totals, and do not follow one request.
        ja: メトリクスは集計値で、個々のリクエストは追えません。
    - wrong:
        en: Run under one shared ServiceAccount
        ja: 共通のServiceAccountを使って動作する
      why:
        en: That would merge their identities, and leave the traces apart.
        ja: 身元が区別できなくなるだけで、トレースはつながりません。

mesh-without-sidecars:
  source: https://istio.io/latest/docs/overview/dataplane-modes/
  ask:
    en: A team wants mTLS from Istio, without the memory cost of a proxy in each Pod. What handles mTLS in ambient mode?
    ja: Podごとのプロキシにメモリを使わずに、IstioのmTLSを利用したいとします。アンビエントモードでmTLSを処理するのはどれですか。
  options:
    - right:
        en: A shared proxy on every node
        ja: ノードごとの共有プロキシ
      why:
        en: That is ztunnel. Waypoint proxies are added only for HTTP features.
        ja: ztunnelです。waypointプロキシは、HTTPの機能が必要な場合にだけ追加します。
    - wrong:
        en: A library linked into each application
        ja: 各アプリケーションに組み込むライブラリ
      why:
        en: Applications stay unchanged in either mode.
        ja: どちらのモードでも、アプリケーションは変更しません。
    - wrong:
        en: The mesh's control plane
        ja: メッシュのコントロールプレーン
      why:
        en: It issues the certificates, and carries no traffic.
        ja: 証明書は発行しますが、通信は運びません。
    - wrong:
        en: The cluster's Ingress controller
        ja: クラスターのIngressコントローラー
      why:
        en: Calls between services do not pass through it.
        ja: サービス間の通信は、そこを通りません。

mesh-needs-and-features:
  type: multiple
  source: https://istio.io/latest/docs/concepts/traffic-management/
  ask:
    en: Which of these jobs can you hand to a service mesh?
    ja: サービスメッシュに任せられる仕事はどれですか。
  options:
    - right:
        en: Sending 5% of requests to a new version
        ja: リクエストの5%を新バージョンに送る
      why:
        en: Proxies split traffic by weight, whatever the number of Pods.
        ja: プロキシは、Podの数に関係なく重みで通信を分割できます。
    - right:
        en: Measuring the error rate between two services
        ja: 2つのサービス間のエラー率を計測する
      why:
        en: The proxies see every response.
        ja: プロキシはすべてのレスポンスを見ています。
    - wrong:
        en: Giving each new Pod its IP address
        ja: 新しいPodにIPアドレスを割り当てる
      why:
        en: The CNI plugin does that, and the mesh depends on it.
        ja: CNIプラグインの仕事で、メッシュはその上で動きます。
    - wrong:
        en: Restarting a container that has crashed
        ja: クラッシュしたコンテナを再起動する
      why:
        en: That is the kubelet's job.
        ja: kubeletの仕事です。

mesh-data-plane-parts:
  exam: true
  source: https://istio.io/latest/docs/ops/deployment/architecture/
  ask:
    en: What makes up the data plane of a service mesh?
    ja: サービスメッシュのデータプレーンを構成するものはどれですか。
  options:
    - right:
        en: The proxies that carry workloads' calls
        ja: 呼び出しを運ぶプロキシ群
      why:
        en: They apply the rules to each request.
        ja: 個々のリクエストにルールを適用します。
    - wrong:
        en: The servers that issue certificates and configuration
        ja: 証明書と設定を配布するサーバー
      why:
        en: Those are the control plane.
        ja: それはコントロールプレーンです。
    - wrong:
        en: The databases that hold the applications' records
        ja: アプリケーションのデータを持つデータベース
      why:
        en: '"Data" here means the traffic, and not storage.'
        ja: ここでいう「データ」は通信のことで、ストレージではありません。
    - wrong:
        en: The dashboards that show the traffic's metrics
        ja: 通信のメトリクスを表示するダッシュボード
      why:
        en: They only display what the proxies report.
        ja: プロキシの報告を表示するだけです。

mesh-which-project:
  exam: true
  source: https://linkerd.io/2/overview/
  ask:
    en: Which CNCF project is a service mesh that uses a lightweight proxy of its own, written in Rust, as its sidecar?
    ja: Rust製の軽量な独自プロキシをサイドカーに使うサービスメッシュは、どのCNCFプロジェクトですか。
  options:
    - right: Linkerd
      why:
        en: Its proxy was built for that one job.
        ja: この用途のために作られた専用のプロキシを使います。
    - wrong: Istio
      why:
        en: Its sidecar is Envoy.
        ja: サイドカーにはEnvoyを使います。
    - wrong: Envoy
      why:
        en: It is a general proxy written in C++, and not a mesh by itself.
        ja: C++製の汎用プロキシで、単体ではメッシュではありません。
    - wrong: Contour
      why:
        en: It is an Ingress controller, built on Envoy.
        ja: Envoyを使ったIngressコントローラーです。

mesh-encrypt-many-languages:
  exam: true
  source: https://glossary.cncf.io/service-mesh/
  ask:
    en: Sixty microservices in several languages must authenticate and encrypt their calls to each other, with no changes to their code. What fits best?
    ja: 複数の言語で書かれた60のマイクロサービスで、コードを変えずに相互の呼び出しを認証し、暗号化する必要があります。最も適切なのはどれですか。
  options:
    - right:
        en: A service mesh with mTLS
        ja: 相互TLSを使うサービスメッシュ
      why:
        en: Its proxies do both, outside the applications.
        ja: プロキシがアプリケーションの外で両方を行います。
    - wrong:
        en: An Ingress with a TLS certificate
        ja: TLS証明書を設定したIngress
      why:
        en: It protects traffic from outside, as far as the controller.
        ja: 守られるのは、外部からコントローラーまでの通信です。
    - wrong:
        en: A default-deny NetworkPolicy
        ja: デフォルト拒否のNetworkPolicy
      why:
        en: It filters connections, and encrypts nothing.
        ja: 接続を選別するだけで、暗号化はしません。
    - wrong:
        en: Encryption at rest for etcd
        ja: etcdの保存データの暗号化
      why:
        en: It protects stored API objects, and not traffic.
        ja: 守るのは保存されたAPIオブジェクトで、通信ではありません。
