category: project
lesson: service-mesh

labels:
  mesh-proxy: {en: Proxy, ja: プロキシ}
  mesh-layout: {en: Where proxies run, ja: プロキシの配置}
  mesh-aim: {en: Aims for, ja: 重視する点}
  mesh-graduated: {en: Graduated in the CNCF, ja: CNCFのGraduatedになった年}

cards:
  service-mesh:
    category: concept
    name: {en: service mesh, ja: サービスメッシュ}
    summary:
      en: A layer of proxies, with a control plane, that adds mutual TLS, traffic control and telemetry to calls between services without changes to their code.
      ja: プロキシ群とそのコントロールプレーンによって、コードを変えずにサービス間の通信へ相互TLS、トラフィック制御、テレメトリーを加える仕組みです。
    aliases: [mesh, mTLS, mutual TLS, circuit breaker, 相互TLS, サーキットブレーカー]
    source: https://glossary.cncf.io/service-mesh/

  istio:
    name: Istio
    summary:
      en: A service mesh with a wide range of features, which runs [[envoy]] as a sidecar or, in ambient mode, works without sidecars.
      ja: 多機能なサービスメッシュです。[[envoy]]をサイドカーとして動かすほか、サイドカーを使わないアンビエントモードもあります。
    aliases: [istiod, ambient, ztunnel, イスティオ]
    source: https://istio.io/latest/docs/overview/what-is-istio/
    facts:
      mesh-proxy: {en: "Envoy, and ztunnel in ambient mode", ja: Envoy(アンビエントモードではztunnelも)}
      mesh-layout: {en: "In each Pod, or on each node", ja: Podごと、またはノードごと}
      mesh-aim: {en: A wide range of features, ja: 機能の豊富さ}
      mesh-graduated: "2023"

  linkerd:
    name: Linkerd
    summary:
      en: A service mesh that aims to be small and simple, with a proxy of its own written in Rust.
      ja: 軽さとシンプルさを重視するサービスメッシュで、Rust製の独自プロキシを使います。
    aliases: [conduit]
    source: https://linkerd.io/2/overview/
    facts:
      mesh-proxy: {en: "Its own, written in Rust", ja: Rust製の独自プロキシ}
      mesh-layout: {en: In each Pod, ja: Podごと}
      mesh-aim: {en: Simplicity and low overhead, ja: シンプルさと軽さ}
      mesh-graduated: "2021"

  envoy:
    name: Envoy
    summary:
      en: A proxy that is configured through APIs while it runs, and is the data plane of Istio and of many gateways. It graduated in the CNCF in 2018.
      ja: 稼働中にAPI経由で設定を変更できるプロキシで、Istioや多くのゲートウェイのデータプレーンです。2018年にCNCFのGraduatedになりました。
    aliases: [envoy proxy, エンボイ]
    source: https://www.envoyproxy.io/docs/envoy/latest/intro/what_is_envoy
