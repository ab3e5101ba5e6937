category: resource
lesson: ingress-and-gateway

cards:
  ingress:
    name: Ingress
    summary:
      en: Rules that route HTTP and HTTPS requests from outside the cluster to Services, by host and path. An Ingress controller has to carry them out.
      ja: クラスター外からのHTTPやHTTPSのリクエストを、ホストとパスでServiceに振り分けるルールです。動作にはIngressコントローラーが必要です。
    aliases: [ingress controller, イングレス, Ingressコントローラー]
    source: https://kubernetes.io/docs/concepts/services-networking/ingress/
    api_version: networking.k8s.io/v1
    scope: namespaced
    short_name: ing
    manifest: |
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: web
      spec:
        defaultBackend:
          service:
            name: web
            port:
              number: 80

  ingress-class:
    name: IngressClass
    summary:
      en: A name for an Ingress controller, which an Ingress selects with `ingressClassName`.
      ja: Ingressコントローラーに名前を付けるリソースです。Ingressは`ingressClassName`でこれを選びます。
    source: https://kubernetes.io/docs/concepts/services-networking/ingress/#ingress-class
    api_version: networking.k8s.io/v1
    scope: cluster
    manifest: |
      apiVersion: networking.k8s.io/v1
      kind: IngressClass
      metadata:
        name: public
      spec:
        controller: example.com/ingress-controller

  gateway-api:
    category: concept
    name: Gateway API
    summary:
      en: The successor to Ingress, installed as custom resources. It divides routing among GatewayClass, Gateway and routes such as HTTPRoute, so that different teams can own each.
      ja: カスタムリソースとして導入する、Ingressの後継のAPIです。設定をGatewayClass、Gateway、HTTPRouteなどのルートに分け、別々のチームが管理できるようにします。
    aliases: [gateway, GatewayClass, HTTPRoute, GRPCRoute, ゲートウェイ]
    source: https://kubernetes.io/docs/concepts/services-networking/gateway/
