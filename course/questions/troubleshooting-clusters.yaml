clusterfix-deadline-passed:
  syntax: console
  source: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#failed-deployment
  ask:
    en: A Deployment shows these conditions during an update. What does Kubernetes do next, if nobody steps in?
    ja: 更新中のDeploymentが次の状態になりました。誰も対処しない場合、Kubernetesはこの後どうしますか。
  code: |
    Type          Status   Reason
    Available     True     MinimumReplicasAvailable
    Progressing   False    ProgressDeadlineExceeded
  options:
    - right:
        en: It keeps the remaining old Pods, and goes on trying
        ja: 古いPodを残して試行を続ける
      why:
        en: The deadline sets a condition, and changes nothing else.
        ja: 期限を過ぎても、条件が更新されるだけです。
    - wrong:
        en: It rolls back to the last revision that worked
        ja: 正常だった直前のリビジョンに戻す
      why:
        en: That takes `kubectl rollout undo`, or a tool that runs it.
        ja: 戻すには、`kubectl rollout undo`か、それを行うツールが必要です。
    - wrong:
        en: It deletes the old Pods to make room for new ones
        ja: 新しいPodのために古いPodを削除する
      why:
        en: '`maxUnavailable` still holds after the deadline.'
        ja: 期限後も`maxUnavailable`は守られます。
    - wrong:
        en: It pauses the rollout until someone resumes it
        ja: 再開されるまでロールアウトを一時停止する
      why:
        en: A Deployment is paused only on request.
        ja: 一時停止は、指示されたときにしか行われません。

clusterfix-no-pods-at-all:
  source: https://kubernetes.io/docs/concepts/policy/resource-quotas/
  ask:
    en: A new Deployment stays at `0/3` in a namespace with a ResourceQuota, and `kubectl get pods` lists nothing. Where is the refusal recorded?
    ja: ResourceQuotaのあるNamespaceで、新しいDeploymentが`0/3`のままです。`kubectl get pods`には何も表示されません。拒否の理由はどこに記録されていますか。
  options:
    - right:
        en: In the events of its ReplicaSet
        ja: ReplicaSetのイベント
      why:
        en: The ReplicaSet tried to create the Pods, and records `FailedCreate`.
        ja: Podを作ろうとしたのはReplicaSetで、`FailedCreate`が記録されます。
    - wrong:
        en: In the scheduler's log
        ja: スケジューラーのログ
      why:
        en: The scheduler sees only Pods that exist.
        ja: スケジューラーが扱うのは、作成済みのPodだけです。
    - wrong:
        en: In the conditions of the nodes
        ja: 各ノードの条件
      why:
        en: A quota is enforced at the API server, and no node was involved.
        ja: クォータはAPIサーバーで適用され、ノードは関与していません。
    - wrong:
        en: In the output of `kubectl apply`
        ja: '`kubectl apply`の出力'
      why:
        en: The Deployment itself was accepted. Its Pods were refused later.
        ja: Deployment自体は受け付けられ、拒否されたのはその後のPodです。

clusterfix-default-account:
  syntax: console
  source: https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/
  ask:
    en: You bound a suitable Role to the ServiceAccount `watcher`, but the application still logs this. What is the best fix?
    ja: ServiceAccount `watcher`に適切なRoleをバインドしましたが、アプリケーションのログには次のエラーが出ます。最も適切な対処はどれですか。
  code: |
    pods is forbidden: User "system:serviceaccount:shop:default" cannot list resource "pods" in API group "" in the namespace "shop"
  options:
    - right:
        en: Set `serviceAccountName` in the Pod template
        ja: Podテンプレートに`serviceAccountName`を書く
      why:
        en: The message shows that the Pod runs as `default`, and not as `watcher`.
        ja: メッセージから、Podが`watcher`ではなく`default`として動いていると分かります。
    - wrong:
        en: Add the verb `watch` to the Role
        ja: Roleに動詞`watch`を追加する
      why:
        en: The verb refused is `list`, and the Role is bound to another account.
        ja: 拒否された動詞は`list`で、Roleのバインド先も別のアカウントです。
    - wrong:
        en: Move the Role to the namespace called `default`
        ja: Roleを`default`というNamespaceに移動する
      why:
        en: Here `default` is the account's name. The namespace is `shop`.
        ja: ここでの`default`はアカウント名で、Namespaceは`shop`です。
    - wrong:
        en: Replace the account's expired token with a new one
        ja: 期限の切れたトークンを新しいものに交換する
      why:
        en: The caller was identified, so its token is good.
        ja: 身元は確認できているので、トークンは有効です。

