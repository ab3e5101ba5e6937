ingress-longest-prefix:
  syntax: text
  source: https://kubernetes.io/docs/concepts/services-networking/ingress/#multiple-matches
  ask:
    en: One host of an Ingress has these paths, in this order. Which Service gets a request for `/docs/v10/intro`?
    ja: Ingressのあるホストに、次の順でパスが並んでいます。`/docs/v10/intro`へのリクエストはどのServiceに届きますか。
  code: |
    PATH        TYPE     SERVICE
    /           Prefix   home
    /docs       Prefix   manual
    /docs/v1    Prefix   legacy
    /docs/v10   Exact    latest
  options:
    - right: '`manual`'
      why:
        en: '`/docs` is the longest path that matches by whole segments.'
        ja: 要素単位で一致するパスのうち、`/docs`が最も長いからです。
    - wrong: '`home`'
      why:
        en: '`/` matches, but the longest match wins, and not the first.'
        ja: '`/`にも一致しますが、優先されるのは先頭ではなく最長の一致です。'
    - wrong: '`legacy`'
      why:
        en: '`v1` and `v10` are different segments.'
        ja: '`v1`と`v10`は別の要素です。'
    - wrong: '`latest`'
      why:
        en: '`Exact` does not cover anything below the path.'
        ja: '`Exact`は、その下のパスには一致しません。'

ingress-accepted-but-idle:
  source: https://kubernetes.io/docs/concepts/services-networking/ingress-controllers/
  ask:
    en: On a cluster newly built with kubeadm and a network plugin, you create an Ingress. It is accepted, but gets no address and routes nothing. What do you do?
    ja: kubeadmで構築してネットワークプラグインを入れただけのクラスターに、Ingressを作成しました。作成はできましたが、アドレスが付かず、通信も流れません。どうしますか。
  options:
    - right:
        en: Install a controller that implements it
        ja: Ingressを実装するコントローラーを導入する
      why:
        en: Kubernetes stores Ingresses, but ships nothing that acts on them.
        ja: KubernetesはIngressを保存するだけで、動かす仕組みは付属していません。
    - wrong:
        en: Install the custom resource definition for its kind
        ja: Ingressのカスタムリソース定義を導入する
      why:
        en: The kind is built in, which is why the object was accepted.
        ja: 組み込みのリソースなので、作成できています。
    - wrong:
        en: 'Change its backend Services to `type: Ingress`'
        ja: '転送先のServiceを`type: Ingress`にする'
      why:
        en: There is no such type. Backends are normally ClusterIP Services.
        ja: そのようなタイプはありません。転送先は通常ClusterIPです。
    - wrong:
        en: Turn on HTTP routing in kube-proxy
        ja: kube-proxyでHTTPの振り分けを有効にする
      why:
        en: kube-proxy works with addresses and ports, and has no such option.
        ja: kube-proxyが扱うのはアドレスとポートで、そのような設定はありません。

ingress-where-certificate-goes:
  source: https://kubernetes.io/docs/concepts/services-networking/ingress/#tls
  ask:
    en: An Ingress is to serve `shop.example` over HTTPS. Where do the certificate and key go?
    ja: Ingressで`shop.example`をHTTPSで公開します。証明書と秘密鍵はどこに置きますか。
  options:
    - right:
        en: In a Secret that `spec.tls` names
        ja: '`spec.tls`で指定するSecret'
      why:
        en: The controller reads it from the Ingress's namespace, and terminates TLS.
        ja: コントローラーがIngressと同じNamespaceから読み込み、TLSを終端します。
    - wrong:
        en: In a ConfigMap that the IngressClass names
        ja: IngressClassで指定するConfigMap
      why:
        en: A class selects a controller, and private keys do not belong in ConfigMaps.
        ja: クラスはコントローラーを選ぶものです。秘密鍵をConfigMapに置くべきでもありません。
    - wrong:
        en: In an annotation on each backend Service
        ja: 転送先の各Serviceのアノテーション
      why:
        en: A Service takes no part in the controller's TLS.
        ja: ServiceはコントローラーのTLS終端に関与しません。
    - wrong:
        en: In a volume mounted by each backend Pod
        ja: 転送先の各Podにマウントするボリューム
      why:
        en: The client's TLS connection ends at the proxy, before any backend.
        ja: クライアントのTLS接続は、Podの手前のプロキシで終端されます。

