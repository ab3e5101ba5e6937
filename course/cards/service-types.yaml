category: service-type
lesson: service-types

labels:
  reached-from: {en: Reached from, ja: 接続できる場所}
  has-cluster-ip: {en: Cluster IP, ja: クラスターIP}
  typical-use: {en: Typical use, ja: 主な用途}

cards:
  service:
    category: resource
    name: Service
    summary:
      en: A stable name and address for a changing set of Pods, which it usually finds by a label selector.
      ja: 入れ替わるPodの集まりに、変わらない名前とアドレスを与えるリソースです。Podは通常、ラベルセレクターで選びます。
    aliases: [サービス]
    source: https://kubernetes.io/docs/concepts/services-networking/service/
    api_version: v1
    scope: namespaced
    short_name: svc
    manifest: |
      apiVersion: v1
      kind: Service
      metadata:
        name: web
      spec:
        selector:
          app: web
        ports:
          - port: 80

  cluster-ip:
    name: ClusterIP
    summary:
      en: The default type of Service, with a virtual IP address that works inside the cluster.
      ja: Serviceのデフォルトのタイプで、クラスター内で使える仮想IPアドレスを持ちます。
    aliases: [cluster ip, クラスターIP]
    source: https://kubernetes.io/docs/concepts/services-networking/service/#type-clusterip
    facts:
      reached-from: {en: Inside the cluster, ja: クラスター内}
      has-cluster-ip: {en: "Yes, unless headless", ja: あり(Headlessを除く)}
      typical-use: {en: Calls between workloads, ja: ワークロード間の通信}

  node-port:
    name: NodePort
    summary:
      en: A type of Service that also opens one port, by default from 30000 to 32767, on every node.
      ja: クラスターIPに加えて、すべてのノードで同じポート(デフォルトでは30000〜32767)を開くServiceのタイプです。
    aliases: [node port, ノードポート]
    source: https://kubernetes.io/docs/concepts/services-networking/service/#type-nodeport
    facts:
      reached-from: {en: Wherever a node can be reached, ja: ノードに届く場所}
      has-cluster-ip: {en: "Yes", ja: あり}
      typical-use: {en: "Tests, or a load balancer of your own", ja: 動作確認や、自前のロードバランサーとの接続}

  load-balancer:
    name: LoadBalancer
    summary:
      en: A type of Service that asks a cloud provider or an add-on for a load balancer with an external address. By default it has node ports too.
      ja: 外部アドレスを持つロードバランサーを、クラウドやアドオンに要求するServiceのタイプです。デフォルトではノードポートも割り当てられます。
    aliases: [load balancer, lb, ロードバランサー]
    source: https://kubernetes.io/docs/concepts/services-networking/service/#loadbalancer
    facts:
      reached-from: {en: Wherever the load balancer can be reached, ja: ロードバランサーに届く場所}
      has-cluster-ip: {en: "Yes", ja: あり}
      typical-use: {en: Publishing a TCP or UDP service, ja: TCPやUDPのサービスの公開}

  external-name:
    name: ExternalName
    summary:
      en: A type of Service that is just a DNS alias, a CNAME record, for another host name. Nothing is proxied.
      ja: 別のホスト名を指すDNSの別名(CNAMEレコード)になるServiceのタイプです。通信の転送は行いません。
    aliases: [external name, CNAME]
    source: https://kubernetes.io/docs/concepts/services-networking/service/#externalname
    facts:
      reached-from: {en: Pods that use the cluster's DNS, ja: クラスターのDNSを使うPod}
      has-cluster-ip: {en: "No", ja: なし}
      typical-use: {en: A local name for an outside service, ja: 外部サービスに内部向けの名前を付ける}

  headless-service:
    category: concept
    name: {en: headless Service, ja: Headless Service}
    summary:
      en: "A Service with `clusterIP: None`. It has no virtual address, and its DNS name resolves to the addresses of its ready Pods."
      ja: "`clusterIP: None`を指定したServiceです。仮想アドレスを持たず、DNS名を引くとReadyなPodのアドレスが返ります。"
    aliases: [headless, ヘッドレス]
    source: https://kubernetes.io/docs/concepts/services-networking/service/#headless-services

  endpoint-slice:
    category: resource
    name: EndpointSlice
    summary:
      en: Part of the list of addresses behind a Service, with the readiness of each. A controller keeps it up to date, and kube-proxy reads it.
      ja: Serviceの転送先アドレスと、それぞれがReadyかどうかを分割して保持するリソースです。コントローラーが更新し、kube-proxyが参照します。
    source: https://kubernetes.io/docs/concepts/services-networking/endpoint-slices/
    api_version: discovery.k8s.io/v1
    scope: namespaced
    manifest: |
      apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: db-1
        labels:
          kubernetes.io/service-name: db
      addressType: IPv4
      ports:
        - port: 5432
      endpoints:
        - addresses: [192.0.2.10]

  endpoints:
    category: resource
    name: Endpoints
    summary:
      en: The older list of a Service's addresses, held in one object. It was deprecated in Kubernetes 1.33 in favour of [[endpoint-slice]].
      ja: Serviceの転送先を1つのオブジェクトにまとめる旧来のリソースです。Kubernetes 1.33で非推奨になり、後継は[[endpoint-slice]]です。
    aliases: [エンドポイント]
    source: https://kubernetes.io/docs/concepts/services-networking/service/#endpoints
    api_version: v1
    scope: namespaced
    short_name: ep
    manifest: |
      apiVersion: v1
      kind: Endpoints
      metadata:
        name: db
      subsets:
        - addresses:
            - ip: 192.0.2.10
          ports:
            - port: 5432

  service-cidr:
    category: resource
    name: ServiceCIDR
    summary:
      en: A range from which Services get their cluster IPs. Creating another gives the cluster more addresses.
      ja: ServiceのクラスターIPを割り当てるアドレス範囲です。追加で作成すると、使えるアドレスを増やせます。
    source: https://kubernetes.io/docs/tasks/network/extend-service-ip-ranges/
    api_version: networking.k8s.io/v1
    scope: cluster
    manifest: |
      apiVersion: networking.k8s.io/v1
      kind: ServiceCIDR
      metadata:
        name: extra
      spec:
        cidrs: [10.112.0.0/24]

  ip-address:
    category: resource
    name: IPAddress
    summary:
      en: The record that one IP address is taken, and by what. The API server makes one for each cluster IP.
      ja: あるIPアドレスが何に割り当て済みかを記録するリソースです。APIサーバーがクラスターIPごとに作成します。
    source: https://kubernetes.io/docs/reference/networking/virtual-ips/#ip-address-objects
    api_version: networking.k8s.io/v1
    scope: cluster
    short_name: ip
    manifest: |
      apiVersion: networking.k8s.io/v1
      kind: IPAddress
      metadata:
        name: 10.96.0.50
      spec:
        parentRef:
          resource: services
          namespace: default
          name: web
