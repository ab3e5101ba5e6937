daemonset-count-the-pods:
  syntax: text
  source: https://kubernetes.io/docs/concepts/workloads/controllers/daemonset/#running-pods-on-select-nodes
  ask:
    en: "A DaemonSet's template has `nodeSelector: {disk: ssd}` and no tolerations. How many Pods does it create on these nodes?"
    ja: "DaemonSetのテンプレートに`nodeSelector: {disk: ssd}`があり、Tolerationはありません。次のノード構成で、Podはいくつ作られますか。"
  code: |
    NODE   LABELS     TAINTS
    cp-1   disk=ssd   node-role.kubernetes.io/control-plane:NoSchedule
    w-1    disk=ssd   <none>
    w-2    disk=ssd   <none>
    w-3    disk=hdd   <none>
  options:
    - right: "2"
      why:
        en: "`w-1` and `w-2` have the label and no taint."
        ja: ラベルが一致してTaintもないのは、`w-1`と`w-2`です。
    - wrong: "3"
      why:
        en: "`cp-1` has the label, but its taint is not tolerated."
        ja: "`cp-1`はラベルが一致しますが、Taintを許容していません。"
    - wrong: "4"
      why:
        en: A DaemonSet covers every eligible node, and two of these are not.
        ja: 対象は条件を満たすノードです。2台は該当しません。
    - wrong: "1"
      why:
        en: One is the default `replicas` of a Deployment. A DaemonSet has no such field.
        ja: 1はDeploymentの`replicas`のデフォルトです。DaemonSetにこのフィールドはありません。

daemonset-node-loses-label:
  source: https://kubernetes.io/docs/concepts/workloads/controllers/daemonset/#updating-a-daemonset
  ask:
    en: A DaemonSet selects nodes labelled `edge=true`. You remove that label from a node where its Pod is running. What happens to the Pod?
    ja: DaemonSetが`edge=true`のノードを対象にしています。Podが動いているノードからこのラベルを外すと、Podはどうなりますか。
  options:
    - right:
        en: It is deleted, with no replacement
        ja: 削除され、代わりは作られない
      why:
        en: The controller follows node labels, and this node should no longer have a Pod.
        ja: コントローラーはノードのラベルを追っており、このノードは対象外になりました。
    - wrong:
        en: It is recreated on another labelled node
        ja: ラベルのある別のノードで作り直される
      why:
        en: Every other labelled node already has its one Pod.
        ja: ラベルのあるほかのノードには、すでにPodが1つずつあります。
    - wrong:
        en: It runs on until the next template change
        ja: 次にテンプレートを変更するまで動き続ける
      why:
        en: An ordinary Pod would stay, but the DaemonSet controller removes it.
        ja: 通常のPodなら残りますが、DaemonSetコントローラーは削除します。
    - wrong:
        en: It goes to Pending until the label returns
        ja: ラベルが戻るまでPendingになる
      why:
        en: A running Pod does not go back to waiting for a node.
        ja: 実行中のPodが、ノード待ちの状態に戻ることはありません。

daemonset-on-delete:
  source: https://kubernetes.io/docs/tasks/manage-daemon/update-daemon-set/#daemonset-update-strategy
  ask:
    en: You change the image of this DaemonSet. An hour later every Pod still has the old one. What updates a node?
    ja: 次のDaemonSetのイメージを変更しましたが、1時間たっても全Podが古いままです。ノードのPodを更新するにはどうしますか。
  code: |
    spec:
      updateStrategy:
        type: OnDelete
  options:
    - right:
        en: Removing its Pod, so that another is created
        ja: そのノードのPodを消して作り直させる
      why:
        en: With this strategy, the new template is used just for Pods created afterwards.
        ja: この戦略では、後から作られるPodにだけ新しいテンプレートが使われます。
    - wrong:
        en: Running `kubectl rollout resume` on it
        ja: "`kubectl rollout resume`を実行する"
      why:
        en: DaemonSets cannot be paused or resumed.
        ja: DaemonSetに一時停止や再開の機能はありません。
    - wrong:
        en: Deleting the oldest ControllerRevision
        ja: 最も古いControllerRevisionを削除する
      why:
        en: That discards history and leaves the Pods as they are.
        ja: 履歴が消えるだけで、Podは変わりません。
    - wrong:
        en: Killing the container, so that it is restarted
        ja: コンテナを強制終了して再起動させる
      why:
        en: The kubelet restarts it from the same Pod spec, with the old image.
        ja: kubeletは同じPodの定義、つまり古いイメージで再起動します。

