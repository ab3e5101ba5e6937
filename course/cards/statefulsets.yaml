category: resource
lesson: statefulsets

labels:
  runs: {en: Runs, ja: 動かすもの}
  names: {en: Pod names, ja: Podの名前}
  typical: {en: Typical use, ja: 主な用途}

cards:
  stateful-set:
    name: StatefulSet
    summary:
      en: Runs numbered Pods that each keep their name, DNS name and storage when they are replaced.
      ja: 番号付きのPodを動かすリソースです。各Podは、作り直されても名前、DNS名、ストレージを引き継ぎます。
    aliases: [volumeClaimTemplates, ordinal, ステートフル]
    source: https://kubernetes.io/docs/concepts/workloads/controllers/statefulset/
    api_version: apps/v1
    scope: namespaced
    short_name: sts
    manifest: |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: db
      spec:
        serviceName: db
        selector:
          matchLabels: {app: db}
        template:
          metadata:
            labels: {app: db}
          spec:
            containers:
              - name: redis
                image: redis:7.4
    facts:
      runs: {en: Pods with identities of their own, ja: それぞれ固有の識別子を持つPod}
      names: {en: Numbered and stable, ja: 連番で固定}
      typical: {en: Databases and message brokers, ja: データベースやメッセージブローカー}
