category: concept
lesson: release-strategies

cards:
  blue-green-release:
    name: {en: blue/green release, ja: ブルーグリーンリリース}
    summary:
      en: Running the new version at full size beside the old one, and then switching all traffic to it at once. Switching back is just as quick.
      ja: 旧バージョンの隣に新バージョンを同じ規模で用意し、全トラフィックを一度に切り替える方法です。戻すのも切り替え1回で済みます。
    aliases: [blue-green deployment, ブルーグリーンデプロイメント]
    source: https://glossary.cncf.io/blue-green-deployment/

  canary-release:
    name: {en: canary release, ja: カナリアリリース}
    summary:
      en: Sending a small share of real traffic to a new version, and raising the share while its metrics stay good.
      ja: 本物のトラフィックの一部を新バージョンに流し、メトリクスに問題がなければ割合を増やしていく方法です。
    aliases: [canary deployment, カナリアデプロイメント]
    source: https://glossary.cncf.io/canary-deployment/

  argo-rollouts:
    category: project
    name: Argo Rollouts
    summary:
      en: A controller for progressive delivery. Its Rollout takes the place of a Deployment, runs canary or blue/green releases, and aborts them when metrics look bad.
      ja: プログレッシブデリバリーのためのコントローラーです。Deploymentの代わりとなるRolloutでカナリアやブルーグリーンのリリースを進め、メトリクスが悪ければ中止します。
    aliases: [progressive delivery, プログレッシブデリバリー]
    source: https://argo-rollouts.readthedocs.io/en/stable/