daemonset-no-gap:
  source: https://kubernetes.io/docs/tasks/manage-daemon/update-daemon-set/
  ask:
    en: No node may be without a working monitoring agent, even briefly, while its DaemonSet is updated. Two copies can share a node. What do you set?
    ja: DaemonSetの更新中も、監視エージェントが一瞬でも不在になるノードがあってはいけません。2つのエージェントは同居できます。どう設定しますか。
  options:
    - right:
        en: "`maxSurge: 1` with `maxUnavailable: 0`"
        ja: "`maxSurge: 1`と`maxUnavailable: 0`"
      why:
        en: The new Pod starts beside the old, which is removed once the new one is available.
        ja: 新しいPodが隣で起動し、利用可能になってから古いPodが消えます。
    - wrong:
        en: "`maxSurge: 0` with `maxUnavailable: 1`"
        ja: "`maxSurge: 0`と`maxUnavailable: 1`"
      why:
        en: These are the defaults, which stop the old Pod first.
        ja: これはデフォルトの値で、先に古いPodを止めます。
    - wrong:
        en: "`replicas: 2`, for a spare on each node"
        ja: "`replicas: 2`で各ノードに予備を置く"
      why:
        en: A DaemonSet has no `replicas` field.
        ja: DaemonSetに`replicas`はありません。
    - wrong:
        en: Nothing, as `maxUnavailable` can never be 0
        ja: "`maxUnavailable`は絶対に0にできないため、不可能"
      why:
        en: It can be 0, provided that `maxSurge` is not.
        ja: "`maxSurge`が0でなければ、0にできます。"

daemonset-full-node:
  source: https://kubernetes.io/docs/concepts/workloads/controllers/daemonset/#how-daemon-pods-are-scheduled
  ask:
    en: One node has too little free CPU for a DaemonSet's Pod, and no Pod there can be evicted to make room. The other nodes have plenty. What is the result?
    ja: あるノードではDaemonSetのPodに必要なCPUが足りず、空きを作るために退避できるPodもありません。ほかのノードには余裕があります。どうなりますか。
  options:
    - right:
        en: The Pod stays Pending, since it can only run on that node
        ja: Podはそのノードでのみ動けるため、Pendingのままになる
      why:
        en: Its node affinity names that one node, and the scheduler finds no room there.
        ja: ノードアフィニティがそのノードを名指ししており、スケジューラーは空きを見つけられません。
    - wrong:
        en: The scheduler gives a second Pod to a node with room
        ja: スケジューラーが、空きのあるノードに2つ目を置く
      why:
        en: Each Pod is tied to the node that it was made for.
        ja: 各Podは、対象のノードに結び付けられています。
    - wrong:
        en: The Pod starts, since it bypasses the scheduler
        ja: スケジューラーを経由しないため、そのまま起動する
      why:
        en: The ordinary scheduler binds DaemonSet Pods, and checks their requests.
        ja: DaemonSetのPodも通常のスケジューラーが割り当て、requestsを確認します。
    - wrong:
        en: The desired count drops by one to leave it out
        ja: そのノードが除外され、必要な数が1つ減る
      why:
        en: Labels and taints decide eligibility. Free capacity does not.
        ja: 対象かどうかはラベルやTaintで決まり、空き容量は関係しません。

daemonset-history-kind:
  type: short
  source: https://kubernetes.io/docs/tasks/manage-daemon/rollback-daemon-set/
  ask:
    en: A DaemonSet has no ReplicaSets, yet it can be rolled back. Which kind of object stores its earlier templates?
    ja: DaemonSetはReplicaSetを持ちませんが、ロールバックできます。過去のテンプレートを保存しているオブジェクトのkindを答えてください。
  options:
    - right: ControllerRevision
      why:
        en: One is saved for each version of the template. StatefulSets use them too.
        ja: テンプレートのバージョンごとに1つ保存されます。StatefulSetも同じ仕組みです。
    - right: ControllerRevisions
    - right: Controller Revision
    - wrong: ReplicationController
      why:
        en: That is the forerunner of the ReplicaSet, and has nothing to do with history.
        ja: これはReplicaSetの前身で、履歴とは関係ありません。

