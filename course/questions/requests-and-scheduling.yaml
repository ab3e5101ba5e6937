requests-which-node-fits:
  source: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
  ask:
    en: A Pod requests 600m of CPU. Each node has 2000m allocatable. Which nodes pass the scheduler's filter?
    ja: CPUを600m要求するPodがあります。各ノードのallocatableは2000mです。フィルタリングを通過するノードはどれですか。
  syntax: text
  code: |
    NODE   REQUESTED   LIMITS   IN USE
    a      1700m       1800m    100m
    b      1200m       4000m    1600m
    c      1500m       1500m    1300m
  options:
    - right:
        en: "`b` alone"
        ja: "`b`だけ"
      why:
        en: It has 800m unbooked. Its high limits and heavy use do not enter into the fit.
        ja: 未予約の量が800mあります。limitsの合計や使用量は判定に使われません。
    - wrong:
        en: "`a` alone"
        ja: "`a`だけ"
      why:
        en: It is the idlest, but just 300m of it is unbooked.
        ja: 最も暇なノードですが、未予約の量は300mしかありません。
    - wrong:
        en: "`a` and `c`"
        ja: "`a`と`c`"
      why:
        en: These have room by actual use, which the scheduler does not read.
        ja: 使用量で見れば空きがありますが、スケジューラーは使用量を見ません。
    - wrong:
        en: None of them
        ja: どれも通過しない
      why:
        en: That would be so if limits were booked. Requests are, and one node has room.
        ja: limitsが予約されるならそうなりますが、予約されるのはrequestsなので、1台には空きがあります。

requests-small-m-memory:
  source: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/#meaning-of-memory
  ask:
    en: "A colleague writes `memory: 400m` as a container's request. What has been asked for?"
    ja: "同僚がコンテナのrequestsに`memory: 400m`と書きました。要求した量はどれですか。"
  options:
    - right:
        en: Less than one byte
        ja: 1バイト未満
      why:
        en: A lower-case `m` means thousandths for every resource, so this is 0.4 bytes.
        ja: 小文字の`m`はどのリソースでも1000分の1を表すので、0.4バイトです。
    - wrong:
        en: 400 million bytes exactly
        ja: ちょうど4億バイト
      why:
        en: That is `400M`, with a capital letter.
        ja: それは大文字の`400M`です。
    - wrong:
        en: 400 × 1024 × 1024 bytes
        ja: 400 × 1024 × 1024バイト
      why:
        en: That is `400Mi`, which is probably what was meant.
        ja: それは`400Mi`です。おそらく本来はこう書きたかったのでしょう。
    - wrong:
        en: 40% of what the node has
        ja: ノードの容量の40%
      why:
        en: Quantities are absolute, and are not shares of a node.
        ja: リソース量は絶対量で、ノードに対する割合ではありません。

requests-init-container-total:
  source: https://kubernetes.io/docs/concepts/workloads/pods/init-containers/
  ask:
    en: How much memory must be unbooked on a node for this Pod to fit?
    ja: このPodを配置するには、ノードに未予約のメモリがどれだけ必要ですか。
  code: |
    initContainers:
      - name: migrate
        resources: {requests: {memory: 500Mi}}
    containers:
      - name: app
        resources: {requests: {memory: 400Mi}}
      - name: proxy
        resources: {requests: {memory: 200Mi}}
  options:
    - right: 600Mi
      why:
        en: The two containers run together and need 600Mi, which is more than the init container needs before them.
        ja: 同時に動く2つのコンテナの合計は600Miで、先に動くInitコンテナの要求量を上回ります。
    - wrong: 1100Mi
      why:
        en: The init container has finished before the others start, so it is not added to them.
        ja: Initコンテナはほかのコンテナの起動前に終了するため、合計には加えません。
    - wrong: 500Mi
      why:
        en: That covers the init container, but not `app` and `proxy` side by side.
        ja: Initコンテナには足りますが、`app`と`proxy`を同時に動かせません。
    - wrong: 900Mi
      why:
        en: This adds the largest of each list. Ordinary containers are summed, and the init container is compared with that sum.
        ja: 各リストの最大値を足した値です。正しくは、通常のコンテナの合計とInitコンテナを比べます。

