category: project
lesson: helm

cards:
  helm:
    name: Helm
    summary:
      en: The package manager for Kubernetes. It renders a chart's templates with your values, and installs the result as a release that can be upgraded and rolled back.
      ja: Kubernetesのパッケージマネージャーです。チャートのテンプレートにvaluesを埋め込み、アップグレードやロールバックができるリリースとしてインストールします。
    body:
      en: It graduated in the CNCF in 2020. Since Helm 3 it is only a client, with no Tiller in the cluster.
      ja: 2020年にCNCFのGraduatedになりました。Helm 3以降はクライアントだけで動き、クラスター内のTillerは不要です。
    aliases: [chart, values.yaml, tiller, チャート]
    source: https://helm.sh/docs/intro/using_helm/