daemonset-best-fit:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/controllers/daemonset/
  ask:
    en: Which workload is the best fit for a DaemonSet?
    ja: DaemonSetに最も適したワークロードはどれですか。
  options:
    - right:
        en: An exporter of each machine's disk metrics
        ja: 各マシンのディスク使用量を公開するエクスポーター
      why:
        en: It has to run on every node to measure that node.
        ja: ノードを計測するには、各ノードで動く必要があります。
    - wrong:
        en: A web server that must always be running
        ja: 常に動いている必要があるWebサーバー
      why:
        en: Being long-running is not the point. Its count should follow load, so use a Deployment.
        ja: 常駐するかどうかは基準ではありません。数は負荷で決めたいので、Deploymentが適します。
    - wrong:
        en: A database whose members need fixed names
        ja: メンバーに固定の名前が必要なデータベース
      why:
        en: Stable identity is what a StatefulSet gives.
        ja: 固定の識別子を与えるのはStatefulSetです。
    - wrong:
        en: A backup that runs in the background each night
        ja: 毎晩バックグラウンドで動くバックアップ
      why:
        en: Work that ends and recurs is for a CronJob.
        ja: 終わりがあって繰り返す処理には、CronJobを使います。

daemonset-cluster-grows:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/controllers/daemonset/
  ask:
    en: Two untainted workers join a cluster that runs a log collector as a DaemonSet, with no node selector. What must you do to collect their logs?
    ja: ログ収集をnodeSelectorなしのDaemonSetで動かしているクラスターに、Taintのないワーカーが2台加わりました。そのログを集めるには何が必要ですか。
  options:
    - right:
        en: Nothing, as its controller creates the Pods by itself
        ja: コントローラーが自動でPodを作るので、何もしなくてよい
      why:
        en: The controller watches nodes, and gives each eligible one a Pod.
        ja: コントローラーはノードを監視し、対象のノードにPodを作ります。
    - wrong:
        en: Raise its replica count by two with `kubectl scale`
        ja: "`kubectl scale`でレプリカ数を2つ増やす"
      why:
        en: A DaemonSet has no replica count and cannot be scaled.
        ja: DaemonSetにはレプリカ数がなく、スケールできません。
    - wrong:
        en: Restart its rollout to refresh the list of nodes
        ja: ロールアウトをやり直し、ノードの一覧を更新する
      why:
        en: There is no stored list. Nodes are watched all the time.
        ja: 保存された一覧はなく、ノードは常時監視されています。
    - wrong:
        en: Copy its manifest to each new worker's disk
        ja: 新しい各ワーカーのディスクにマニフェストを置く
      why:
        en: That is how static Pods work. A DaemonSet lives in the API.
        ja: それはStatic Podの方法です。DaemonSetはAPIで管理されます。

daemonset-misses-control-plane:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/controllers/daemonset/#taints-and-tolerations
  ask:
    en: On a kubeadm cluster, a security agent's DaemonSet has Pods on all the workers but none on the control plane nodes. What is its template missing?
    ja: kubeadmで構築したクラスターで、セキュリティエージェントのDaemonSetのPodがワーカーにはあり、コントロールプレーンのノードにはありません。テンプレートに足りないものは何ですか。
  options:
    - right:
        en: A toleration for their taint
        ja: Taintに対するToleration
      why:
        en: Those nodes are tainted, and DaemonSets do not tolerate that taint automatically.
        ja: これらのノードにはTaintがあり、DaemonSetでも自動では許容されません。
    - wrong:
        en: A selector for their role label
        ja: 役割のラベルに対するnodeSelector
      why:
        en: A node selector narrows the set of nodes, and does not get past a taint.
        ja: nodeSelectorは対象を絞るもので、Taintは越えられません。
    - wrong:
        en: A higher priority class
        ja: より高いPriorityClass
      why:
        en: Priority helps on a full node, but does not override a taint.
        ja: 優先度は空きがないときに役立ちますが、Taintには効きません。
    - wrong:
        en: A privileged security context
        ja: 特権を与えるsecurityContext
      why:
        en: That affects what a container may do, and not where it is placed.
        ja: コンテナの権限の設定で、配置には関係しません。