ingress-not-for-databases:
  source: https://kubernetes.io/docs/concepts/services-networking/ingress/#what-is-ingress
  ask:
    en: A PostgreSQL database has to be reachable from outside the cluster, on TCP port 5432. Which fits?
    ja: PostgreSQLに、クラスター外からTCPのポート5432で接続できるようにします。適切なのはどれですか。
  options:
    - right:
        en: A Service of type LoadBalancer for that port
        ja: そのポートを公開するLoadBalancerタイプのService
      why:
        en: It works at layer 4, so the protocol on top does not matter.
        ja: レイヤー4で動くので、上位のプロトコルを問いません。
    - wrong:
        en: An Ingress with a host rule for the database
        ja: データベース用のホストルールを持つIngress
      why:
        en: Ingress rules describe HTTP and HTTPS only.
        ja: Ingressのルールで表せるのはHTTPとHTTPSだけです。
    - wrong:
        en: An HTTPRoute whose backend is that port
        ja: そのポートを転送先にしたHTTPRoute
      why:
        en: PostgreSQL does not speak HTTP.
        ja: PostgreSQLのプロトコルはHTTPではありません。
    - wrong:
        en: A Service of type ExternalName
        ja: ExternalNameタイプのService
      why:
        en: That is a DNS alias for Pods to use, and lets nothing in.
        ja: Podが使うDNSの別名で、外からの入口にはなりません。

gateway-weighted-backends:
  source: https://kubernetes.io/docs/concepts/services-networking/gateway/#design-principles
  ask:
    en: An HTTPRoute has this rule. `stable` has two Pods and `next` has six. About what share of requests goes to `next`?
    ja: HTTPRouteに次のルールがあります。`stable`のPodは2つ、`next`は6つです。`next`に届くリクエストの割合はおよそどれくらいですか。
  code: |
    backendRefs:
      - {name: stable, port: 80, weight: 80}
      - {name: next, port: 80, weight: 20}
  options:
    - right:
        en: 20%, from the weights
        ja: 重みに従って20%
      why:
        en: The route chooses a Service by weight, however many Pods it has.
        ja: ルートはPodの数に関係なく、重みでServiceを選びます。
    - wrong:
        en: 75%, from the Pod counts
        ja: Podの数に従って75%
      why:
        en: That would be so if one Service selected all eight Pods.
        ja: 1つのServiceが8つのPodすべてを選ぶ場合の割合です。
    - wrong:
        en: 50%, as they take turns
        ja: 交互に送るので50%
      why:
        en: That needs equal weights.
        ja: 半々になるのは重みが等しい場合です。
    - wrong:
        en: 0%, until `stable` fails
        ja: '`stable`が落ちるまで0%'
      why:
        en: A weight is a share, and not an order of preference.
        ja: 重みは配分であって、優先順位ではありません。

ingress-nginx-retirement:
  source: https://kubernetes.io/blog/2025/11/11/ingress-nginx-retirement/
  ask:
    en: A colleague reads that ingress-nginx was retired in March 2026. What does that mean for a cluster that uses it?
    ja: ingress-nginxが2026年3月に終了したと同僚から聞きました。これを使っているクラスターはどうなりますか。
  options:
    - right:
        en: It keeps routing, with no more security fixes
        ja: 動き続けるが、セキュリティ修正は出ない
      why:
        en: Plan a move to another controller, or to the Gateway API.
        ja: 別のコントローラーかGateway APIへの移行を計画しましょう。
    - wrong:
        en: It loses the Ingress kind at its next upgrade
        ja: 次のアップグレードでIngressがなくなる
      why:
        en: One controller was retired. The API is stable, and stays.
        ja: 終了したのはコントローラーの1つで、APIは安定版として残ります。
    - wrong:
        en: It has its rules converted into HTTPRoutes for it
        ja: ルールが自動的にHTTPRouteへ変換される
      why:
        en: There are tools to help, but nothing migrates by itself.
        ja: 支援ツールはありますが、自動では移行されません。
    - wrong:
        en: It falls back to the built-in controller
        ja: 組み込みのコントローラーに切り替わる
      why:
        en: Kubernetes has no built-in Ingress controller.
        ja: Kubernetesに組み込みのIngressコントローラーはありません。

