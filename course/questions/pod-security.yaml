podsec-container-overrides:
  source: https://kubernetes.io/docs/tasks/configure-pod-container/security-context/#set-the-security-context-for-a-container
  ask:
    en: The image's Dockerfile says `USER 500`. With which IDs does this container run?
    ja: イメージのDockerfileには`USER 500`とあります。このコンテナはどのIDで動きますか。
  code: |
    spec:
      securityContext: {runAsUser: 1000, runAsGroup: 4000}
      containers:
        - name: api
          image: example/api:2.1
          securityContext: {runAsUser: 2000}
  options:
    - right:
        en: User 2000, group 4000
        ja: ユーザー2000、グループ4000
      why:
        en: The container overrides the one field that it sets, and inherits the other from the Pod.
        ja: コンテナ側で指定したフィールドは上書きされ、残りはPodから引き継がれます。
    - wrong:
        en: User 1000, group 4000
        ja: ユーザー1000、グループ4000
      why:
        en: The Pod's value is a default, which the container's own replaces.
        ja: Pod側の値はデフォルトで、コンテナ側の指定が優先されます。
    - wrong:
        en: User 2000, group 2000
        ja: ユーザー2000、グループ2000
      why:
        en: Overriding the user does not discard the Pod's `runAsGroup`.
        ja: ユーザーを上書きしても、Podの`runAsGroup`は有効なままです。
    - wrong:
        en: User 500, group 4000
        ja: ユーザー500、グループ4000
      why:
        en: The image's user applies when the manifest names none.
        ja: イメージのユーザーが使われるのは、マニフェストに指定がないときです。

podsec-non-root-with-root-image:
  source: https://kubernetes.io/docs/tasks/configure-pod-container/security-context/
  ask:
    en: "A Pod sets `runAsNonRoot: true` and no `runAsUser`. Its image runs as root. What happens?"
    ja: "`runAsNonRoot: true`を指定し、`runAsUser`は指定していないPodがあります。イメージはrootで動くものです。どうなりますか。"
  options:
    - right:
        en: The kubelet refuses to start the container
        ja: kubeletがコンテナの起動を拒否する
      why:
        en: It sees the image's user, and reports `CreateContainerConfigError`.
        ja: kubeletがイメージのユーザーを確認し、`CreateContainerConfigError`を報告します。
    - wrong:
        en: The API server refuses to store the manifest
        ja: APIサーバーがマニフェストの保存を拒否する
      why:
        en: The API server does not look inside images.
        ja: APIサーバーはイメージの中身を見ません。
    - wrong:
        en: The runtime picks an unprivileged user for it
        ja: ランタイムが一般ユーザーを選んで起動する
      why:
        en: The field is a check. It chooses no user.
        ja: このフィールドは確認をするもので、ユーザーは選びません。
    - wrong:
        en: The container starts, and a warning is logged
        ja: 警告が記録され、コンテナは起動する
      why:
        en: The check is binding, so the container does not start.
        ja: この確認には強制力があり、コンテナは起動しません。

podsec-baseline-refuses:
  type: multiple
  source: https://kubernetes.io/docs/concepts/security/pod-security-standards/#baseline
  ask:
    en: A namespace enforces the `baseline` level. Which of these Pods are refused?
    ja: "`baseline`レベルをenforceしているNamespaceで、拒否されるPodはどれですか。"
  options:
    - right:
        en: One that mounts a `hostPath` volume
        ja: "`hostPath`ボリュームをマウントするPod"
      why:
        en: Access to the node's files is a well-known way out of a container.
        ja: ノードのファイルへのアクセスは、コンテナから抜け出す典型的な手段です。
    - right:
        en: "One that sets `hostNetwork: true`"
        ja: "`hostNetwork: true`を指定したPod"
      why:
        en: Baseline forbids sharing the host's namespaces.
        ja: baselineはホストの名前空間の共有を禁止します。
    - wrong:
        en: One whose container runs as root
        ja: コンテナがrootで動くPod
      why:
        en: Running as non-root is required by `restricted`, not by `baseline`.
        ja: 非rootを求めるのは`restricted`で、`baseline`ではありません。
    - wrong:
        en: One that names no seccomp profile
        ja: seccompプロファイルの指定がないPod
      why:
        en: Baseline forbids asking for `Unconfined`, but lets you leave the field out.
        ja: baselineは`Unconfined`の指定を禁止しますが、省略は認めます。

