maintenance-bare-pod-forced:
  source: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_drain/
  ask:
    en: A Pod made with `kubectl run` is on `worker-2`. You drain that node with `--ignore-daemonsets --force`. Where is the Pod afterwards?
    ja: "`kubectl run`で作ったPodが`worker-2`にいます。このノードを`--ignore-daemonsets --force`でdrainすると、Podはどうなりますか。"
  options:
    - right:
        en: Gone, and nothing will ever replace it
        ja: 削除され、代わりは一切作られない
      why:
        en: Replacements come from controllers, and this Pod has none.
        ja: 代わりを作るのはコントローラーですが、このPodにはありません。
    - wrong:
        en: On another worker, under the same name
        ja: 同じ名前のまま、別のワーカーに移る
      why:
        en: Pods do not move. A drain ends them.
        ja: Podは移動しません。drainはPodを終了させます。
    - wrong:
        en: Pending, until the node is uncordoned
        ja: uncordonされるまでPendingで待つ
      why:
        en: The Pod object is deleted, so nothing is left to wait.
        ja: Podのオブジェクトが削除されるので、待つものは残りません。
    - wrong:
        en: Still running, as drains skip it
        ja: drainの対象外なので動き続ける
      why:
        en: Without `--force` the drain would refuse. With it, the Pod is evicted.
        ja: "`--force`がなければdrainが中止されますが、付けた場合は退避の対象です。"

maintenance-allowed-disruptions:
  source: https://kubernetes.io/docs/tasks/run-application/configure-pdb/
  ask:
    en: "A Deployment has six replicas, and a PodDisruptionBudget with `minAvailable: 4`. One Pod is failing its readiness probe. How many of the ready Pods may be evicted right now?"
    ja: "レプリカ数6のDeploymentに、`minAvailable: 4`のPodDisruptionBudgetがあります。1つのPodはReadiness Probeに失敗しています。いま退避できるReadyのPodはいくつですか。"
  options:
    - right: "1"
      why:
        en: Five are healthy and four have to remain.
        ja: 正常なPodは5つで、4つは残す必要があります。
    - wrong: "2"
      why:
        en: That counts the unready Pod as available.
        ja: ReadyでないPodまで、利用可能として数えています。
    - wrong: "0"
      why:
        en: One unready Pod shrinks the allowance, but does not use it up here.
        ja: ReadyでないPodの分だけ枠は減りますが、まだ残っています。
    - wrong: "4"
      why:
        en: Four is how many have to stay, and not how many may go.
        ja: 4は止めてよい数ではなく、残す数です。

maintenance-drain-hangs:
  source: https://kubernetes.io/docs/concepts/workloads/pods/disruptions/
  ask:
    en: A drain keeps retrying the eviction of an application's one healthy Pod, whose budget is shown below. Which change lets it finish with the application still available?
    ja: drainが、あるアプリケーションの唯一の正常なPodの退避を再試行し続けています。PDBは次のとおりです。サービスを止めずに完了させる方法はどれですか。
  syntax: text
  code: |
    NAME   MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS
    api    1               N/A               0
  options:
    - right:
        en: Scaling its Deployment to two replicas
        ja: Deploymentのレプリカ数を2に増やす
      why:
        en: Once a second Pod is ready elsewhere, the first can be spared.
        ja: 別のノードで2つ目がReadyになれば、1つ目を止められます。
    - wrong:
        en: Running the command again with `--force`
        ja: "`--force`を付けて実行し直す"
      why:
        en: That flag is for Pods with no controller, and does not override a budget.
        ja: これはコントローラーのないPod用のフラグで、PDBは無視できません。
    - wrong:
        en: "Switching to `maxUnavailable: 0`"
        ja: "PDBを`maxUnavailable: 0`に変える"
      why:
        en: That forbids voluntary evictions however many replicas there are.
        ja: この設定は、レプリカ数に関係なく自発的な退避を禁止します。
    - wrong:
        en: Deleting the Pod by hand
        ja: Podを手動で削除する
      why:
        en: This gets past the budget, but nothing serves until the replacement is ready.
        ja: PDBは回避できますが、代わりがReadyになるまでサービスが止まります。

