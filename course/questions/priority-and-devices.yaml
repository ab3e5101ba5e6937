priority-who-is-preempted:
  source: https://kubernetes.io/docs/concepts/scheduling-eviction/pod-priority-preemption/
  ask:
    en: A Pod of priority 500 fits on the cluster's one node only if another Pod leaves. Removing any one of these would do. Which is preempted?
    ja: 優先度500のPodは、唯一のノードから別のPodが1つ消えれば配置できます。次のどれを取り除いても足ります。プリエンプトされるのはどれですか。
  syntax: text
  code: |
    POD      PRIORITY   QOS          AGE
    ledger   100        Guaranteed   9d
    search   500        Burstable    2m
    mailer   800        Burstable    5h
  options:
    - right:
        en: "`ledger`, although it is Guaranteed"
        ja: Guaranteedの`ledger`
      why:
        en: It is the one Pod that ranks below the newcomer. Its QoS class is no defence.
        ja: 新しいPodより優先度が低いのはこれだけです。QoSクラスでは防げません。
    - wrong:
        en: "`search`, which started last"
        ja: 最後に起動した`search`
      why:
        en: A Pod cannot preempt one of equal priority.
        ja: 同じ優先度のPodはプリエンプトできません。
    - wrong:
        en: "`mailer`, as the older Burstable Pod"
        ja: Burstableのうち古いほうの`mailer`
      why:
        en: It outranks the newcomer, so it cannot be a victim.
        ja: 新しいPodより優先度が高いので、対象になりません。
    - wrong:
        en: No Pod, since Guaranteed ones are exempt
        ja: Guaranteedは対象外なので該当なし
      why:
        en: The scheduler does not consider QoS classes when it preempts.
        ja: プリエンプションでは、QoSクラスは考慮されません。

priority-never-preempts:
  source: https://kubernetes.io/docs/concepts/scheduling-eviction/pod-priority-preemption/#non-preempting-priority-class
  ask:
    en: The cluster is full of priority-0 Pods, and more are waiting. What does a new Pod gain from this class?
    ja: クラスターは優先度0のPodで満員で、待機中のPodもあります。新しいPodにこのクラスを指定すると、何が得られますか。
  code: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: urgent-batch}
    value: 5000
    preemptionPolicy: Never
  options:
    - right:
        en: An earlier turn in the queue when room appears
        ja: 空きができたときに、先に配置を試みてもらえる
      why:
        en: It is sorted ahead of lower priorities, but removes nobody.
        ja: キューでは優先されますが、ほかのPodは追い出しません。
    - wrong:
        en: Immunity from being preempted
        ja: プリエンプトされなくなる
      why:
        en: The policy is about what this Pod does to others. A higher priority can still preempt it.
        ja: これは他者を追い出すかどうかの設定です。より優先度の高いPodには追い出されます。
    - wrong:
        en: Room at once, made by evicting others
        ja: ほかを退避させて即座に配置される
      why:
        en: That is the default policy, `PreemptLowerPriority`.
        ja: それはデフォルトの`PreemptLowerPriority`の動作です。
    - wrong:
        en: A larger share of CPU time once it runs
        ja: 起動後にCPU時間が多く配分される
      why:
        en: CPU time is shared by requests, and not by priority.
        ja: CPU時間の配分を決めるのは、優先度ではなくrequestsです。

priority-silent-pending:
  source: https://kubernetes.io/docs/tasks/extend-kubernetes/configure-multiple-schedulers/
  ask:
    en: A Pod created ten minutes ago is Pending, has no node, and has no events. Other Pods start normally. Which mistake in its spec fits?
    ja: 10分前に作成したPodが、ノード未定のままPendingで、イベントもありません。ほかのPodは正常に起動します。specの誤りとして考えられるのはどれですか。
  options:
    - right:
        en: A misspelt `schedulerName`
        ja: "`schedulerName`のつづりの誤り"
      why:
        en: No scheduler claims the Pod, so none reports on it.
        ja: 担当するスケジューラーがいないため、何も報告されません。
    - wrong:
        en: A misspelt `priorityClassName`
        ja: "`priorityClassName`のつづりの誤り"
      why:
        en: An unknown class is refused at admission, so there would be no Pod.
        ja: 存在しないクラスは作成時に拒否されるので、Pod自体ができません。
    - wrong:
        en: A misspelt label in `nodeSelector`
        ja: "`nodeSelector`のラベルのつづりの誤り"
      why:
        en: The scheduler would try, and leave a `FailedScheduling` event.
        ja: スケジューラーが配置を試み、`FailedScheduling`イベントを残します。
    - wrong:
        en: A misspelt image name
        ja: イメージ名のつづりの誤り
      why:
        en: The Pod would get a node, and then report failed pulls.
        ja: ノードは決まり、その後にイメージの取得失敗が報告されます。

