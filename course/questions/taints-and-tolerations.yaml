taints-where-may-it-run:
  source: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
  ask:
    en: Node `a` has the taint `gpu=true:NoSchedule`, and node `b` has none. A Pod tolerates that taint and has no other placement rules. Where can it be scheduled?
    ja: ノード`a`にはTaint `gpu=true:NoSchedule`があり、`b`にはありません。このTaintを許容し、ほかに配置条件のないPodは、どこに配置されますか。
  options:
    - right:
        en: On either, by the usual scoring
        ja: 通常の採点により、どちらにも配置されうる
      why:
        en: The toleration makes `a` feasible, and takes nothing away from `b`.
        ja: Tolerationで`a`が候補に加わるだけで、`b`も候補のままです。
    - wrong:
        en: On `a`, which it is now tied to
        ja: 結び付けられた`a`に配置される
      why:
        en: Tying a Pod to a node takes a selector or node affinity.
        ja: ノードを限定するには、セレクターかノードアフィニティが必要です。
    - wrong:
        en: On `a` if it has room, and otherwise on `b`
        ja: "`a`に空きがあれば`a`、なければ`b`に配置される"
      why:
        en: That describes preferred node affinity. A toleration earns a node no points.
        ja: それはpreferredのノードアフィニティの動作です。Tolerationは加点しません。
    - wrong:
        en: On `b`, until it requests a GPU
        ja: GPUを要求しない限り`b`に配置される
      why:
        en: A taint's key is just text, and is not connected to resources.
        ja: Taintのキーは単なる文字列で、リソースとは無関係です。

taints-one-of-two:
  source: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
  ask:
    en: A Pod with no tolerations of its own is running on `worker-1`. What do these commands do to it?
    ja: Tolerationを指定していないPodが`worker-1`で動いています。次のコマンドを実行すると、このPodはどうなりますか。
  syntax: console
  code: |
    $ kubectl taint node worker-1 disk=slow:PreferNoSchedule
    $ kubectl taint node worker-1 repair=soon:NoSchedule
  options:
    - right:
        en: "Nothing: it keeps running"
        ja: 何も起きず、動き続ける
      why:
        en: Both effects act on scheduling alone. Eviction needs `NoExecute`.
        ja: どちらのeffectも配置のときに働きます。退避させるのは`NoExecute`です。
    - wrong:
        en: It is evicted by the second one
        ja: 2つ目のコマンドで退避させられる
      why:
        en: "`NoSchedule` blocks new Pods, and leaves running ones alone."
        ja: "`NoSchedule`は新しいPodを拒みますが、実行中のPodには影響しません。"
    - wrong:
        en: It is evicted after 300 seconds
        ja: 300秒後に退避させられる
      why:
        en: That default covers the `not-ready` and `unreachable` taints.
        ja: 300秒のデフォルト値は、`not-ready`と`unreachable`に対するものです。
    - wrong:
        en: It moves if another node has room
        ja: ほかのノードに空きがあれば移動する
      why:
        en: "`PreferNoSchedule` lowers a node's score for new Pods, and moves none."
        ja: "`PreferNoSchedule`は新しいPodに対する点数を下げるだけで、移動はさせません。"

taints-matching-toleration:
  source: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
  ask:
    en: Which toleration matches the taint `env=prod:NoExecute`?
    ja: Taint `env=prod:NoExecute`に一致するTolerationはどれですか。
  options:
    - right: "`{key: env, operator: Exists}`"
      why:
        en: "`Exists` accepts any value, and a missing effect matches every effect."
        ja: "`Exists`はどの値にも一致し、effectを省略するとすべてのeffectに一致します。"
    - wrong: "`{key: env, value: prod, effect: NoSchedule}`"
      why:
        en: The key and value agree, but the effect has to match as well.
        ja: キーと値は同じですが、effectも一致する必要があります。
    - wrong: "`{key: env, effect: NoExecute}`"
      why:
        en: The operator defaults to `Equal`, so this matches an empty value and not `prod`.
        ja: 演算子のデフォルトは`Equal`なので、`prod`ではなく空の値に一致します。
    - wrong: "`{key: prod, operator: Exists}`"
      why:
        en: "`prod` is the taint's value. Its key is `env`."
        ja: "`prod`はTaintの値です。キーは`env`です。"

