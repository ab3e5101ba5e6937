autoscaling-work-out-replicas:
  source: https://kubernetes.io/docs/concepts/workloads/autoscaling/horizontal-pod-autoscale/#algorithm-details
  ask:
    en: Each of four Pods requests 500m of CPU, has a limit of 1000m, and uses 400m. Their HPA targets 50% utilisation, with 1 to 10 replicas. How many does it want?
    ja: 4つのPodは、CPUのrequestsが500m、limitsが1000mで、それぞれ400mを使っています。HPAの目標使用率は50%、範囲は1〜10です。目標のレプリカ数はいくつですか。
  options:
    - right: "7"
      why:
        en: 400m is 80% of the request, and 4 × 80 ÷ 50 is 6.4, which rounds up.
        ja: 400mはrequestsの80%です。4 × 80 ÷ 50 = 6.4を切り上げます。
    - wrong: "6"
      why:
        en: The result, 6.4, is rounded up and not to the nearest number.
        ja: 計算結果の6.4は、四捨五入ではなく切り上げます。
    - wrong: "4"
      why:
        en: That measures use against the limit. Utilisation is a share of the request.
        ja: limitsを基準にした場合の値です。使用率はrequestsに対する割合です。
    - wrong: "5"
      why:
        en: The HPA computes the count that it needs, and does not step by one.
        ja: HPAは1つずつ増やすのではなく、必要な数を計算します。

autoscaling-slow-to-shrink:
  source: https://kubernetes.io/docs/concepts/workloads/autoscaling/horizontal-pod-autoscale/
  ask:
    en: Traffic stopped two minutes ago, and an HPA with default behaviour shows this. Why are there still eight replicas?
    ja: 2分前にトラフィックが止まりました。デフォルト設定のHPAは次の表示です。レプリカが8つのままなのはなぜですか。
  syntax: text
  code: |
    NAME   REFERENCE        TARGETS       MINPODS   MAXPODS   REPLICAS
    api    Deployment/api   cpu: 1%/60%   2         12        8
  options:
    - right:
        en: It uses the highest count that it wanted in the last five minutes
        ja: 直近5分間に必要と判断したレプリカ数のうち、最大の値を採用するから
      why:
        en: The stabilisation window delays scaling in, in case the load returns.
        ja: 負荷の再来に備えて、安定化ウィンドウが縮小を遅らせます。
    - wrong:
        en: It reads its metrics once in three minutes
        ja: メトリクスの取得が3分に1回だから
      why:
        en: It checks every 15 seconds, and has already seen the 1%.
        ja: 確認は15秒ごとで、すでに1%という値を取得しています。
    - wrong:
        en: It only scales out, and leaves scaling in to you
        ja: 行うのは拡大のみで、縮小は手動だから
      why:
        en: It scales both ways, down to `minReplicas`.
        ja: "`minReplicas`まで、自動で縮小します。"
    - wrong:
        en: It is waiting for a node autoscaler to remove a node first
        ja: ノードのオートスケーラーがノードを減らすのを待っているから
      why:
        en: "It is the other way round: nodes can go once the Pods have gone."
        ja: 順序が逆です。Podが減ってから、ノードを減らせるようになります。

autoscaling-unknown-target:
  source: https://kubernetes.io/docs/concepts/workloads/autoscaling/horizontal-pod-autoscale/
  ask:
    en: "An HPA for these Pods shows `cpu: <unknown>/70%` and never scales, though `kubectl top pods` reports their use. What fixes it?"
    ja: "次のPodを対象とするHPAが`cpu: <unknown>/70%`のままで、スケールしません。`kubectl top pods`では使用量が見えます。解決策はどれですか。"
  code: |
    containers:
      - name: api
        image: example/api:2.1
        resources:
          requests: {memory: 256Mi}
  options:
    - right:
        en: Giving the container a CPU request
        ja: コンテナにCPUのrequestsを指定する
      why:
        en: The percentage is use divided by the request, so there has to be one.
        ja: 使用率は使用量をrequestsで割った値なので、requestsが必要です。
    - wrong:
        en: Installing Metrics Server
        ja: Metrics Serverをインストールする
      why:
        en: "`kubectl top` works, so the metrics API is already there."
        ja: "`kubectl top`が動くので、メトリクスのAPIはすでにあります。"
    - wrong:
        en: Adding a Prometheus adapter for CPU
        ja: CPU用のPrometheusアダプターを追加する
      why:
        en: Adapters are for custom and external metrics. CPU needs none.
        ja: アダプターはカスタムメトリクスや外部メトリクス用で、CPUには不要です。
    - wrong:
        en: Lowering the target below its CPU use
        ja: 目標値をCPUの使用量より下げる
      why:
        en: No target can be compared with an unknown value.
        ja: 現在の値が不明では、どんな目標値とも比較できません。

