category: resource
lesson: daemonsets

labels:
  runs: {en: Runs, ja: 動かすもの}
  names: {en: Pod names, ja: Podの名前}
  typical: {en: Typical use, ja: 主な用途}

cards:
  daemon-set:
    name: DaemonSet
    summary:
      en: Runs one copy of a Pod on every eligible node, adding and removing Pods as nodes come and go.
      ja: 対象となるすべてのノードでPodを1つずつ動かすリソースです。ノードの増減に合わせてPodも増減します。
    source: https://kubernetes.io/docs/concepts/workloads/controllers/daemonset/
    api_version: apps/v1
    scope: namespaced
    short_name: ds
    manifest: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata:
        name: agent
      spec:
        selector:
          matchLabels: {app: agent}
        template:
          metadata:
            labels: {app: agent}
          spec:
            containers:
              - name: agent
                image: busybox:1.36
                command: [sleep, "86400"]
    facts:
      runs: {en: One Pod on each node, ja: 各ノードにPodを1つ}
      names: {en: Random, ja: ランダム}
      typical: {en: "Log, monitoring and network agents", ja: ログ、監視、ネットワークのエージェント}

  controller-revision:
    name: ControllerRevision
    summary:
      en: A saved version of a DaemonSet's or StatefulSet's Pod template, which its controller keeps for updates and rollbacks.
      ja: DaemonSetやStatefulSetのPodテンプレートを、バージョンごとに保存したものです。コントローラーが更新やロールバックに使います。
    source: https://kubernetes.io/docs/tasks/manage-daemon/rollback-daemon-set/
    api_version: apps/v1
    scope: namespaced
    manifest: |
      apiVersion: apps/v1
      kind: ControllerRevision
      metadata:
        name: agent-1
      revision: 1
      data:
        spec: {}
