gitops-manual-scale:
  source: https://argo-cd.readthedocs.io/en/stable/user-guide/auto_sync/
  ask:
    en: Git says 3 replicas, and Argo CD syncs automatically with `selfHeal`. An engineer scales the Deployment to 6 by hand. What follows?
    ja: Gitではレプリカ数が3で、Argo CDは`selfHeal`付きで自動同期しています。手作業で6にスケールするとどうなりますか。
  options:
    - right:
        en: It is set back to 3 shortly afterwards
        ja: まもなく3に戻される
      why:
        en: The change is drift, and self-healing corrects it.
        ja: ドリフトとして自己修復されます。
    - wrong:
        en: The new count is committed to the repository
        ja: 新しい値がコミットされる
      why:
        en: State flows from Git to the cluster, and not back.
        ja: 反映はGitからクラスターへの一方向です。
    - wrong:
        en: The API server refuses the command
        ja: APIサーバーが操作を拒否する
      why:
        en: The agent corrects writes afterwards. It does not block them.
        ja: エージェントは後から直すだけで、書き込みは妨げません。
    - wrong:
        en: It stays at 6 until somebody next commits
        ja: 次のコミットまで6のままになる
      why:
        en: That is automatic sync without self-healing.
        ja: "`selfHeal`がない場合の動作です。"

gitops-roll-back:
  source: https://opengitops.dev/
  ask:
    en: A release made through GitOps is faulty. Which rollback will last?
    ja: GitOpsで出したリリースに不具合がありました。効果が持続するロールバックはどれですか。
  options:
    - right:
        en: Reverting the commit that changed the tag
        ja: タグを変更したコミットをrevertする
      why:
        en: The old version becomes the desired state again.
        ja: 古いバージョンが再び望ましい状態になります。
    - wrong:
        en: Running `kubectl rollout undo`
        ja: "`kubectl rollout undo`を実行する"
      why:
        en: The agent sees drift and restores the faulty version.
        ja: ドリフトと見なされ、不具合のある版に戻されます。
    - wrong:
        en: Deleting the newest ReplicaSet
        ja: 最新のReplicaSetを削除する
      why:
        en: The Deployment creates it again.
        ja: Deploymentが作り直します。
    - wrong:
        en: Editing the live Deployment's image field
        ja: Deploymentを直接編集する
      why:
        en: Git still names the faulty image, and Git wins.
        ja: Gitの内容が変わらないため、上書きされます。

gitops-push-pipeline:
  source: https://opengitops.dev/
  ask:
    en: Manifests are kept in Git, and a CI job runs `kubectl apply` after each merge. Which GitOps principle is missing?
    ja: マニフェストをGitで管理し、マージのたびにCIが`kubectl apply`を実行しています。欠けているGitOpsの原則はどれですか。
  options:
    - right:
        en: Continuous reconciliation
        ja: 継続的な調整
      why:
        en: Between merges, nothing looks for drift.
        ja: マージの合間に、ドリフトを確認するものがありません。
    - wrong:
        en: Declarative configuration
        ja: 宣言的な記述
      why:
        en: Manifests are declarative already.
        ja: マニフェストはすでに宣言的です。
    - wrong:
        en: Versioned, immutable state
        ja: バージョン管理と不変性
      why:
        en: Git provides that already.
        ja: Gitですでに満たしています。
    - wrong:
        en: Approval of changes by a person
        ja: 人による変更の承認
      why:
        en: Review is useful, but is not one of the principles.
        ja: 有用ですが、原則には含まれません。

gitops-synced-degraded:
  source: https://argo-cd.readthedocs.io/en/stable/core_concepts/
  ask:
    en: Argo CD reports this. What does it tell you?
    ja: Argo CDに次のように表示されています。何がわかりますか。
  syntax: text
  code: |
    NAME   SYNC STATUS   HEALTH STATUS
    shop   Synced        Degraded
  options:
    - right:
        en: It matches Git, but is failing
        ja: Gitどおりだが、正常ではない
      why:
        en: Sync compares with Git. Health says whether it works.
        ja: 同期状態はGitとの比較、ヘルスは動作の状況です。
    - wrong:
        en: The objects were edited by hand, and have drifted away
        ja: 手作業で変更され、ドリフトが起きている
      why:
        en: Drift shows as `OutOfSync`.
        ja: ドリフトなら`OutOfSync`になります。
    - wrong:
        en: The repository is unreachable at present
        ja: リポジトリに接続できなくなっている
      why:
        en: Health describes the workload, and not the repository.
        ja: ヘルスはリポジトリではなくワークロードの状態です。
    - wrong:
        en: The last commit has been rolled back
        ja: 直前のコミットが自動的にロールバックされている
      why:
        en: Argo CD does not revert commits.
        ja: Argo CDはコミットを取り消しません。