clusterfix-claim-waits-for-pod:
  syntax: console
  source: https://kubernetes.io/docs/concepts/storage/storage-classes/#volume-binding-mode
  ask:
    en: A new claim is `Pending` with this event. What makes it bind?
    ja: 作成したPVCが、次のイベントで`Pending`になっています。どうすればバインドされますか。
  code: |
    Normal  WaitForFirstConsumer  waiting for first consumer to be created before binding
  options:
    - right:
        en: Creating a Pod that mounts it
        ja: それを使うPodを作る
      why:
        en: The class waits to learn where the Pod will run. Nothing is broken.
        ja: Podの配置先が決まるのを待っているだけで、障害ではありません。
    - wrong:
        en: Restarting the storage provisioner
        ja: プロビジョナーを再起動する
      why:
        en: It has not been asked for a volume yet.
        ja: プロビジョナーには、まだ作成の依頼が届いていません。
    - wrong:
        en: Asking for a smaller amount of storage
        ja: 要求する容量を小さくする
      why:
        en: The event says nothing about size.
        ja: イベントは容量について何も述べていません。
    - wrong:
        en: Marking its class as the default
        ja: クラスをデフォルトに設定する
      why:
        en: The claim already has a class, whose binding mode causes the wait.
        ja: クラスは決まっており、待っているのはそのバインディングモードのためです。

clusterfix-unscheduled-in-silence:
  source: https://kubernetes.io/docs/concepts/architecture/#kube-scheduler
  ask:
    en: New Deployments get their Pods, but all of those stay `Pending` with no node and no events. Which component is probably down?
    ja: 新しいDeploymentのPodは作成されますが、どれもノードが決まらず、イベントもないまま`Pending`です。停止している可能性が高いのはどれですか。
  options:
    - right: kube-scheduler
      why:
        en: A running scheduler either picks a node or records why it cannot.
        ja: 動いていれば、ノードを選ぶか、選べない理由を記録します。
    - wrong: kube-controller-manager
      why:
        en: It is working, or there would be no ReplicaSets or Pods.
        ja: 停止していれば、ReplicaSetもPodも作られません。
    - wrong: kube-apiserver
      why:
        en: You could then neither create nor list anything.
        ja: 停止していれば、作成も一覧表示もできません。
    - wrong: kube-proxy
      why:
        en: It serves Services, and has no part in placing Pods.
        ja: Serviceのためのコンポーネントで、Podの配置には関与しません。

clusterfix-stale-running:
  source: https://kubernetes.io/docs/concepts/architecture/nodes/#node-controller
  ask:
    en: A node lost power two minutes ago and is `NotReady`. Why does `kubectl get pods` still show its Pods as `Running`?
    ja: 2分前にノードの電源が落ち、`NotReady`になりました。それでも`kubectl get pods`でそのPodが`Running`と表示されるのはなぜですか。
  options:
    - right:
        en: That is the last state that its kubelet reported
        ja: kubeletが最後に報告した状態が残っているから
      why:
        en: Nobody is left to report that the containers have stopped.
        ja: コンテナの停止を報告するものがいません。
    - wrong:
        en: They have already been moved to other nodes
        ja: すでに別のノードへ移動しているから
      why:
        en: Pods never move, and replacements come after about five minutes.
        ja: Podは移動しません。代わりのPodができるのは約5分後です。
    - wrong:
        en: Their liveness probes have not yet failed three times
        ja: Liveness Probeの失敗がまだ3回に達していないから
      why:
        en: Probes are run by the kubelet, which is down too.
        ja: Probeを実行するkubeletも止まっています。
    - wrong:
        en: kubectl shows results from a cache on your machine
        ja: kubectlが手元のキャッシュを表示しているから
      why:
        en: It asks the API server each time.
        ja: kubectlは毎回APIサーバーに問い合わせます。

clusterfix-node-failure-steps:
  type: order
  source: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/#taint-based-evictions
  ask:
    en: A node that runs one of a Deployment's Pods is cut off from the network. Put what follows in order.
    ja: DeploymentのPodが動いているノードが、ネットワークから切り離されました。その後に起きることを順に並べてください。
  options:
    - item:
        en: The node's heartbeats stop arriving
        ja: ノードのハートビートが届かなくなる
      why:
        en: The kubelet can no longer renew its Lease.
        ja: kubeletがLeaseを更新できなくなります。
    - item:
        en: The node is tainted as unreachable
        ja: ノードに到達不能のTaintが付く
      why:
        en: The node controller does that once `Ready` is `Unknown`.
        ja: '`Ready`が`Unknown`になると、ノードコントローラーが付けます。'
    - item:
        en: The Pod's toleration runs out, and it is evicted
        ja: Tolerationの期限が切れ、Podが退避される
      why:
        en: The default toleration lasts 300 seconds.
        ja: デフォルトのTolerationは300秒です。
    - item:
        en: The ReplicaSet creates a replacement
        ja: ReplicaSetが代わりのPodを作る
      why:
        en: It does not count a Pod that is being deleted.
        ja: 削除中のPodは数に含めないからです。

