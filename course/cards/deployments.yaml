category: resource
lesson: deployments

cards:
  deployment:
    name: Deployment
    summary:
      en: Runs interchangeable Pods and rolls them out to a new template, or back, by managing one [[replica-set]] for each version.
      ja: 互いに代わりのきくPodを動かすリソースです。バージョンごとの[[replica-set]]を管理して、ロールアウトやロールバックを行います。
    aliases: [rollout, rolling update, rollback, maxSurge, maxUnavailable, ローリングアップデート, ロールバック]
    source: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
    api_version: apps/v1
    scope: namespaced
    short_name: deploy
    manifest: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
              - name: nginx
                image: nginx:1.27
    facts:
      runs: {en: A number of identical Pods, ja: 同じPodを指定した数だけ}
      names: {en: Random, ja: ランダム}
      typical: {en: Web servers and APIs, ja: WebサーバーやAPI}

labels:
  runs: {en: Runs, ja: 動かすもの}
  names: {en: Pod names, ja: Podの名前}
  typical: {en: Typical use, ja: 主な用途}