requests-new-node-stays-empty:
  source: https://kubernetes.io/docs/concepts/scheduling-eviction/kube-scheduler/
  ask:
    en: You add a node to a busy cluster in which all Pods are running. An hour later it holds none of your Deployments' Pods. Why?
    ja: すべてのPodが稼働中の混雑したクラスターに、ノードを追加しました。1時間たってもDeploymentのPodは1つも載っていません。なぜですか。
  options:
    - right:
        en: Placement happens only once, when a Pod is new
        ja: 配置はPodが新しく作られたときにのみ行われるから
      why:
        en: The scheduler handles Pods that have no node. The new node will be used as Pods are created or replaced.
        ja: スケジューラーが扱うのはノードが未定のPodです。Podが追加されたり作り直されたりすれば、新しいノードも使われます。
    - wrong:
        en: Rebalancing begins when a node reaches 80% use
        ja: 再配置は使用率が80%に達してから始まるから
      why:
        en: The scheduler has no rebalancing, at any level of use.
        ja: 使用率にかかわらず、スケジューラーに再配置の機能はありません。
    - wrong:
        en: The scheduler has to restart to see it
        ja: スケジューラーの再起動が必要だから
      why:
        en: It watches Node objects, and knows of a new one at once.
        ja: スケジューラーはNodeを監視しているので、追加をすぐに認識します。
    - wrong:
        en: Pods are moved only if they have CPU limits set on them
        ja: 移動の対象はCPUのlimitsを指定したPodのみだから
      why:
        en: Limits cap use on the node. They do not make a Pod movable.
        ja: limitsはノード上での使用量の上限で、Podの移動とは関係ありません。

requests-cpu-limit-reached:
  source: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/#requests-and-limits
  ask:
    en: A container with a CPU request of 100m and a limit of 300m gets enough work to fill a whole core. The node is otherwise idle. What happens?
    ja: CPUのrequestsが100m、limitsが300mのコンテナに、1コアを使い切るほどの処理が来ました。ノードにほかの負荷はありません。どうなりますか。
  options:
    - right:
        en: It is held to about 300m, and keeps running
        ja: 約300mに抑えられたまま動き続ける
      why:
        en: It may go above its request, and is throttled at its limit.
        ja: requestsを超えて使えますが、limitsでスロットリングされます。
    - wrong:
        en: It is held to about 100m, and slows down
        ja: 約100mに抑えられて遅くなる
      why:
        en: A request is a booking and not a ceiling.
        ja: requestsは予約量であり、上限ではありません。
    - wrong:
        en: It is killed on passing 300m
        ja: 300mを超えると強制終了される
      why:
        en: Killing is how a memory limit is enforced.
        ja: 強制終了されるのは、メモリのlimitsを超えた場合です。
    - wrong:
        en: It takes the core, as nobody needs it
        ja: 空いている1コアを使い切る
      why:
        en: A limit applies even when the node has CPU to spare.
        ja: limitsは、ノードのCPUが余っていても適用されます。

requests-scheduling-steps:
  type: order
  source: https://kubernetes.io/docs/concepts/scheduling-eviction/kube-scheduler/
  ask:
    en: A new Pod has no `nodeName`. Put what happens to it in order.
    ja: "`nodeName`のない新しいPodについて、起きることを順に並べてください。"
  options:
    - item:
        en: Nodes that break a hard rule are dropped
        ja: 必須の条件に反するノードが除外される
      why:
        en: Filtering comes first, and leaves the feasible nodes.
        ja: まずフィルタリングで候補を絞ります。
    - item:
        en: Each candidate node is given points
        ja: 候補のノードに点数が付けられる
      why:
        en: Scoring ranks the nodes that passed the filter.
        ja: スコアリングの対象は、フィルタリングを通過したノードです。
    - item:
        en: The choice is recorded through the API server
        ja: 選択結果がAPIサーバーに記録される
      why:
        en: Binding sets the Pod's node, and ends the scheduler's part.
        ja: バインドでノードが確定し、スケジューラーの仕事が終わります。
    - item:
        en: A kubelet has the containers started
        ja: kubeletがコンテナを起動させる
      why:
        en: The kubelet acts on Pods that are bound to its node.
        ja: kubeletは、自分のノードにバインドされたPodを動かします。