priority-valid-gpu-request:
  source: https://kubernetes.io/docs/tasks/manage-gpus/scheduling-gpus/
  ask:
    en: Which `resources` setting for the extended resource `amd.com/gpu` does the API server accept?
    ja: 拡張リソース`amd.com/gpu`の`resources`の指定で、APIサーバーが受理するのはどれですか。
  options:
    - right:
        en: A limit of 2, with no request
        ja: limitsが2で、requestsは省略
      why:
        en: The limit is a whole number, and is copied to the request.
        ja: limitsは整数で、その値がrequestsにコピーされます。
    - wrong:
        en: A request of 2, with no limit
        ja: requestsが2で、limitsは省略
      why:
        en: A resource that cannot be overcommitted needs a limit.
        ja: オーバーコミットできないリソースには、limitsが必要です。
    - wrong:
        en: A request of 1, with a limit of 2
        ja: requestsが1で、limitsが2
      why:
        en: Devices do not burst, so the two have to be equal.
        ja: デバイスはバーストできないので、両者は同じ値にします。
    - wrong:
        en: A request and a limit of 0.5
        ja: requestsもlimitsも0.5
      why:
        en: Extended resources are counted in whole numbers.
        ja: 拡張リソースは整数で指定します。

priority-gpu-by-attribute:
  source: https://kubernetes.io/docs/concepts/scheduling-eviction/dynamic-resource-allocation/
  ask:
    en: Your nodes hold a mix of GPU models, and a DRA driver is installed. Your job needs one with at least 40Gi of memory. Where do you state that need?
    ja: ノードには複数の型のGPUが混在し、DRAドライバーが導入済みです。ジョブにはメモリ40Gi以上のGPUが必要です。この要件はどこに書きますか。
  options:
    - right:
        en: In a ResourceClaim
        ja: ResourceClaim
      why:
        en: A claim selects among a class's devices by their attributes and capacity.
        ja: ResourceClaimでは、クラス内のデバイスを属性や容量で絞り込めます。
    - wrong:
        en: In a ResourceSlice object
        ja: ResourceSliceオブジェクト
      why:
        en: Drivers write slices, to say what exists.
        ja: ResourceSliceは、存在するデバイスを示すためにドライバーが作成します。
    - wrong:
        en: In the namespace's ResourceQuota
        ja: NamespaceのResourceQuota
      why:
        en: A quota caps how much may be asked for, and chooses no device.
        ja: クォータは要求量の上限で、デバイスは選びません。
    - wrong:
        en: In `limits.memory`
        ja: コンテナの`limits.memory`
      why:
        en: That limits the container's use of the node's main memory.
        ja: これはノードのメインメモリの使用量を制限します。

priority-class-facts:
  type: multiple
  source: https://kubernetes.io/docs/concepts/scheduling-eviction/pod-priority-preemption/#priorityclass
  ask:
    en: "You create a PriorityClass with `value: 100` and `globalDefault: true`. Which statements hold afterwards?"
    ja: "`value: 100`、`globalDefault: true`のPriorityClassを作成しました。その後について正しいものはどれですか。"
  options:
    - right:
        en: New Pods that name no class get 100
        ja: クラスを指定しない新しいPodは100になる
      why:
        en: That is what a global default is for.
        ja: それが`globalDefault`の役割です。
    - right:
        en: Pods in any namespace can name it
        ja: どのNamespaceのPodからも指定できる
      why:
        en: A PriorityClass is cluster-scoped.
        ja: PriorityClassはクラスタースコープです。
    - wrong:
        en: Running Pods that named no class rise to 100
        ja: クラス未指定の実行中のPodも100に上がる
      why:
        en: The number is copied into a Pod at creation, and stays.
        ja: 数値はPodの作成時にコピーされ、その後は変わりません。
    - wrong:
        en: It outranks a class whose value is 1000
        ja: 値が1000のクラスより優先される
      why:
        en: A larger number is the higher priority.
        ja: 値が大きいほど優先度は高くなります。

