category: probe
lesson: probes

labels:
  asks: {en: Asks, ja: 確かめること}
  runs: {en: Runs, ja: 実行される期間}
  failure: {en: When it keeps failing, ja: 失敗が続くと}

cards:
  liveness-probe:
    name: {en: Liveness probe, ja: Liveness Probe}
    summary:
      en: A repeated check by the kubelet that a container still works. After enough failures in a row, the container is killed and restarted.
      ja: コンテナが正常に動いているかをkubeletが繰り返し確かめる検査です。規定の回数続けて失敗すると、コンテナは停止され、再起動されます。
    aliases: [livenessProbe, health check, ヘルスチェック]
    source: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
    facts:
      asks: {en: "Is it still working?", ja: まだ動作しているか}
      runs: {en: From start-up onwards, ja: 起動後ずっと}
      failure: {en: The container is restarted, ja: コンテナが再起動される}

  readiness-probe:
    name: {en: Readiness probe, ja: Readiness Probe}
    summary:
      en: A repeated check by the kubelet that a container can take requests. While it fails, Services send the Pod no new traffic, and nothing is restarted.
      ja: コンテナがリクエストを受けられるかをkubeletが繰り返し確かめる検査です。失敗している間はServiceから新しい通信が届きませんが、再起動はされません。
    aliases: [readinessProbe, ready, 準備完了]
    source: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/#define-readiness-probes
    facts:
      asks: {en: "Can it take requests now?", ja: 今リクエストを受けられるか}
      runs: {en: From start-up onwards, ja: 起動後ずっと}
      failure: {en: Services stop sending traffic, ja: Serviceからの通信が止まる}

  startup-probe:
    name: {en: Startup probe, ja: Startup Probe}
    summary:
      en: A check that a container has finished starting. Liveness and readiness probes wait until it has passed once.
      ja: コンテナの起動が完了したかを確かめる検査です。これが一度成功するまで、Liveness ProbeとReadiness Probeは始まりません。
    aliases: [startupProbe]
    source: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/#define-startup-probes
    facts:
      asks: {en: "Has it finished starting?", ja: 起動が完了したか}
      runs: {en: Until it first passes, ja: 最初に成功するまで}
      failure: {en: The container is restarted, ja: コンテナが再起動される}