taints-toleration-seconds:
  source: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/#taint-based-evictions
  ask:
    en: A running Pod has this toleration. Its node is given the matching taint, which is removed again after 40 seconds. What happens to the Pod?
    ja: 実行中のPodに次のTolerationがあります。ノードに一致するTaintが付き、40秒後に外されました。Podはどうなりますか。
  code: |
    - key: maintenance
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 120
  options:
    - right:
        en: It is never evicted, as the time did not run out
        ja: 期限が来る前なので、退避は一切起きない
      why:
        en: Removing the taint cancels the pending eviction.
        ja: Taintが外れると、予定されていた退避は取り消されます。
    - wrong:
        en: It is evicted 120 seconds after the tainting
        ja: Taintが付いてから120秒後に退避させられる
      why:
        en: That would happen if the taint were still there.
        ja: Taintが付いたままであれば、そうなります。
    - wrong:
        en: It is evicted at once, with 120 seconds to stop
        ja: すぐに退避が始まり、120秒以内に停止する
      why:
        en: Time to shut down is `terminationGracePeriodSeconds`, a different field.
        ja: 停止の猶予は、別のフィールドの`terminationGracePeriodSeconds`です。
    - wrong:
        en: It is paused, and resumes after 40 seconds
        ja: 一時停止し、40秒後に再開する
      why:
        en: A taint does not suspend containers.
        ja: Taintがコンテナを一時停止することはありません。

taints-daemon-misses-control-plane:
  source: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
  ask:
    en: Your log agent's DaemonSet runs on the workers, but not on a control-plane node that has the usual `NoSchedule` taint. What gets it there, while other workloads stay off?
    ja: ログエージェントのDaemonSetが、通常の`NoSchedule`のTaintを持つコントロールプレーンのノードでは動いていません。ほかのワークロードは締め出したまま、そこでも動かす方法はどれですか。
  options:
    - right:
        en: Adding a toleration to the Pod template
        ja: PodテンプレートにTolerationを追加する
      why:
        en: It opens the node to these Pods and to no others.
        ja: このDaemonSetのPodに限って、配置が許可されます。
    - wrong:
        en: Adding a toleration to the Node object
        ja: NodeオブジェクトにTolerationを追加する
      why:
        en: Nodes hold taints. Tolerations belong to Pods.
        ja: ノードが持つのはTaintです。TolerationはPodに書きます。
    - wrong:
        en: Adding a `nodeSelector` to the Pod template
        ja: Podテンプレートに`nodeSelector`を追加する
      why:
        en: A selector narrows the choice, and does not get past a taint.
        ja: セレクターは候補を絞るだけで、Taintは越えられません。
    - wrong:
        en: Removing the taint from it
        ja: そのノードからTaintを外す
      why:
        en: The agent would run, but any other Pod could go there too.
        ja: エージェントは動きますが、ほかのPodも配置されるようになります。

taints-name-the-effect:
  type: short
  source: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
  ask:
    en: Which taint effect makes the scheduler avoid a node, yet still use it when nothing else fits?
    ja: スケジューラーになるべくノードを避けさせつつ、ほかに収まる場所がなければ配置を許すTaintのeffectは何ですか。
  options:
    - right: PreferNoSchedule
      why:
        en: "It is the soft effect: it lowers the node's score and filters nothing."
        ja: 点数を下げるだけで、ノードを除外しない弱いeffectです。
    - wrong: NoSchedule
      why:
        en: That is a hard rule, so the Pod would stay Pending.
        ja: これは必須のルールなので、PodはPendingになります。