priority-preemption-defined:
  exam: true
  source: https://kubernetes.io/docs/concepts/scheduling-eviction/pod-priority-preemption/#preemption
  ask:
    en: Which of these events is a case of preemption in Kubernetes?
    ja: Kubernetesのプリエンプションに当たる出来事はどれですか。
  options:
    - right:
        en: The scheduler removes a running Pod to make room for a more important one
        ja: より重要なPodの場所を空けるため、スケジューラーが実行中のPodを取り除く
      why:
        en: Preemption makes room for a pending Pod of higher priority.
        ja: プリエンプションは、優先度の高い待機中のPodのために場所を空ける動作です。
    - wrong:
        en: The kubelet removes a Pod because the node's disk is nearly full
        ja: ノードのディスクが不足したため、kubeletがPodを取り除く
      why:
        en: That is node-pressure eviction, which no waiting Pod sets off.
        ja: これはノードの圧迫による退避で、待機中のPodとは無関係です。
    - wrong:
        en: The kernel kills a container that has reached its own memory limit
        ja: メモリの上限に達したコンテナを、カーネルが強制終了する
      why:
        en: That is an OOM kill.
        ja: これはOOM Killです。
    - wrong:
        en: A controller removes a Pod because its node gained a `NoExecute` taint
        ja: "`NoExecute`のTaintにより、コントローラーがPodを取り除く"
      why:
        en: That is taint-based eviction, in which priority has no part.
        ja: これはTaintによる退避で、優先度は関係しません。

priority-gpu-not-advertised:
  exam: true
  source: https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/device-plugins/
  ask:
    en: A node has GPUs and working drivers, but `nvidia.com/gpu` is missing from its allocatable resources. What does it most likely lack?
    ja: GPUとドライバーが正常なノードなのに、allocatableに`nvidia.com/gpu`がありません。不足している可能性が最も高いものはどれですか。
  options:
    - right:
        en: A device plugin
        ja: デバイスプラグイン
      why:
        en: The plugin registers the hardware with the kubelet, which then advertises it.
        ja: プラグインがハードウェアをkubeletに登録することで、リソースとして公開されます。
    - wrong:
        en: A CSI plugin
        ja: CSIプラグイン
      why:
        en: CSI connects storage systems.
        ja: CSIはストレージを接続するためのものです。
    - wrong:
        en: A custom scheduler
        ja: 独自のスケジューラー
      why:
        en: The default scheduler can book any extended resource that a node advertises.
        ja: ノードが公開した拡張リソースは、デフォルトのスケジューラーで予約できます。
    - wrong:
        en: A matching node label
        ja: 対応するノードのラベル
      why:
        en: A label helps Pods to select a node, but adds no countable resource.
        ja: ラベルはノードの選択に使えますが、数えられるリソースは増やしません。

priority-two-schedulers:
  exam: true
  source: https://kubernetes.io/docs/tasks/extend-kubernetes/configure-multiple-schedulers/
  ask:
    en: A cluster runs a batch scheduler beside the default one. How is it decided which of them places a given Pod?
    ja: クラスターで、デフォルトのスケジューラーとバッチ用のスケジューラーが動いています。あるPodをどちらが配置するかは、どう決まりますか。
  options:
    - right:
        en: The Pod names the one that it wants, in its spec
        ja: Podがspecで指名する
      why:
        en: Each scheduler handles the Pods whose `schedulerName` is its own.
        ja: 各スケジューラーは、`schedulerName`が自分の名前であるPodを扱います。
    - wrong:
        en: Whichever sees the Pod first takes it
        ja: 先に見つけたほうが担当する
      why:
        en: Schedulers do not race. They ignore Pods meant for another.
        ja: 取り合いにはなりません。ほかのスケジューラー宛てのPodは無視されます。
    - wrong:
        en: The Pod's priority value selects it
        ja: Podの優先度で振り分けられる
      why:
        en: Priority orders Pods within a scheduler's queue.
        ja: 優先度が決めるのは、キューの中での順番です。
    - wrong:
        en: The second gets Pods that the first cannot fit
        ja: デフォルトで配置できないPodがバッチ用に回される
      why:
        en: There is no handing over from one scheduler to the next.
        ja: スケジューラー間でPodを引き継ぐ仕組みはありません。