autoscaling-busy-nodes-no-growth:
  source: https://kubernetes.io/docs/concepts/cluster-administration/node-autoscaling/
  ask:
    en: Every node is at 95% CPU, but the Pods have tiny requests and none is Pending. What does Cluster Autoscaler do?
    ja: 全ノードのCPU使用率が95%ですが、Podのrequestsはごく小さく、PendingのPodはありません。Cluster Autoscalerはどうしますか。
  options:
    - right:
        en: It adds no nodes at all
        ja: ノードを一切追加しない
      why:
        en: It grows the cluster for Pods that cannot be scheduled, and does not read measured load.
        ja: 追加のきっかけは配置できないPodで、負荷の実測値は見ません。
    - wrong:
        en: It adds nodes until the load falls
        ja: 使用率が下がるまでノードを追加する
      why:
        en: High use is not its signal. Honest requests would produce Pending Pods, which are.
        ja: 使用率の高さは合図になりません。requestsが実態どおりならPendingが生じ、追加されます。
    - wrong:
        en: It raises the busiest Pods' requests
        ja: 負荷の高いPodのrequestsを引き上げる
      why:
        en: That is the work of the Vertical Pod Autoscaler.
        ja: それはVertical Pod Autoscalerの仕事です。
    - wrong:
        en: It swaps them for larger machines
        ja: より大きなマシンに入れ替える
      why:
        en: It changes the number of machines in a group, and not their size.
        ja: 変えるのはグループの台数で、マシンの大きさではありません。

autoscaling-advice-on-requests:
  source: https://kubernetes.io/docs/concepts/workloads/autoscaling/vertical-pod-autoscale/#updateMode-Off
  ask:
    en: You suspect that a service's memory requests are far too high. You want suggested values, with nothing changed yet. What do you use?
    ja: あるサービスのメモリのrequestsが大きすぎるようです。まだ何も変更せずに、推奨値を知りたいとします。使うものはどれですか。
  options:
    - right:
        en: A VPA whose mode is `Off`
        ja: "`Off`モードのVPA"
      why:
        en: It still computes recommendations, and applies none.
        ja: 推奨値は計算しますが、適用はしません。
    - wrong:
        en: A VPA whose mode is `Recreate`
        ja: "`Recreate`モードのVPA"
      why:
        en: It would evict Pods to apply its recommendations.
        ja: 推奨値を適用するために、Podを退避させます。
    - wrong:
        en: An HPA with a memory target
        ja: メモリを目標とするHPA
      why:
        en: It changes the number of Pods, and offers no view on their size.
        ja: Podの数を変えるもので、大きさの提案はしません。
    - wrong:
        en: A LimitRange
        ja: LimitRange
      why:
        en: It applies numbers that you choose, and measures nothing.
        ja: 指定された値を適用するもので、計測はしません。

autoscaling-chain-of-events:
  type: order
  source: https://kubernetes.io/docs/concepts/cluster-administration/node-autoscaling/
  ask:
    en: Load rises on a full cluster that has both an HPA and a node autoscaler. Put the events in order.
    ja: HPAとノードのオートスケーラーがある満員のクラスターで、負荷が上がりました。起きることを順に並べてください。
  options:
    - item:
        en: Average CPU use goes above the target
        ja: 平均CPU使用率が目標値を超える
      why:
        en: The HPA learns this from the metrics API.
        ja: HPAはメトリクスのAPIからこれを知ります。
    - item:
        en: The Deployment's `replicas` is raised
        ja: Deploymentの`replicas`が引き上げられる
      why:
        en: The HPA changes the count, and the ReplicaSet makes the Pods.
        ja: HPAが数を変え、ReplicaSetがPodを作ります。
    - item:
        en: New Pods are found to be unschedulable
        ja: 新しいPodが配置不能と判定される
      why:
        en: No node has room for their requests.
        ja: requestsの収まるノードがありません。
    - item:
        en: Another machine is ordered from the cloud
        ja: クラウドにマシンの追加が依頼される
      why:
        en: The waiting Pods are the node autoscaler's signal.
        ja: 待機中のPodが、ノードのオートスケーラーへの合図になります。
    - item:
        en: The waiting Pods are bound
        ja: 待機中のPodがバインドされる
      why:
        en: The ordinary scheduler does this once the node is ready.
        ja: ノードの準備ができると、通常のスケジューラーが配置します。