maintenance-pod-comes-back:
  source: https://kubernetes.io/docs/tasks/configure-pod-container/static-pod/
  ask:
    en: "`proxy-worker-1` reappears whenever you delete it, and `kubectl describe` shows `Controlled By: Node/worker-1`. How do you remove it for good?"
    ja: "`proxy-worker-1`は、削除しても再び現れます。`kubectl describe`には`Controlled By: Node/worker-1`と出ています。恒久的に削除する方法はどれですか。"
  options:
    - right:
        en: Take its manifest file off that machine
        ja: マシン上のマニフェストを削除する
      why:
        en: It is the mirror of a static Pod, which the kubelet runs while the file exists.
        ja: これはstatic Podのミラーで、ファイルがある限りkubeletが実行します。
    - wrong:
        en: Delete the DaemonSet that keeps making it
        ja: 作り直しているDaemonSetを削除する
      why:
        en: A DaemonSet's Pod would name the DaemonSet as its controller.
        ja: DaemonSetのPodなら、所有者としてDaemonSetが表示されます。
    - wrong:
        en: Drain the machine, with `--ignore-daemonsets`
        ja: "`--ignore-daemonsets`を付けてdrainする"
      why:
        en: A drain skips mirror Pods.
        ja: drainはミラーPodを対象にしません。
    - wrong:
        en: Delete it with a grace period of zero
        ja: 猶予期間を0秒にして削除する
      why:
        en: However you delete the mirror, the kubelet makes another.
        ja: ミラーPodをどう削除しても、kubeletが作り直します。

maintenance-after-reboot:
  source: https://kubernetes.io/docs/tasks/administer-cluster/safely-drain-node/
  ask:
    en: You drained a node and rebooted it. It now shows `Ready,SchedulingDisabled`, and new Pods avoid it. What is the next step?
    ja: ノードをdrainして再起動しました。表示は`Ready,SchedulingDisabled`で、新しいPodが配置されません。次に行うことはどれですか。
  options:
    - right:
        en: Run `kubectl uncordon` on it
        ja: "`kubectl uncordon`を実行する"
      why:
        en: The mark is stored in the Node object, and stays until someone clears it.
        ja: スケジュール不可の設定はNodeオブジェクトに保存され、解除するまで残ります。
    - wrong:
        en: Restart its kubelet once more
        ja: kubeletをもう一度再起動する
      why:
        en: "`Ready` shows that the kubelet is fine, and a restart does not clear the mark."
        ja: "`Ready`なのでkubeletは正常です。再起動しても設定は解除されません。"
    - wrong:
        en: Wait for five minutes to pass
        ja: 5分たつのを待つ
      why:
        en: A cordon does not expire.
        ja: cordonに有効期限はありません。
    - wrong:
        en: Join it to the cluster again
        ja: クラスターに参加させ直す
      why:
        en: A drained node has not left the cluster.
        ja: drainしても、ノードはクラスターに所属したままです。

maintenance-what-a-budget-stops:
  type: multiple
  source: https://kubernetes.io/docs/concepts/workloads/pods/disruptions/
  ask:
    en: A PodDisruptionBudget currently allows no disruptions. Which of these can still take one of its healthy Pods down?
    ja: PodDisruptionBudgetが許可する中断数は、現在0です。それでも正常なPodが停止しうるのはどれですか。
  options:
    - right:
        en: Someone runs `kubectl delete pod`
        ja: 誰かが`kubectl delete pod`を実行する
      why:
        en: A direct deletion does not go through the Eviction API.
        ja: 直接の削除は、Eviction APIを通りません。
    - right:
        en: The kubelet finds its node short of memory
        ja: kubeletがノードのメモリ不足を検知する
      why:
        en: Node-pressure eviction does not consult budgets.
        ja: ノードの圧迫による退避では、PDBは参照されません。
    - wrong:
        en: Someone runs `kubectl drain --ignore-daemonsets`
        ja: 誰かが`kubectl drain --ignore-daemonsets`を実行する
      why:
        en: Its eviction requests are refused until the budget has room.
        ja: PDBに余裕ができるまで、退避の依頼は拒否されます。
    - wrong:
        en: Someone runs `kubectl cordon`
        ja: 誰かが`kubectl cordon`を実行する
      why:
        en: Cordoning stops no Pod, with or without a budget.
        ja: PDBの有無にかかわらず、cordonはPodを停止しません。