taints-dedicate-nodes:
  exam: true
  source: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/#example-use-cases
  ask:
    en: Payment Pods must run on a certain group of nodes, and no other application may run there. Which set-up achieves both?
    ja: 決済用のPodは特定のノード群で動かし、そこではほかのアプリケーションを動かさないようにします。両方を満たす設定はどれですか。
  options:
    - right:
        en: A taint and a label, with a toleration and node affinity
        ja: Taintとラベルを付け、Tolerationとノードアフィニティを書く
      why:
        en: The taint keeps others out, and required affinity keeps the payment Pods in.
        ja: Taintがほかを締め出し、必須のアフィニティが決済用のPodをそこに限定します。
    - wrong:
        en: A `NoExecute` taint, with a matching toleration
        ja: "`NoExecute`のTaintを付け、Tolerationを書く"
      why:
        en: Others stay out, but the payment Pods may still land on untainted nodes.
        ja: ほかのPodは入れませんが、決済用のPodがTaintのないノードに配置されることがあります。
    - wrong:
        en: A label, with a `nodeSelector` and required node affinity too
        ja: ラベルを付け、`nodeSelector`と必須のノードアフィニティを両方書く
      why:
        en: The payment Pods go there, but nothing turns other Pods away.
        ja: 決済用のPodはそこに配置されますが、ほかのPodを拒めません。
    - wrong:
        en: A namespace of their own, with a ResourceQuota
        ja: 専用のNamespaceを作り、ResourceQuotaを設定する
      why:
        en: Namespaces and quotas do not divide up nodes.
        ja: Namespaceやクォータは、ノードを分割しません。

taints-five-minute-wait:
  exam: true
  source: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/#taint-based-evictions
  ask:
    en: A node loses power and is marked unreachable. Its Pods are replaced about five minutes later. What sets that delay?
    ja: ノードの電源が落ち、到達不能と判定されました。そのPodが作り直されたのは約5分後です。この待ち時間を決めているものはどれですか。
  options:
    - right:
        en: A default toleration that each Pod carries
        ja: 各Podにデフォルトで付くToleration
      why:
        en: Pods tolerate the `unreachable` taint for 300 seconds unless they say otherwise.
        ja: 特に指定しなければ、Podは`unreachable`のTaintを300秒間許容します。
    - wrong:
        en: The failure threshold of the liveness probe
        ja: Liveness Probeの失敗回数のしきい値
      why:
        en: The kubelet runs probes, and it went down with the node.
        ja: Probeを実行するkubeletは、ノードと一緒に停止しています。
    - wrong:
        en: The cap on the restart back-off
        ja: 再起動のバックオフの上限
      why:
        en: That is also five minutes, but concerns restarts on a working node.
        ja: これも5分ですが、正常なノード上での再起動に関する値です。
    - wrong:
        en: The scheduler's rescan interval
        ja: スケジューラーの再走査の間隔
      why:
        en: The scheduler does not look again at Pods that are bound.
        ja: スケジューラーは、バインド済みのPodを見直しません。

taints-trailing-minus:
  exam: true
  source: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_taint/
  ask:
    en: What does `kubectl taint nodes node1 tier=batch:NoSchedule-` do?
    ja: "`kubectl taint nodes node1 tier=batch:NoSchedule-`を実行すると、どうなりますか。"
  options:
    - right:
        en: It lifts that restriction from the machine
        ja: そのノードから該当する制限が取り除かれる
      why:
        en: A final minus sign removes the taint.
        ja: 末尾のマイナス記号は、Taintの削除を意味します。
    - wrong:
        en: It evicts the batch Pods from the machine
        ja: そのノードのバッチ用のPodが退避する
      why:
        en: Eviction comes from adding a `NoExecute` taint.
        ja: 退避が起きるのは、`NoExecute`のTaintを追加したときです。
    - wrong:
        en: It reserves the machine for batch Pods
        ja: そのノードがバッチ用に予約される
      why:
        en: Without the minus sign it would add the taint, as a step towards that.
        ja: マイナス記号がなければTaintが追加され、予約の第一歩になります。
    - wrong:
        en: It softens the rule into a preference
        ja: ルールが希望条件に緩和される
      why:
        en: The soft form is a separate effect, `PreferNoSchedule`.
        ja: 弱いルールは、`PreferNoSchedule`という別のeffectです。
