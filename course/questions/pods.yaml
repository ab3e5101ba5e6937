pod-clean-exit-default-policy:
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#restart-policy
  ask:
    en: You create a Pod with this `spec`. What does `kubectl get pods` mostly show a few minutes later?
    ja: 次の`spec`でPodを作成しました。数分後、`kubectl get pods`には主に何が表示されますか。
  code: |
    containers:
      - name: hello
        image: busybox:1.36
        command: [echo, hello]
  options:
    - right:
        en: "`CrashLoopBackOff`, with several restarts"
        ja: "`CrashLoopBackOff`で、再起動は数回"
      why:
        en: The default policy is `Always`, which restarts a container even after a success.
        ja: デフォルトのポリシーは`Always`で、成功して終了したコンテナも再起動します。
    - wrong:
        en: "`Completed`, with no restarts"
        ja: "`Completed`で、再起動は0回"
      why:
        en: That needs `OnFailure` or `Never`.
        ja: そうなるのは`OnFailure`か`Never`の場合です。
    - wrong:
        en: "`Running`, with no restarts"
        ja: "`Running`で、再起動は0回"
      why:
        en: A container ends when its process does, and `echo` ends at once.
        ja: プロセスが終わればコンテナも終わります。`echo`はすぐに終了します。
    - wrong:
        en: "`Error`, with exactly three restarts"
        ja: "`Error`で、再起動はちょうど3回"
      why:
        en: The exit code is 0, and the kubelet has no limit on restarts.
        ja: 終了コードは0ですし、kubeletの再起動に回数の上限はありません。

pod-retry-until-success:
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#restart-policy
  ask:
    en: A Pod runs a data import. Its container should be run again after an error, and stay stopped after a success. Which `restartPolicy` do you set?
    ja: データを取り込むPodがあります。エラーならコンテナを再実行し、成功したら止まったままにしたい場合、`restartPolicy`には何を指定しますか。
  options:
    - right: "`OnFailure`"
      why:
        en: It restarts a container only after a non-zero exit code.
        ja: 終了コードが0以外のときに限って再起動します。
    - wrong: "`Always`"
      why:
        en: It would run the import again after a success too.
        ja: 成功した後も取り込みを繰り返してしまいます。
    - wrong: "`Never`"
      why:
        en: The first error would leave the Pod `Failed`.
        ja: 最初のエラーでPodが`Failed`になって終わります。
    - wrong: "`UnlessStopped`"
      why:
        en: Docker has such a policy. Kubernetes does not.
        ja: Dockerには似たポリシーがありますが、Kubernetesにはありません。

pod-restart-keeps-what:
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#container-restarts
  ask:
    en: A Pod's RESTARTS count goes from 0 to 1. It has no volumes. What has changed?
    ja: ボリュームのないPodで、RESTARTSが0から1になりました。変わったものはどれですか。
  options:
    - right:
        en: Files that the container wrote are gone
        ja: コンテナが書いたファイルが消えた
      why:
        en: The new container starts from the image, in the same Pod.
        ja: 同じPodの中で、新しいコンテナがイメージから起動します。
    - wrong:
        en: It has been given a new IP address
        ja: 新しいIPアドレスが割り当てられた
      why:
        en: The address belongs to the Pod, which is still the same one.
        ja: アドレスはPodのもので、Podは同じままです。
    - wrong:
        en: The scheduler has chosen its node afresh
        ja: スケジューラーがノードを選び直した
      why:
        en: A Pod is scheduled only once.
        ja: Podがスケジュールされるのは一度だけです。
    - wrong:
        en: It has a new name and `uid`
        ja: 名前と`uid`が新しくなった
      why:
        en: That would be a replacement, whose count starts at 0.
        ja: それは置き換えで、その場合の回数は0から始まります。

pod-long-crash-loop:
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#container-restarts
  ask:
    en: With default settings, what happens next to this Pod?
    ja: 設定がデフォルトの場合、このPodはこの後どうなりますか。
  syntax: console
  code: |
    NAME   READY   STATUS             RESTARTS       AGE
    api    0/1     CrashLoopBackOff   14 (2m ago)    50m
  options:
    - right:
        en: Its container is tried again in about three minutes
        ja: 約3分後に再び起動される
      why:
        en: The wait has reached its cap of five minutes, and two have passed.
        ja: 待ち時間は上限の5分に達しており、そのうち2分が過ぎています。
    - wrong:
        en: It waits for hours, as the delay keeps doubling
        ja: 待ち時間が倍増し続け、数時間待つ
      why:
        en: The doubling stops at five minutes.
        ja: 待ち時間が延びるのは5分までです。
    - wrong:
        en: It is marked `Failed`, as it has run out of tries
        ja: 試行回数を使い切り、`Failed`になる
      why:
        en: The kubelet never stops trying.
        ja: kubeletは再起動をあきらめません。
    - wrong:
        en: It goes back to the scheduler for another node
        ja: 別のノードにスケジュールし直される
      why:
        en: A Pod stays on its node, however often it crashes.
        ja: 何度クラッシュしても、Podは同じノードにとどまります。

