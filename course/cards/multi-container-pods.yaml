category: concept
lesson: multi-container-pods

labels:
  written: {en: Written as, ja: 書き方}
  runs: {en: Runs, ja: 動く期間}
  wait: {en: The app waits until it has, ja: アプリケーションが待つのは}
  probes: {en: Can have probes, ja: Probe}

cards:
  init-container:
    name: {en: Init container, ja: Initコンテナ}
    summary:
      en: A container that must run to success before a Pod's app containers start. Several run one at a time, in order.
      ja: Podのアプリケーションコンテナより前に動き、成功して終わる必要があるコンテナです。複数あれば、順に1つずつ実行されます。
    aliases: [initContainers, 初期化コンテナ]
    source: https://kubernetes.io/docs/concepts/workloads/pods/init-containers/
    facts:
      written: {en: An entry in `initContainers`, ja: "`initContainers`の要素"}
      runs: {en: Before the app, ja: アプリケーションの起動前}
      wait: {en: Exited with 0, ja: 正常に終了するまで}
      probes: {en: "No", ja: 使えない}

  sidecar:
    name: {en: Sidecar, ja: サイドカー}
    summary:
      en: A helper container that runs beside the app in the same Pod, such as a log shipper or a proxy. A native one starts before the app and stops after it.
      ja: ログ転送やプロキシなど、同じPodでアプリケーションと並んで動く補助のコンテナです。ネイティブのものは先に起動し、後で停止します。
    aliases: [sidecar container, ambassador, adapter, アンバサダー, アダプター]
    source: https://kubernetes.io/docs/concepts/workloads/pods/sidecar-containers/
    facts:
      written: {en: "An entry in `initContainers` with `restartPolicy: Always`", ja: "`restartPolicy: Always`を付けた`initContainers`の要素"}
      runs: {en: For the Pod's whole life, ja: Podが動いている間ずっと}
      wait: {en: Started, ja: 起動するまで}
      probes: {en: "Yes", ja: 使える}
