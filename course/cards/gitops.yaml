category: project
lesson: gitops

labels:
  resources: {en: Main resources, ja: 主なリソース}
  shape: {en: Shape, ja: 構成}
  rollouts: {en: Sibling for canaries, ja: カナリア用の関連ツール}

cards:
  gitops:
    category: concept
    name: GitOps
    summary:
      en: Running a system from a declarative, versioned desired state, which agents pull automatically and reconcile continuously.
      ja: 宣言的に書いてバージョン管理した望ましい状態を、エージェントが自動的にプルし、継続的に調整する運用方法です。
    aliases: [OpenGitOps, drift, ドリフト]
    source: https://opengitops.dev/

  argo-cd:
    name: Argo CD
    summary:
      en: A GitOps controller with a web interface, which syncs each Application from a repository to a cluster. Part of Argo, which graduated in the CNCF in 2022.
      ja: Applicationごとにリポジトリの内容をクラスターへ同期する、Web UI付きのGitOpsコントローラーです。2022年にCNCFのGraduatedになったArgoの一部です。
    aliases: [argocd]
    source: https://argo-cd.readthedocs.io/en/stable/
    facts:
      resources: Application, ApplicationSet
      shape: {en: One product with a web interface, ja: Web UIを備えた一体型}
      rollouts: Argo Rollouts

  flux:
    name: Flux
    summary:
      en: A set of GitOps controllers that keep a cluster in step with Git and other sources. It graduated in the CNCF in 2022.
      ja: クラスターをGitなどの取得元と一致させ続けるGitOpsコントローラー群です。2022年にCNCFのGraduatedになりました。
    aliases: [fluxcd, GitOps Toolkit]
    source: https://fluxcd.io/flux/concepts/
    facts:
      resources: GitRepository, Kustomization, HelmRelease
      shape: {en: A toolkit of controllers, ja: コントローラーのツールキット}
      rollouts: Flagger