gateway-kinds-and-jobs:
  type: match
  source: https://kubernetes.io/docs/concepts/services-networking/gateway/#resource-model
  ask:
    en: Match each job with the kind that does it.
    ja: それぞれの役割を担うリソースを選んでください。
  options:
    - item:
        en: Names the controller behind a family of gateways
        ja: ゲートウェイを実装するコントローラーを示す
      match: GatewayClass
      why:
        en: The infrastructure provider supplies it.
        ja: インフラ提供者が用意します。
    - item:
        en: Listens on port 443 with a certificate
        ja: 証明書を使ってポート443で待ち受ける
      match: Gateway
      why:
        en: The cluster operator defines its listeners.
        ja: クラスター運用者がリスナーを定義します。
    - item:
        en: Sends requests with a given header to a backend
        ja: 特定のヘッダーを持つリクエストを転送先に送る
      match: HTTPRoute
      why:
        en: The application's team writes it, and attaches it to a Gateway.
        ja: アプリケーションのチームが書き、Gatewayに紐付けます。
    - item:
        en: Selects the Pods of that backend
        ja: その転送先のPodを選択する
      match: Service
      why:
        en: Routes point at Services, as Ingresses do.
        ja: Ingressと同じく、ルートの転送先はServiceです。

ingress-many-sites-one-address:
  exam: true
  source: https://kubernetes.io/docs/concepts/services-networking/ingress/#name-based-virtual-hosting
  ask:
    en: Six web applications with different host names are to share one external IP address on port 443. Which resource describes that?
    ja: ホスト名の異なる6つのWebアプリケーションで、1つの外部IPアドレスのポート443を共有します。これを記述するリソースはどれですか。
  options:
    - right: Ingress
      why:
        en: Its rules choose a Service by each request's host name.
        ja: リクエストのホスト名でServiceを選ぶルールを書けます。
    - wrong: NodePort Service
      why:
        en: It cannot tell host names apart, and leads to one set of Pods.
        ja: ホスト名を区別できず、転送先も1組のPodです。
    - wrong: NetworkPolicy
      why:
        en: It allows connections, and does not route them.
        ja: 接続を許可するリソースで、振り分けはしません。
    - wrong: EndpointSlice
      why:
        en: It lists the addresses behind one Service.
        ja: 1つのServiceの転送先アドレスの一覧です。

gateway-advantage:
  exam: true
  source: https://kubernetes.io/docs/concepts/services-networking/gateway/#design-principles
  ask:
    en: What does the Gateway API offer that the Ingress API does not?
    ja: Ingress APIにはなく、Gateway APIにはある特徴はどれですか。
  options:
    - right:
        en: Separate resources for operators and developers
        ja: 運用者と開発者でリソースが分かれている
      why:
        en: Gateways and routes can have different owners, in different namespaces.
        ja: Gatewayとルートを、別のNamespaceの別の担当者が管理できます。
    - wrong:
        en: Routing that needs no controller to be installed
        ja: コントローラーを導入せずに振り分けられる
      why:
        en: It needs a controller too, as well as its resource definitions.
        ja: コントローラーに加えて、リソースの定義も導入する必要があります。
    - wrong:
        en: Termination of TLS at the edge of the cluster
        ja: クラスターの入口でTLSを終端できる
      why:
        en: Both can do that.
        ja: どちらでもできます。
    - wrong:
        en: Choice of a backend by the path of a request
        ja: リクエストのパスで転送先を選べる
      why:
        en: That is one of the basic features of Ingress.
        ja: Ingressの基本機能の1つです。

ingress-choose-controller:
  exam: true
  source: https://kubernetes.io/docs/concepts/services-networking/ingress/#ingress-class
  ask:
    en: A cluster runs two Ingress controllers, one public and one internal. How does an Ingress say which should serve it?
    ja: クラスターで、公開用と内部用の2つのIngressコントローラーが動いています。Ingressはどのようにして担当を指定しますか。
  options:
    - right:
        en: By giving a class in its `ingressClassName` field
        ja: '`ingressClassName`に書く'
      why:
        en: The IngressClass of that name identifies the controller.
        ja: その名前のIngressClassがコントローラーを示します。
    - wrong:
        en: By being created in that controller's namespace
        ja: コントローラーと同じNamespaceに作成する
      why:
        en: An Ingress lives with its Services, and controllers usually watch every namespace.
        ja: IngressはServiceと同じNamespaceに置きます。コントローラーは通常、全Namespaceを監視します。
    - wrong:
        en: By giving a label selector in `spec.selector`
        ja: '`spec.selector`にラベルセレクターを書く'
      why:
        en: An Ingress has no selector.
        ja: Ingressにセレクターはありません。
    - wrong:
        en: By naming the controller in `parentRefs`
        ja: '`parentRefs`にコントローラー名を書く'
      why:
        en: That is how a Gateway API route attaches to a Gateway.
        ja: Gateway APIのルートをGatewayに紐付けるフィールドです。
