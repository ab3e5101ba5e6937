category: concept
lesson: debugging-running-pods

cards:
  ephemeral-container:
    name: {en: ephemeral container, ja: エフェメラルコンテナ}
    summary:
      en: A temporary container that `kubectl debug` adds to a running Pod, to bring in tools that its images lack. It is never restarted, and cannot be removed.
      ja: イメージにないツールを持ち込むために、`kubectl debug`で実行中のPodへ追加する一時的なコンテナです。再起動されることはなく、削除もできません。
    aliases: [kubectl debug, debug container, デバッグコンテナ]
    source: https://kubernetes.io/docs/concepts/workloads/pods/ephemeral-containers/