gitops-prune:
  source: https://argo-cd.readthedocs.io/en/stable/user-guide/auto_sync/#automatic-pruning
  ask:
    en: You remove a Service's manifest from Git. Argo CD syncs automatically, yet the Service remains. Which setting is missing?
    ja: GitからServiceのマニフェストを削除しました。Argo CDは自動同期していますが、Serviceが残っています。足りない設定はどれですか。
  options:
    - right: "`prune: true`"
      why:
        en: Automatic sync deletes nothing unless pruning is on.
        ja: これを有効にしないと、自動同期は削除を行いません。
    - wrong: "`selfHeal: true`"
      why:
        en: That reverts changes made in the cluster.
        ja: クラスター側での変更を元に戻す設定です。
    - wrong: "`targetRevision: HEAD`"
      why:
        en: That chooses which revision to follow.
        ja: 追跡するリビジョンの指定です。
    - wrong: "`project: default`"
      why:
        en: A project groups Applications and limits what they may do.
        ja: Applicationをまとめ、できることを制限する単位です。

gitops-ci-last-step:
  source: https://argo-cd.readthedocs.io/en/stable/user-guide/ci_automation/
  ask:
    en: A team adopts GitOps. Its CI job has just pushed an image. What should the job do next?
    ja: GitOpsを採用したチームで、CIがイメージをpushしました。CIは次に何をすべきですか。
  options:
    - right:
        en: Write the new tag into the configuration repository
        ja: 新しいタグをコミットする
      why:
        en: The agent then pulls and applies that change.
        ja: その変更をエージェントが取得して適用します。
    - wrong:
        en: Run `kubectl set image` against production
        ja: 本番で`kubectl set image`を実行する
      why:
        en: That would be drift from what Git says.
        ja: Gitの内容とずれ、ドリフトになります。
    - wrong:
        en: Delete the Pods, so that they pull again
        ja: Podを削除して再取得させる
      why:
        en: Their replacements would use the old tag.
        ja: 作り直されたPodも古いタグを使います。
    - wrong:
        en: Ask the agent to build the same commit
        ja: エージェントにもビルドさせる
      why:
        en: GitOps agents do not build images.
        ja: エージェントはイメージをビルドしません。

gitops-hpa-fight:
  source: https://argo-cd.readthedocs.io/en/stable/user-guide/best_practices/
  ask:
    en: An autoscaler keeps raising a Deployment to 8 Pods, and the GitOps agent keeps lowering it to 2. What is the fix?
    ja: オートスケーラーがDeploymentを8に増やすたび、GitOpsエージェントが2に戻します。どう直しますか。
  options:
    - right:
        en: Remove `replicas` from the manifest in Git
        ja: Gitのマニフェストから`replicas`を消す
      why:
        en: The field then has one owner.
        ja: フィールドの管理者が1つになります。
    - wrong:
        en: "Set `replicas: 8` in the manifest in Git"
        ja: "Gitのマニフェストを`replicas: 8`にする"
      why:
        en: The fight resumes when the load changes.
        ja: 負荷が変われば、また競合します。
    - wrong:
        en: Make the agent sync at shorter intervals
        ja: エージェントの同期間隔を短くする
      why:
        en: They would just undo each other faster.
        ja: 打ち消し合いが速くなるだけです。
    - wrong:
        en: Add a PodDisruptionBudget with a minimum of 8
        ja: 最小数が8のPodDisruptionBudgetを追加する
      why:
        en: A budget limits evictions, and not scaling.
        ja: 制限されるのは退避で、スケールではありません。

