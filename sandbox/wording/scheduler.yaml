# The scheduler's decisions, and its reasons for ruling a node out.
scheduler.bound:
  en: 'Nodes that could take the Pod: {feasible} of {total}. `{node}` scores best.'
  ja: '{total}台中{feasible}台のノードが条件を満たし、`{node}`が最高スコアでした。'
scheduler.unschedulable:
  en: 'No node can take the Pod: {message}'
  ja: 'Podを配置できるノードがありません: {message}'
scheduler.preempted:
  en: '`{pod}`, with the higher priority of {priority}, needs this Pod''s room.'
  ja: より優先度の高い`{pod}`（{priority}）のために場所を空けます。
scheduler.chose-node-for-claim:
  en: The Pod will go to `{node}`, so the claim `{claim}` can now get a volume there.
  ja: Podの配置先が`{node}`に決まったので、クレーム`{claim}`のボリュームを用意します。
scheduler.cordoned:
  en: The node is cordoned.
  ja: ノードがcordonされています。
  lesson: node-maintenance
scheduler.untolerated-taint:
  en: The node has the taint `{taint}`, which the Pod does not tolerate.
  ja: ノードにTaint `{taint}`があり、Podはそれを許容していません。
  lesson: taints-and-tolerations
scheduler.tied-to-other-node:
  en: The Pod is tied by name to `{nodes}`.
  ja: Podの配置先は`{nodes}`に限定されています。
  lesson: affinity-and-spread
scheduler.node-selector:
  en: The node lacks the label `{label}`, which `nodeSelector` requires.
  ja: '`nodeSelector`が求めるラベル`{label}`がノードにありません。'
  lesson: affinity-and-spread
scheduler.node-affinity:
  en: The node's labels meet no term of the required node affinity.
  ja: ノードのラベルが、必須のNode Affinityのどの条件も満たしません。
  lesson: affinity-and-spread
scheduler.host-port:
  en: Another Pod already holds the node's port {port}.
  ja: ノードのポート{port}は、ほかのPodが使っています。
  lesson: requests-and-scheduling
scheduler.too-many-pods:
  en: The node already runs its limit of {limit} Pods.
  ja: ノードのPod数が上限の{limit}個に達しています。
  lesson: requests-and-scheduling
scheduler.insufficient:
  en: The Pod requests {wanted} of {resource}, and the node has {free} that is not yet requested.
  ja: Podは{resource}を{wanted}要求していますが、ノードの未予約分は{free}です。
  lesson: requests-and-scheduling
scheduler.claim-missing:
  en: The Pod mounts the claim `{claim}`, which does not exist in its namespace.
  ja: Podがマウントするクレーム`{claim}`が、同じNamespaceに存在しません。
  lesson: persistent-volumes
scheduler.claim-terminating:
  en: The Pod mounts the claim `{claim}`, which is being deleted.
  ja: Podがマウントするクレーム`{claim}`は削除中です。
  lesson: persistent-volumes
scheduler.claim-foreign:
  en: The Pod's ephemeral volume needs a claim of its own named `{claim}`, and another claim has that name.
  ja: Podのエフェメラルボリュームには`{claim}`という名前の専用クレームが必要ですが、その名前は別のクレームが使っています。
  lesson: persistent-volumes
scheduler.claim-unbound:
  en: The Pod waits for its claim `{claim}` to be bound to a volume.
  ja: Podは、クレーム`{claim}`がボリュームにバインドされるのを待っています。
  lesson: persistent-volumes
scheduler.claim-in-use:
  en: The claim `{claim}` is `ReadWriteOncePod`, and another Pod has it.
  ja: クレーム`{claim}`は`ReadWriteOncePod`で、ほかのPodが使用中です。
  lesson: persistent-volumes
scheduler.volume-elsewhere:
  en: The volume of the claim `{claim}` cannot be reached from the node.
  ja: クレーム`{claim}`のボリュームは、このノードからは使えません。
  lesson: persistent-volumes
scheduler.no-volume:
  en: No volume for the claim `{claim}` exists on the node, or can be made there.
  ja: このノードには、クレーム`{claim}`に合うボリュームがなく、作成もできません。
  lesson: persistent-volumes
scheduler.spread-label:
  en: The node lacks the label `{key}`, by which the Pods are to be spread.
  ja: 分散の基準となるラベル`{key}`がノードにありません。
  lesson: affinity-and-spread
scheduler.spread-skew:
  en: One more Pod in `{domain}` would make a skew of {skew}, where `maxSkew` is {limit}.
  ja: '`{domain}`に追加すると偏りが{skew}になり、`maxSkew`（{limit}）を超えます。'
  lesson: affinity-and-spread
scheduler.pod-affinity:
  en: No Pod that matches `{selector}` runs in the node's `{key}`.
  ja: このノードと同じ`{key}`に、`{selector}`に一致するPodがありません。
  lesson: affinity-and-spread
scheduler.pod-anti-affinity:
  en: A Pod that matches `{selector}` already runs in the node's `{key}`.
  ja: このノードと同じ`{key}`に、`{selector}`に一致するPodがすでにあります。
  lesson: affinity-and-spread
scheduler.shunned:
  en: The anti-affinity of `{pod}` keeps this Pod away.
  ja: '`{pod}`のAnti-Affinityが、このPodの配置を拒んでいます。'
  lesson: affinity-and-spread