podsec-deployment-without-pods:
  source: https://kubernetes.io/docs/concepts/security/pod-security-admission/#workload-resources-and-pod-templates
  ask:
    en: You apply a Deployment with a privileged container to a namespace that enforces `baseline`. What do you find a minute later?
    ja: "`baseline`をenforceしているNamespaceに、特権コンテナを含むDeploymentをapplyしました。1分後の状態はどれですか。"
  options:
    - right:
        en: A Deployment and a ReplicaSet, but no Pods
        ja: DeploymentとReplicaSetはあるが、Podはない
      why:
        en: Enforcement applies to Pods, so it is the ReplicaSet's requests that are refused.
        ja: enforceの対象はPodなので、拒否されるのはReplicaSetからの作成リクエストです。
    - wrong:
        en: No Deployment, as it was refused
        ja: 拒否されたため、Deploymentはない
      why:
        en: A workload's template can draw a warning, but is not enforced.
        ja: テンプレートに警告は出ますが、拒否はされません。
    - wrong:
        en: A Deployment whose Pods are Pending
        ja: Deploymentがあり、そのPodはPendingのまま待っている
      why:
        en: A Pod that admission refuses is not stored at all.
        ja: アドミッションで拒否されたPodは保存されません。
    - wrong:
        en: A Deployment whose Pods run with the privilege removed
        ja: Deploymentがあり、そのPodは特権を外されて動いている
      why:
        en: Pod Security Admission does not change Pods.
        ja: Pod Security AdmissionはPodを書き換えません。

podsec-trial-a-level:
  source: https://kubernetes.io/docs/concepts/security/pod-security-admission/#pod-security-admission-labels-for-namespaces
  ask:
    en: Developers should see a message in kubectl when a Pod breaks `restricted`, but nothing may be blocked yet. Which `pod-security.kubernetes.io/` label do you put on the namespace?
    ja: "`restricted`に違反したPodについて、まだ拒否はせず、開発者のkubectlにメッセージを出したいと考えています。Namespaceに付ける`pod-security.kubernetes.io/`のラベルはどれですか。"
  options:
    - right: "`warn=restricted`"
      why:
        en: The Pod is admitted, and the warning goes back to the client.
        ja: Podは受理され、クライアントに警告が返ります。
    - wrong: "`audit=restricted`"
      why:
        en: That writes to the audit log, which developers do not see in kubectl.
        ja: 記録先は監査ログで、kubectlには表示されません。
    - wrong: "`enforce=warn`"
      why:
        en: The mode goes in the key, and the value has to be a level.
        ja: モードはキーに書きます。値に指定できるのはレベルです。
    - wrong: "`enforce=restricted`"
      why:
        en: That blocks the Pods.
        ja: これではPodが拒否されます。

podsec-label-on-running-pods:
  source: https://kubernetes.io/docs/tasks/configure-pod-container/enforce-standards-namespace-labels/
  ask:
    en: Several Pods run as root in a namespace. You then label it to enforce `restricted`. What happens to them?
    ja: rootで動くPodがいくつかあるNamespaceに、`restricted`をenforceするラベルを付けました。これらのPodはどうなりますか。
  options:
    - right:
        en: They keep running, and only new Pods are refused
        ja: 動き続け、新しいPodだけが拒否される
      why:
        en: You are warned about them, but admission acts on requests.
        ja: 警告は表示されますが、アドミッションが作用するのはリクエストです。
    - wrong:
        en: They are evicted once their grace period ends
        ja: 猶予期間が過ぎると退避される
      why:
        en: Pod Security Admission evicts nothing.
        ja: Pod Security AdmissionはPodを退避させません。
    - wrong:
        en: They are all restarted as an unprivileged user
        ja: すべて一般ユーザーで再起動される
      why:
        en: It neither changes nor restarts Pods.
        ja: Podの変更も再起動も行いません。
    - wrong:
        en: They keep running, and the label is rejected
        ja: 動き続け、ラベルのほうが拒否される
      why:
        en: The label is accepted, with warnings that list the offending Pods.
        ja: 違反しているPodについて警告が出ますが、ラベルは受理されます。