autoscaling-queue-to-zero:
  exam: true
  source: https://keda.sh/docs/latest/concepts/
  ask:
    en: Workers should multiply as a RabbitMQ queue grows, and have no Pods while it is empty. Which project is made for this?
    ja: RabbitMQのキューが伸びたらワーカーを増やし、空の間はPodをゼロにしたいとします。そのためのプロジェクトはどれですか。
  options:
    - right: KEDA
      why:
        en: It scales on event sources, and can start a workload from zero.
        ja: イベントソースに基づいてスケールし、ゼロからの起動もできます。
    - wrong: Karpenter
      why:
        en: It supplies nodes for Pods, and does not set replica counts.
        ja: Podのためにノードを用意するもので、レプリカ数は決めません。
    - wrong: Metrics Server
      why:
        en: It reports the CPU and memory of Pods and nodes, and knows nothing of queues.
        ja: PodとノードのCPUとメモリを報告するもので、キューは扱いません。
    - wrong: Vertical Pod Autoscaler
      why:
        en: It changes the size of Pods, and not their number.
        ja: 変えるのはPodの数ではなく、大きさです。

autoscaling-cannot-target:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/autoscaling/horizontal-pod-autoscale/
  ask:
    en: Which kind of workload can a HorizontalPodAutoscaler not scale?
    ja: HorizontalPodAutoscalerでスケールできないワークロードはどれですか。
  options:
    - right: DaemonSet
      why:
        en: Its number of Pods follows the nodes, so it has no replica count to set.
        ja: Podの数はノードで決まり、設定できるレプリカ数がありません。
    - wrong: StatefulSet
      why:
        en: It has a replica count, even though its Pods have identities.
        ja: Podに固有の識別子がありますが、レプリカ数は変更できます。
    - wrong: ReplicaSet
      why:
        en: It can be a target, though you would normally name its Deployment.
        ja: 通常はDeploymentを指定しますが、ReplicaSetも対象にできます。
    - wrong: Deployment
      why:
        en: This is the most common target.
        ja: 最も一般的な対象です。

autoscaling-karpenter-difference:
  exam: true
  source: https://kubernetes.io/docs/concepts/cluster-administration/node-autoscaling/
  ask:
    en: How does Karpenter differ from Cluster Autoscaler?
    ja: KarpenterはCluster Autoscalerと比べて、どこが違いますか。
  options:
    - right:
        en: It picks machine types itself, with no fixed node groups
        ja: 固定のノードグループを使わず、マシンの種類を自分で選ぶ
      why:
        en: It launches what suits the waiting Pods, within the limits that you set.
        ja: 指定された範囲の中で、待機中のPodに合うマシンを起動します。
    - wrong:
        en: It changes the number of Pods as well as of nodes
        ja: ノードの数に加えて、Podのレプリカ数も変える
      why:
        en: Both tools leave replica counts to the HPA or KEDA.
        ja: どちらも、レプリカ数はHPAやKEDAに任せます。
    - wrong:
        en: It reacts to measured load, and not to waiting Pods
        ja: 待機中のPodではなく、負荷の実測値に反応する
      why:
        en: Both add nodes for Pods that cannot be scheduled.
        ja: どちらも、配置できないPodをきっかけにノードを追加します。
    - wrong:
        en: It is built into kube-controller-manager
        ja: kube-controller-managerに組み込まれている
      why:
        en: Both are installed separately from the control plane.
        ja: どちらも、コントロールプレーンとは別に導入します。