pod-bare-on-lost-node:
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#pod-lifetime
  ask:
    en: "You started a Pod with `kubectl run`, with `restartPolicy: Always`. Its node is destroyed. What follows?"
    ja: "`kubectl run`で、`restartPolicy: Always`のPodを起動しました。そのノードが完全に失われると、どうなりますか。"
  options:
    - right:
        en: Nothing replaces it
        ja: 代わりは作られない
      why:
        en: No controller owns it, and the policy only covers containers within the Pod.
        ja: 管理するコントローラーがなく、ポリシーが扱うのはPod内のコンテナだけです。
    - wrong:
        en: Another kubelet restarts it
        ja: 別のkubeletが再起動する
      why:
        en: A kubelet runs only the Pods that are bound to its own node.
        ja: kubeletが動かすのは、自分のノードに割り当てられたPodだけです。
    - wrong:
        en: The scheduler binds it elsewhere
        ja: スケジューラーが割り当て直す
      why:
        en: A binding is permanent.
        ja: 割り当ては変更できません。
    - wrong:
        en: Its Deployment makes another
        ja: Deploymentが作り直す
      why:
        en: "`kubectl run` makes a bare Pod, with no Deployment."
        ja: "`kubectl run`が作るのは単独のPodで、Deploymentはありません。"

pod-crash-loop-phase:
  type: true-false
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#pod-phase
  ask:
    en: A Pod whose one container is in `CrashLoopBackOff` is in the phase `Failed`.
    ja: 唯一のコンテナが`CrashLoopBackOff`になっているPodのフェーズは`Failed`である。
  options:
    - wrong: true
      why:
        en: "`Failed` is final, and means that no container will restart."
        ja: "`Failed`は最終的なフェーズで、もう再起動されないことを意味します。"
    - right: false
      why:
        en: Its container is going to be restarted, so the phase is `Running`.
        ja: コンテナはこの後再起動されるので、フェーズは`Running`です。

pod-smallest-unit:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/pods/
  ask:
    en: What is the smallest unit that the Kubernetes scheduler places on a node?
    ja: Kubernetesのスケジューラーがノードに配置する最小の単位はどれですか。
  options:
    - right:
        en: A Pod
        ja: Pod
      why:
        en: All of a Pod's containers go to one node together.
        ja: Podのコンテナは、すべてまとめて1つのノードに配置されます。
    - wrong:
        en: A container
        ja: コンテナ
      why:
        en: Containers are not API objects, and are never placed on their own.
        ja: コンテナはAPIのオブジェクトではなく、単独では配置されません。
    - wrong:
        en: A ReplicaSet
        ja: ReplicaSet
      why:
        en: Its Pods are placed one by one, often on different nodes.
        ja: そのPodが1つずつ配置され、多くの場合ノードも別々です。
    - wrong:
        en: A Deployment
        ja: Deployment
      why:
        en: It describes Pods, and is on no node itself.
        ja: Podの望ましい状態を記述するもので、それ自体はノードに載りません。

pod-phase-while-pulling:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#pod-phase
  ask:
    en: A new Pod has been assigned to a node, which is still downloading its image. What is its phase?
    ja: 新しいPodがノードに割り当てられ、イメージをダウンロードしている最中です。フェーズはどれですか。
  options:
    - right: "`Pending`"
      why:
        en: The phase covers both the wait for a node and the set-up on it.
        ja: このフェーズには、ノードの決定待ちも、ノード上での準備も含まれます。
    - wrong: "`ContainerCreating`"
      why:
        en: "`kubectl` prints that, but it is a container's reason for waiting, not a phase."
        ja: "`kubectl`にはそう表示されますが、これはコンテナの待機理由で、フェーズではありません。"
    - wrong: "`Running`"
      why:
        en: Having a node is not enough. Its containers must have been created.
        ja: ノードが決まっただけでは足りず、コンテナが作成されている必要があります。
    - wrong: "`Waiting`"
      why:
        en: That is a state of a container, not a phase of a Pod.
        ja: これはコンテナの状態で、Podのフェーズではありません。

pod-edit-in-place:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/pods/#pod-update-and-replacement
  ask:
    en: Which change does the API server accept on a Pod that is already running?
    ja: すでに動いているPodに対して、APIサーバーが受け付ける変更はどれですか。
  options:
    - right:
        en: Setting a different image for a container
        ja: コンテナのイメージを別のものにする
      why:
        en: The image is one of the few fields that may change. The container is restarted with it.
        ja: イメージは変更できる数少ないフィールドの1つで、コンテナは新しいイメージで再起動されます。
    - wrong:
        en: Adding a variable to a container's `env`
        ja: コンテナの`env`に変数を追加する
      why:
        en: The environment is fixed, so this needs a new Pod.
        ja: 環境変数は変更できないため、Podを作り直す必要があります。
    - wrong:
        en: Appending an entry to `containers`
        ja: "`containers`に要素を追加する"
      why:
        en: Ordinary containers cannot be added or removed.
        ja: 通常のコンテナは、追加も削除もできません。
    - wrong:
        en: Setting `nodeName` to a different worker node
        ja: "`nodeName`を別のワーカーに変える"
      why:
        en: A Pod stays on the node that it was bound to.
        ja: Podは、割り当てられたノードから動かせません。