maintenance-no-new-pods:
  exam: true
  source: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_cordon/
  ask:
    en: While you investigate a node, it should receive no new Pods, but those on it should carry on. Which command does that?
    ja: ノードの調査中、新しいPodは配置させず、今いるPodは動かし続けたいとします。使うコマンドはどれですか。
  options:
    - right: "`kubectl cordon node1`"
      why:
        en: It marks the node unschedulable, and evicts nothing.
        ja: ノードをスケジュール不可にし、退避は行いません。
    - wrong: "`kubectl drain node1`"
      why:
        en: It closes the node, but also evicts its Pods.
        ja: 新しいPodは断りますが、今いるPodも退避させます。
    - wrong: "`kubectl taint node node1 check:NoExecute`"
      why:
        en: That effect evicts running Pods that do not tolerate it.
        ja: このeffectは、許容しない実行中のPodを退避させます。
    - wrong: "`kubectl delete node node1`"
      why:
        en: That removes the node from the cluster, and its Pods are cleaned up.
        ja: ノードがクラスターから削除され、そのPodも片付けられます。

maintenance-keep-quorum:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/pods/disruptions/
  ask:
    en: A three-member database needs two members up. The platform team drains nodes automatically for upgrades. What should the database's owner create?
    ja: 3台構成のデータベースは、2台の稼働が必要です。基盤チームはアップグレードのためにノードを自動でdrainします。データベースの担当者が作成すべきものはどれですか。
  options:
    - right:
        en: "A PodDisruptionBudget with `minAvailable: 2`"
        ja: "`minAvailable: 2`のPodDisruptionBudget"
      why:
        en: Evictions are then refused whenever they would leave fewer than two.
        ja: 稼働数が2を下回る退避は、拒否されるようになります。
    - wrong:
        en: "A HorizontalPodAutoscaler with `minReplicas: 2`"
        ja: "`minReplicas: 2`のHorizontalPodAutoscaler"
      why:
        en: It sets the desired count, and has no say in evictions.
        ja: 目標のレプリカ数を決めるもので、退避は止められません。
    - wrong:
        en: A PriorityClass with a value above the default
        ja: デフォルトより値の大きいPriorityClass
      why:
        en: A drain evicts Pods whatever their priority.
        ja: drainは、優先度に関係なくPodを退避させます。
    - wrong:
        en: "A rolling update strategy with `maxUnavailable: 1`"
        ja: "`maxUnavailable: 1`のローリングアップデート戦略"
      why:
        en: That paces the workload's own updates, and a drain does not read it.
        ja: ワークロード自身の更新の設定で、drainは参照しません。

maintenance-who-runs-static:
  exam: true
  source: https://kubernetes.io/docs/tasks/configure-pod-container/static-pod/
  ask:
    en: The control plane is unreachable when a static Pod's container crashes. What, if anything, restarts it?
    ja: コントロールプレーンに到達できない間に、static Podのコンテナが異常終了しました。再起動するものはどれですか。
  options:
    - right:
        en: The kubelet on that machine, by itself
        ja: 同じマシンで動いているkubelet
      why:
        en: It manages static Pods from local files, with no help from the API server.
        ja: kubeletは、APIサーバーに頼らずローカルのファイルからstatic Podを管理します。
    - wrong:
        en: The DaemonSet controller, later on
        ja: 復旧後のDaemonSetコントローラー
      why:
        en: Static Pods belong to no workload controller.
        ja: static Podは、ワークロードのコントローラーには属しません。
    - wrong:
        en: The scheduler, on another machine
        ja: スケジューラー(別のマシンで)
      why:
        en: A static Pod is tied to its node, and is not scheduled.
        ja: static Podはノードに固定され、スケジューリングされません。
    - wrong:
        en: Nothing, until its mirror is updated
        ja: ミラーPodが更新されるまで何もしない
      why:
        en: The mirror reports on the Pod, and does not control it.
        ja: ミラーPodは状態を示すもので、実体を制御しません。