gitops-secrets:
  source: https://fluxcd.io/flux/security/secrets-management/
  ask:
    en: An application deployed by Flux needs a database password. What is safe to commit?
    ja: Fluxでデプロイするアプリケーションにパスワードが必要です。コミットしても安全なものはどれですか。
  options:
    - right:
        en: A Secret encrypted with SOPS
        ja: SOPSで暗号化したSecret
      why:
        en: It is useless without the key, which stays out of Git.
        ja: 鍵はGitの外にあり、鍵がなければ読めません。
    - wrong:
        en: A Secret encoded in base64
        ja: Base64にしたSecret
      why:
        en: Anyone can decode it.
        ja: 誰でもデコードできます。
    - wrong:
        en: A Secret that is marked immutable
        ja: immutableを指定したSecret
      why:
        en: That prevents edits, and not reading.
        ja: 変更は防げますが、読み取りは防げません。
    - wrong:
        en: A Secret that the next commit deletes
        ja: 次のコミットで削除するSecret
      why:
        en: It stays in the history.
        ja: 履歴に残ります。

gitops-principles:
  type: multiple
  source: https://opengitops.dev/
  ask:
    en: Which of these are OpenGitOps principles?
    ja: OpenGitOpsの原則に含まれるものはどれですか。
  options:
    - right:
        en: Desired state is declarative
        ja: 望ましい状態を宣言的に書く
      why:
        en: It describes the result, and not the steps.
        ja: 手順ではなく結果を記述します。
    - right:
        en: Agents pull the desired state
        ja: エージェントが状態をプルする
      why:
        en: They fetch it automatically from the source.
        ja: 取得元から自動的に取得します。
    - wrong:
        en: Each environment has its own branch
        ja: 環境ごとにブランチを分ける
      why:
        en: The principles say nothing about layout.
        ja: リポジトリの構成は定められていません。
    - wrong:
        en: Code and manifests share a repository
        ja: コードとマニフェストを同居させる
      why:
        en: They are often kept apart.
        ja: むしろ分けることがよくあります。

gitops-flux-resources:
  type: match
  source: https://fluxcd.io/flux/concepts/
  ask:
    en: Match each custom resource to its job.
    ja: カスタムリソースと役割を対応させてください。
  options:
    - item: Application
      match:
        en: Joins a source to a destination in Argo CD
        ja: Argo CDで取得元と適用先を結ぶ
      why:
        en: It is Argo CD's central resource.
        ja: Argo CDの中心となるリソースです。
    - item: GitRepository
      match:
        en: Tells Flux where to fetch from
        ja: Fluxに取得元を伝える
      why:
        en: The source controller reads it.
        ja: sourceコントローラーが読みます。
    - item: Kustomization
      match:
        en: Has Flux apply a directory of manifests
        ja: Fluxにディレクトリのマニフェストを適用させる
      why:
        en: It names a source and a path.
        ja: 取得元とパスを指定します。
    - item: HelmRelease
      match:
        en: Has Flux install a chart
        ja: Fluxにチャートをインストールさせる
      why:
        en: The Helm controller reads it.
        ja: Helmコントローラーが読みます。

gitops-pull-security:
  source: https://fluxcd.io/flux/concepts/
  exam: true
  ask:
    en: What is a security advantage of pull-based delivery over push-based delivery?
    ja: プッシュ型と比べたとき、プル型のデリバリーのセキュリティ上の利点はどれですか。
  options:
    - right:
        en: CI never holds cluster credentials
        ja: CIにクラスターの認証情報が一切要らない
      why:
        en: The agent applies changes from inside.
        ja: エージェントが内側から適用します。
    - wrong:
        en: Images no longer need to be scanned
        ja: イメージのスキャンが不要になる
      why:
        en: The way of delivery does not change what an image holds.
        ja: 届け方を変えても、イメージの中身は同じです。
    - wrong:
        en: Secrets in Git are always encrypted
        ja: Git内のSecretが必ず暗号化される
      why:
        en: You have to encrypt them yourself.
        ja: 暗号化は自分で行う必要があります。
    - wrong:
        en: The agent works without any RBAC permissions
        ja: エージェントがRBACの権限なしで動作できる
      why:
        en: It needs permission for all that it applies.
        ja: 適用する対象への権限が必要です。