clusterfix-connection-refused:
  exam: true
  source: https://kubernetes.io/docs/tasks/debug/debug-cluster/troubleshoot-kubectl/
  ask:
    en: On a new laptop, every kubectl command says that the connection to the server was refused. Your colleagues can use the cluster. What do you check first?
    ja: 新しいPCでは、どのkubectlコマンドもサーバーへの接続を拒否されます。同僚は同じクラスターを使えています。最初に確認するのはどれですか。
  options:
    - right:
        en: Your kubeconfig and its current context
        ja: kubeconfigと現在のコンテキスト
      why:
        en: The request never reached the API server, so kubectl probably has the wrong address, or none.
        ja: リクエストがAPIサーバーに届いていないので、接続先が誤っているか、未設定だと考えられます。
    - wrong:
        en: The RoleBindings that name you
        ja: 自分に権限を与えるRoleBinding
      why:
        en: A missing permission gives `Forbidden`, which is an answer from the server.
        ja: 権限が足りない場合は、サーバーから`Forbidden`が返ります。
    - wrong:
        en: The expiry date of your token
        ja: 使っているトークンの有効期限
      why:
        en: An expired token gives `Unauthorized`, after the connection has been made.
        ja: 期限切れの場合は、接続に成功したうえで`Unauthorized`が返ります。
    - wrong:
        en: The CoreDNS Pods in `kube-system`
        ja: '`kube-system`にあるCoreDNSのPod'
      why:
        en: They resolve names for Pods. Your laptop does not use them.
        ja: CoreDNSはPodの名前解決を担当するもので、手元のPCからは使われません。

clusterfix-node-first-check:
  exam: true
  source: https://kubernetes.io/docs/tasks/debug/debug-cluster/
  ask:
    en: One worker is `NotReady`, and its `Ready` condition is `Unknown`. You can log in to the machine. Which service do you check first?
    ja: 1台のワーカーが`NotReady`で、`Ready`条件は`Unknown`です。マシンにはログインできます。最初に確認するサービスはどれですか。
  options:
    - right: kubelet
      why:
        en: '`Unknown` means that the kubelet''s heartbeats have stopped arriving.'
        ja: '`Unknown`は、kubeletのハートビートが届いていないことを表します。'
    - wrong: kube-proxy
      why:
        en: Its failure affects Services, and not the node's status.
        ja: 停止するとServiceに影響しますが、ノードの状態は変わりません。
    - wrong: etcd
      why:
        en: It belongs to the control plane, and its failure would affect the whole cluster.
        ja: コントロールプレーンの一部で、障害はクラスター全体に影響します。
    - wrong: CoreDNS
      why:
        en: It resolves names for Pods, and does not report on nodes.
        ja: Podの名前解決を担当し、ノードの状態は報告しません。

clusterfix-claim-missing-class:
  exam: true
  source: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#class-1
  ask:
    en: Manifests copied from another cluster leave a Pod `Pending` with "unbound immediate PersistentVolumeClaims". What is a likely cause?
    ja: 別のクラスターから持ってきたマニフェストで、Podが「unbound immediate PersistentVolumeClaims」により`Pending`になりました。考えられる原因はどれですか。
  options:
    - right:
        en: The claim's StorageClass does not exist
        ja: 指定されたStorageClassが存在しない
      why:
        en: Class names differ between clusters, and without the class no volume is made.
        ja: クラス名はクラスターごとに異なり、クラスがなければボリュームは作られません。
    - wrong:
        en: The container's `mountPath` is not in the image
        ja: コンテナの`mountPath`がイメージ内に存在しない
      why:
        en: The directory is created if need be, and has no bearing on binding.
        ja: ディレクトリは必要に応じて作られ、バインドには関係しません。
    - wrong:
        en: The Pod's ServiceAccount may not read claims
        ja: PodのServiceAccountにPVCを読む権限がない
      why:
        en: A Pod needs no API permission to use a volume.
        ja: ボリュームを使うのに、PodにAPIの権限は要りません。
    - wrong:
        en: The container's user may not write to the volume
        ja: コンテナのユーザーにボリュームへの書き込み権限がない
      why:
        en: That would show up after the Pod had started.
        ja: それが表面化するのは、Podの起動後です。
