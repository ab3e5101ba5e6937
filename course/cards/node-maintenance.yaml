lesson: node-maintenance
category: resource
cards:
  pod-disruption-budget:
    name: PodDisruptionBudget
    summary:
      en: A limit on how many of an application's Pods may be down before voluntary evictions, such as a drain's, are refused.
      ja: アプリケーションのPodが同時に停止してよい数を定めます。それを超えるdrainなどの自発的な退避は拒否されます。
    aliases: [drain, cordon, minAvailable, ドレイン]
    source: https://kubernetes.io/docs/concepts/workloads/pods/disruptions/
    api_version: policy/v1
    scope: namespaced
    short_name: pdb
    manifest: |
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata:
        name: web
      spec:
        maxUnavailable: 1
        selector:
          matchLabels: {app: web}

  static-pod:
    category: concept
    name: {en: Static Pod, ja: static Pod}
    summary:
      en: A Pod that a kubelet runs from a manifest file on its own node. The API server holds only a mirror of it.
      ja: kubeletが、自分のノード上のマニフェストファイルから実行するPodです。APIサーバーにあるのは、その写しのミラーPodです。
    aliases: [mirror pod, ミラーPod, 静的Pod]
    source: https://kubernetes.io/docs/tasks/configure-pod-container/static-pod/