gitops-pair-of-tools:
  source: https://fluxcd.io/flux/
  exam: true
  ask:
    en: Which two CNCF tools keep a cluster in step with a Git repository?
    ja: クラスターをGitリポジトリと一致させ続けるCNCFのツールの組み合わせはどれですか。
  options:
    - right:
        en: Argo CD and Flux
        ja: Argo CDとFlux
      why:
        en: Both are GitOps controllers.
        ja: どちらもGitOpsコントローラーです。
    - wrong:
        en: Helm and Kustomize
        ja: HelmとKustomize
      why:
        en: They produce manifests, and watch nothing.
        ja: マニフェストを生成しますが、監視はしません。
    - wrong:
        en: Harbor and Buildpacks
        ja: HarborとBuildpacks
      why:
        en: They store and build images.
        ja: イメージの保管とビルドのツールです。
    - wrong:
        en: Falco and Fluentd
        ja: FalcoとFluentd
      why:
        en: They detect threats and collect logs.
        ja: 脅威の検知とログ収集のツールです。

gitops-drift-meaning:
  source: https://github.com/open-gitops/documents/blob/main/GLOSSARY.md
  exam: true
  ask:
    en: In GitOps, what is drift?
    ja: GitOpsでいうドリフトとは何ですか。
  options:
    - right:
        en: Live objects differing from their declared state
        ja: 実際のオブジェクトが宣言した状態からずれること
      why:
        en: Reconciliation finds and corrects it.
        ja: 調整によって検出され、修正されます。
    - wrong:
        en: Pods moving between nodes over time
        ja: Podがノード間を移っていくこと
      why:
        en: Placement is not usually part of the declared state.
        ja: 配置先は通常、宣言の対象ではありません。
    - wrong:
        en: A feature branch falling behind the main one
        ja: 作業ブランチがメインから遅れること
      why:
        en: That is between branches, and involves no cluster.
        ja: ブランチ間の話で、クラスターは関係しません。
    - wrong:
        en: Traffic shifting gradually to a new version
        ja: 通信が徐々に新バージョンへ移ること
      why:
        en: That is a canary release.
        ja: カナリアリリースの説明です。

gitops-cluster-lost:
  source: https://opengitops.dev/
  exam: true
  ask:
    en: A cluster managed by GitOps is destroyed. An agent in a new one is given the same repository. What is NOT restored?
    ja: GitOpsで管理していたクラスターが失われ、新しいクラスターに同じリポジトリを同期しました。復元されないものはどれですか。
  options:
    - right:
        en: Data written to volumes
        ja: ボリューム内のデータ
      why:
        en: Git holds declarations. Data needs backups.
        ja: Gitにあるのは宣言です。データにはバックアップが必要です。
    - wrong:
        en: Deployments' image tags
        ja: イメージのタグ
      why:
        en: They are in the manifests.
        ja: マニフェストに書かれています。
    - wrong:
        en: Rules of NetworkPolicies
        ja: NetworkPolicyのルール
      why:
        en: They are declared like any other object.
        ja: ほかのオブジェクトと同様に宣言されています。
    - wrong:
        en: Values held in ConfigMaps
        ja: ConfigMapの設定値
      why:
        en: Committed ConfigMaps are applied again.
        ja: コミット済みのConfigMapは再び適用されます。

gitops-source-down:
  source: https://fluxcd.io/flux/concepts/
  exam: true
  ask:
    en: The Git server behind a GitOps setup is down for an hour. What is the effect on the cluster?
    ja: GitOpsで使っているGitサーバーが1時間停止しました。クラスターへの影響はどれですか。
  options:
    - right:
        en: Workloads run on, and only new changes wait
        ja: 動作は続き、新しい変更の反映のみが遅れる
      why:
        en: Kubernetes works from the objects that it has stored.
        ja: Kubernetesは保存済みのオブジェクトをもとに動きます。
    - wrong:
        en: The agent prunes everything that it had applied
        ja: エージェントが適用済みのものをすべて削除する
      why:
        en: A failed fetch is not an empty repository.
        ja: 取得の失敗は、空のリポジトリとは区別されます。
    - wrong:
        en: Failed Pods are no longer replaced
        ja: 失われたPodが補充されなくなる
      why:
        en: ReplicaSets do that without Git.
        ja: ReplicaSetはGitなしで補充します。
    - wrong:
        en: The API server becomes read-only
        ja: APIサーバーが読み取り専用になる
      why:
        en: The API server knows nothing of Git.
        ja: APIサーバーはGitに依存しません。
