category: resource
lesson: priority-and-devices
cards:
  priority-class:
    name: PriorityClass
    summary:
      en: A name for a priority number. Pods with a higher number are scheduled first, and may preempt those with a lower one.
      ja: 優先度の数値に名前を付けるリソースです。値の大きいPodは先に配置され、値の小さいPodをプリエンプトできます。
    aliases: [preemption, priorityClassName, プリエンプション, 優先度]
    source: https://kubernetes.io/docs/concepts/scheduling-eviction/pod-priority-preemption/
    api_version: scheduling.k8s.io/v1
    scope: cluster
    short_name: pc
    manifest: |
      apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      metadata:
        name: customer-facing
      value: 1000

  device-class:
    name: DeviceClass
    summary:
      en: A category of device, such as one vendor's GPUs, from which a [[resource-claim]] can ask.
      ja: 特定のベンダーのGPUなど、[[resource-claim]]で要求できるデバイスの分類です。
    aliases: [dra]
    source: https://kubernetes.io/docs/concepts/scheduling-eviction/dynamic-resource-allocation/
    api_version: resource.k8s.io/v1
    scope: cluster
    manifest: |
      apiVersion: resource.k8s.io/v1
      kind: DeviceClass
      metadata:
        name: gpu.example.com
      spec:
        selectors:
          - cel:
              expression: device.driver == "gpu.example.com"

  resource-claim:
    name: ResourceClaim
    summary:
      en: A request for devices of some class and properties. Pods that name the same claim share what is allocated to it.
      ja: クラスや属性を指定したデバイスの要求です。同じResourceClaimを参照するPodは、割り当てられたデバイスを共有します。
    aliases: [dra, dynamic resource allocation, gpu, 動的リソース割り当て]
    source: https://kubernetes.io/docs/concepts/scheduling-eviction/dynamic-resource-allocation/
    api_version: resource.k8s.io/v1
    scope: namespaced
    manifest: |
      apiVersion: resource.k8s.io/v1
      kind: ResourceClaim
      metadata:
        name: shared-gpu
      spec:
        devices:
          requests:
            - name: gpu
              exactly:
                deviceClassName: gpu.example.com

  resource-claim-template:
    name: ResourceClaimTemplate
    summary:
      en: A pattern from which Kubernetes makes a separate [[resource-claim]] for each Pod, and deletes it with that Pod.
      ja: Podごとに専用の[[resource-claim]]を作るためのひな形です。作られたものはPodと一緒に削除されます。
    aliases: [dra]
    source: https://kubernetes.io/docs/concepts/scheduling-eviction/dynamic-resource-allocation/
    api_version: resource.k8s.io/v1
    scope: namespaced
    manifest: |
      apiVersion: resource.k8s.io/v1
      kind: ResourceClaimTemplate
      metadata:
        name: one-gpu
      spec:
        spec:
          devices:
            requests:
              - name: gpu
                exactly:
                  deviceClassName: gpu.example.com

  resource-slice:
    name: ResourceSlice
    summary:
      en: A driver's list of the devices that it offers, with their attributes and the nodes that can reach them.
      ja: ドライバーが公開するデバイスの一覧です。デバイスの属性と、どのノードから使えるかを示します。
    aliases: [dra]
    source: https://kubernetes.io/docs/concepts/scheduling-eviction/dynamic-resource-allocation/
    api_version: resource.k8s.io/v1
    scope: cluster
    manifest: |
      apiVersion: resource.k8s.io/v1
      kind: ResourceSlice
      metadata:
        name: worker-1-gpus
      spec:
        driver: gpu.example.com
        nodeName: worker-1
        pool: {name: worker-1, generation: 1, resourceSliceCount: 1}
        devices:
          - name: gpu-0