requests-larger-than-any-node:
  exam: true
  source: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
  ask:
    en: A cluster has five empty nodes with 4Gi of allocatable memory each. You create a Pod that requests 6Gi. What is the result?
    ja: 割り当て可能なメモリが4Giの空のノードが5台あります。6Giを要求するPodを作成すると、どうなりますか。
  options:
    - right:
        en: It is stored, and stays Pending with no node assigned
        ja: 作成はされるが、ノードが決まらずPendingのままになる
      why:
        en: A Pod must fit on a single node. It waits until one that is large enough appears.
        ja: Podは1台のノードに収まる必要があります。十分な大きさのノードが現れるまで待ち続けます。
    - wrong:
        en: It runs with its request cut down to 4Gi
        ja: 要求量が4Giに減らされて起動する
      why:
        en: The scheduler does not change what a Pod asks for.
        ja: スケジューラーがPodの要求量を書き換えることはありません。
    - wrong:
        en: It is rejected by the API server as too large
        ja: 大きすぎるとしてAPIサーバーに拒否される
      why:
        en: The API server does not compare requests with the sizes of nodes.
        ja: APIサーバーは、要求量をノードの大きさと比べません。
    - wrong:
        en: It runs across two nodes that share the load
        ja: 2台のノードにまたがって起動する
      why:
        en: All of a Pod's containers run on the same node.
        ja: Podのコンテナは、すべて同じノードで動きます。

requests-allocatable-meaning:
  exam: true
  source: https://kubernetes.io/docs/tasks/administer-cluster/reserve-compute-resources/#node-allocatable
  ask:
    en: A node reports a memory capacity of 16Gi, but 15Gi allocatable. What accounts for the difference?
    ja: あるノードのメモリは、capacityが16Gi、allocatableが15Giです。この差は何ですか。
  options:
    - right:
        en: What is kept back for the system and the kubelet
        ja: OSやkubeletのために取り置かれた量
      why:
        en: Allocatable is the part of the machine that is offered to Pods, after such reserves.
        ja: allocatableは、こうした取り置きを除いてPodに提供される量です。
    - wrong:
        en: What the Pods placed there have requested so far
        ja: 配置済みのPodがこれまでに要求した量
      why:
        en: Requests are counted against allocatable, and do not change the figure.
        ja: requestsはallocatableの枠を消費しますが、allocatableの値自体は変えません。
    - wrong:
        en: What its running containers are using at this very moment
        ja: 実行中のコンテナが現時点で使用している量
      why:
        en: Use is shown by `kubectl top`. Allocatable does not move with load.
        ja: 使用量は`kubectl top`で確認します。allocatableは負荷では変動しません。
    - wrong:
        en: What is set aside for namespace quotas
        ja: クォータ用に確保された量
      why:
        en: A quota caps a namespace's total, and sets nothing aside on a node.
        ja: クォータはNamespaceの合計の上限で、ノード上には何も確保しません。

requests-after-filtering:
  exam: true
  source: https://kubernetes.io/docs/concepts/scheduling-eviction/kube-scheduler/
  ask:
    en: Three nodes all meet a Pod's hard requirements. How does kube-scheduler choose among them?
    ja: 3台のノードが、いずれもPodの必須条件を満たしています。kube-schedulerはどのように1台を選びますか。
  options:
    - right:
        en: It scores each of them and takes the highest
        ja: それぞれに点数を付け、最も点数の高いものを選ぶ
      why:
        en: Scoring weighs such things as unbooked room and the Pod's preferences.
        ja: スコアリングでは、未予約の空きやPodの希望条件などが評価されます。
    - wrong:
        en: It takes them in turn, round robin
        ja: ラウンドロビンで順番に選ぶ
      why:
        en: Each Pod is assessed afresh against the state of the nodes.
        ja: 順番ではなく、Podごとにノードの状態を評価します。
    - wrong:
        en: It takes the first kubelet to answer
        ja: 最初に応答したkubeletを選ぶ
      why:
        en: Kubelets do not bid for Pods. They learn of one after it is bound.
        ja: kubeletが名乗り出る仕組みはありません。Podを知るのはバインドの後です。
    - wrong:
        en: It takes the lowest measured CPU load
        ja: CPU負荷の実測値が最小のものを選ぶ
      why:
        en: The default scheduler works from requests, and reads no live metrics.
        ja: デフォルトのスケジューラーはrequestsで判断し、メトリクスは読みません。