podsec-one-capability:
  source: https://kubernetes.io/docs/tasks/configure-pod-container/security-context/#set-capabilities-for-a-container
  ask:
    en: A container has to change its Pod's routing table, and needs no other special power. Which setting follows least privilege?
    ja: あるコンテナはPodのルーティングテーブルを変更しますが、ほかに特別な権限は要りません。最小権限の原則に沿った設定はどれですか。
  options:
    - right:
        en: Drop all of its capabilities, and add back `NET_ADMIN`
        ja: すべてのケーパビリティを削除し、`NET_ADMIN`を足す
      why:
        en: One capability grants that power without the rest of root's.
        ja: ケーパビリティなら、rootの力のうち必要な部分を切り出して渡せます。
    - wrong:
        en: "Set `privileged: true` on that container only"
        ja: "そのコンテナだけに`privileged: true`を指定する"
      why:
        en: It works, but hands over every capability and the node's devices.
        ja: 動きはしますが、全ケーパビリティとノードのデバイスまで渡してしまいます。
    - wrong:
        en: "Set `hostNetwork: true` in the manifest"
        ja: "マニフェストに`hostNetwork: true`を指定しておく"
      why:
        en: That exposes the node's network, and still gives no right to change routes.
        ja: ノードのネットワークが見えるようになりますが、ルートを変更する権限は得られません。
    - wrong:
        en: Bind its ServiceAccount to the `admin` ClusterRole
        ja: ServiceAccountに`admin`をバインドする
      why:
        en: RBAC governs the Kubernetes API, not the kernel.
        ja: RBACが管理するのはKubernetes APIで、カーネルの権限ではありません。

podsec-successor:
  exam: true
  source: https://kubernetes.io/docs/concepts/security/pod-security-policy/
  ask:
    en: An old manifest of kind PodSecurityPolicy is rejected by a current cluster. Which built-in feature took its place?
    ja: PodSecurityPolicyの古いマニフェストが、現在のクラスターでは受け付けられません。後継となった組み込みの機能はどれですか。
  options:
    - right: Pod Security Admission
      why:
        en: It applies the Pod Security Standards by namespace. PodSecurityPolicy was removed in 1.25.
        ja: Podセキュリティの標準をNamespace単位で適用します。PodSecurityPolicyは1.25で削除されました。
    - wrong: PodDisruptionBudget
      why:
        en: That limits voluntary evictions, and has nothing to do with privileges.
        ja: 自発的な退避を制限するもので、権限とは無関係です。
    - wrong: NetworkPolicy
      why:
        en: That filters traffic, and does not limit a container's privileges.
        ja: 通信を制限するもので、コンテナの権限は制限しません。
    - wrong: Security Context Constraints
      why:
        en: Those belong to OpenShift, and are not built into Kubernetes.
        ja: OpenShiftの機能で、Kubernetesには組み込まれていません。

podsec-three-levels:
  exam: true
  source: https://kubernetes.io/docs/concepts/security/pod-security-standards/
  ask:
    en: What are the levels of the Pod Security Standards, from the most permissive to the strictest?
    ja: Podセキュリティの標準のレベルを、緩いものから順に並べたものはどれですか。
  options:
    - right: Privileged, Baseline, Restricted
      why:
        en: Privileged has no rules, Baseline blocks known escalations, and Restricted demands hardening.
        ja: Privilegedは無制限、Baselineは既知の権限昇格を防ぎ、Restrictedは堅牢化を求めます。
    - wrong: Baseline, Restricted, Privileged
      why:
        en: Privileged describes what the Pods may be, so it is the loosest.
        ja: Privilegedは特権を許すという意味で、最も緩いレベルです。
    - wrong: Audit, Warn, Enforce
      why:
        en: These are the modes in which a level is applied.
        ja: これらはレベルを適用するときのモードです。
    - wrong: BestEffort, Burstable, Guaranteed
      why:
        en: These are QoS classes.
        ja: これらはQoSクラスです。

podsec-stop-tampering:
  exam: true
  source: https://kubernetes.io/docs/tasks/configure-pod-container/security-context/
  ask:
    en: Which `securityContext` setting stops a compromised process from overwriting the programs that came in its image?
    ja: 乗っ取られたプロセスがイメージ内のプログラムを書き換えるのを防ぐ、`securityContext`の設定はどれですか。
  options:
    - right: "`readOnlyRootFilesystem: true`"
      why:
        en: Writes outside mounted volumes then fail, even for root.
        ja: ボリューム以外への書き込みは、rootであっても失敗します。
    - wrong: "`allowPrivilegeEscalation: false`"
      why:
        en: That stops it gaining privileges, not using those that it has.
        ja: 権限が増えるのは防げますが、今ある権限での書き込みは防げません。
    - wrong: "`privileged: false`"
      why:
        en: That is the default, and the root filesystem is still writable.
        ja: これはデフォルト値で、ルートファイルシステムには書き込めます。
    - wrong: "`seccompProfile: {type: RuntimeDefault}`"
      why:
        en: The default profile allows ordinary writes to files.
        ja: デフォルトのプロファイルは、通常のファイル書き込みを許可します。
