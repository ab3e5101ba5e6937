category: concept
lesson: requests-and-scheduling
labels:
  used-by: {en: Acted on by, ja: 使うもの}
  exceeding: {en: Going above it, ja: 超えた場合}
cards:
  resource-request:
    name: {en: Resource request, ja: リソース要求(requests)}
    summary:
      en: The amount of a resource, such as CPU or memory, that the scheduler books on a node for a container.
      ja: スケジューラーがコンテナのためにノード上で予約する、CPUやメモリなどの量です。
    aliases: [requests, millicores, ミリコア]
    source: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
    facts:
      used-by: {en: "The scheduler, when it places the Pod", ja: Podを配置するときのスケジューラー}
      exceeding: {en: Allowed while the node has some to spare, ja: ノードに余裕があれば使える}

  resource-limit:
    name: {en: Resource limit, ja: リソース制限(limits)}
    summary:
      en: The most of a resource that a container may use. A CPU limit is enforced by throttling, and a memory limit by killing.
      ja: コンテナが使えるリソースの上限です。CPUはスロットリングで、メモリは強制終了で制限されます。
    aliases: [limits, throttling, スロットリング]
    source: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
    facts:
      used-by: {en: "The kernel, while the container runs", ja: コンテナを実行中のカーネル}
      exceeding: {en: "Throttled for CPU, killed for memory", ja: CPUは減速、メモリは強制終了}
