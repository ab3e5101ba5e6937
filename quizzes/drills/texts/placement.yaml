nodes-that-fit:
  title: {en: "Which nodes fit?", ja: どのノードに収まるか}
  lesson: requests-and-scheduling
  competency: scheduling
  source: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
  ask:
    en: Each worker has 2 CPUs and 4Gi to allocate, and the comments show what is already requested on it. Which can take a Pod with these resources?
    ja: 各ワーカーの割り当て可能量はCPU 2コア、メモリ4Giで、コメントはすでに予約済みの量です。このresourcesのPodを配置できるのはどれですか。
  why:
    en: "Limits play no part. A node needs both {cpu} and {memory} unrequested, and an exact fit will do. What is left: {free}. Answer: {right}."
    ja: limitsは関係しません。未予約のCPUが{cpu}以上、かつメモリが{memory}以上あれば配置できます。残りは{free}です。答えは「{right}」です。

tolerated-nodes:
  title: {en: Taints and tolerations, ja: TaintとToleration}
  lesson: taints-and-tolerations
  competency: scheduling
  source: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
  ask:
    en: The comments show each worker's taint. On which may the scheduler place a Pod with this toleration?
    ja: コメントは各ワーカーのTaintです。このTolerationを持つPodを配置できるのはどれですか。
  why:
    en: "A toleration must agree with a taint in key, value and effect. `Exists` matches any value, and with no key, any key; with no effect, any effect matches. `PreferNoSchedule` bars nobody, and a toleration never keeps a Pod off an untainted node. Answer: {right}."
    ja: Tolerationのキー、値、effectは、Taintと一致する必要があります。`Exists`はどの値にも一致し、キーを省略すればどのキーにも一致します。effectを省略すると、どのeffectにも一致します。`PreferNoSchedule`は配置を禁止せず、TaintのないノードにはTolerationに関係なく配置できます。答えは「{right}」です。

affinity-nodes:
  title: {en: Node affinity, ja: Node Affinity}
  lesson: affinity-and-spread
  competency: scheduling
  source: https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/#node-affinity
  ask:
    en: The comments show each worker's labels. Which meet this affinity?
    ja: コメントは各ワーカーのラベルです。このAffinityを満たすのはどれですか。
  why:
    en: "{shape} `NotIn` also holds for a node that lacks the label. Answer: {right}."
    ja: "{shape}`NotIn`は、そのラベルがないノードでも成り立ちます。答えは「{right}」です。"
  options:
    one-term:
      en: Both expressions are in one term, so a node must meet both.
      ja: 2つの式が同じtermの中にあるので、両方を満たす必要があります。
    two-terms:
      en: The expressions are in two terms, so a node need meet only one.
      ja: 2つの式が別々のtermにあるので、どちらか一方を満たせば十分です。

anti-affinity-running:
  title: {en: Pod anti-affinity, ja: Pod Anti-Affinity}
  lesson: affinity-and-spread
  competency: scheduling
  source: https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/#inter-pod-affinity-and-anti-affinity
  ask:
    en: A cluster has three workers, two in one zone and one in another. A Deployment of {replicas} replicas labelled `app=web` has this affinity. How many of its Pods get a node?
    ja: ワーカーは3台で、2台が同じゾーン、1台が別のゾーンにあります。ラベル`app=web`、レプリカ数{replicas}のDeploymentがこのAffinityを持つとき、ノードに配置されるPodは何個ですか。
  why:
    en: "{strength} Of {replicas}, that places {right}."
    ja: "{strength}{replicas}個のうち、配置されるのは{right}個です。"
  options:
    required:
      en: "The rule is required, so each value of the topology key holds at most one Pod: three by host name, two by zone. Any others stay Pending."
      ja: 必須のルールなので、topologyKeyの値ごとに置けるPodは1個です（ホスト名なら3個、ゾーンなら2個）。残りはPendingのままです。
    preferred:
      en: The rule is only preferred. It affects which node scores best, but rules none out.
      ja: 優先のルールなので、スコアには影響しますが、ノードを候補から外すことはありません。

daemon-set-pods:
  title: {en: "How many Pods has a DaemonSet?", ja: DaemonSetのPodの数}
  lesson: daemonsets
  competency: core-concepts
  source: https://kubernetes.io/docs/concepts/workloads/controllers/daemonset/
  ask:
    en: A cluster has a control-plane node with the usual taint and no zone, `worker-1` and `worker-2` in `zone-a`, and `worker-3` in `zone-b`. `{cordoned}` is cordoned, and `{tainted}` has the taint `gpu=yes:NoSchedule`. How many Pods does a DaemonSet get whose Pods have this spec?
    ja: クラスターには、通常のTaintが付いたゾーンなしのコントロールプレーンノードと、`zone-a`の`worker-1`と`worker-2`、`zone-b`の`worker-3`があります。`{cordoned}`はcordonされ、`{tainted}`にはTaint `gpu=yes:NoSchedule`があります。Podのspecがこの内容のDaemonSetは、Podを何個作りますか。
  why:
    en: There is one Pod on each node that matches any `nodeSelector` and whose taints are tolerated. A DaemonSet's Pods tolerate a cordon by themselves, but not the control-plane taint or your own. That makes {right}.
    ja: "`nodeSelector`があればそれに一致し、かつTaintを許容できるノードに1個ずつ作られます。DaemonSetのPodはcordonを自動的に許容しますが、コントロールプレーンのTaintや独自のTaintは許容しません。合計は{right}個です。"
