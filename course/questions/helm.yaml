helm-value-precedence:
  source: https://helm.sh/docs/chart_template_guide/values_files/
  ask:
    en: The chart's default `replicaCount` is 1. `base.yaml` sets it to 2, and `prod.yaml` to 4. Which value does this command use?
    ja: "`replicaCount`はチャートのデフォルトが1、`base.yaml`では2、`prod.yaml`では4です。次のコマンドで使われる値はどれですか。"
  syntax: console
  code: |
    $ helm install shop ./shop --set replicaCount=3 -f base.yaml -f prod.yaml
  options:
    - right: '3'
      why:
        en: "`--set` overrides every values file, wherever it is written."
        ja: "`--set`は、位置に関係なくどのファイルよりも優先されます。"
    - wrong: '4'
      why:
        en: The later file wins among files, but loses to `--set`.
        ja: ファイルどうしでは後が勝ちますが、`--set`には負けます。
    - wrong: '2'
      why:
        en: The first file is overridden by both of the other sources.
        ja: 最初のファイルは、ほかの2つの指定に上書きされます。
    - wrong: '1'
      why:
        en: A default applies when nothing overrides it.
        ja: デフォルト値が使われるのは、上書きがないときです。

helm-install-twice:
  source: https://helm.sh/docs/intro/using_helm/
  ask:
    en: You install one well-made chart as `orders`, and again as `billing`, in the same namespace. What do you have?
    ja: 適切に作られたチャートを、同じNamespaceに`orders`と`billing`の名前で1回ずつインストールしました。結果はどれですか。
  options:
    - right:
        en: Two releases, each with objects and a history of its own
        ja: オブジェクトも履歴も別々の、2つのリリース
      why:
        en: A release is one named installation.
        ja: リリースは、名前を付けたインストールの単位です。
    - wrong:
        en: One release, which is now at its second revision
        ja: リビジョンが2になった、1つのリリース
      why:
        en: Revisions come from upgrading a release under the same name.
        ja: リビジョンが増えるのは、同じ名前のリリースを更新したときです。
    - wrong:
        en: Two charts that share one set of Pods
        ja: Podを共有する2つのチャート
      why:
        en: There is still one chart, and each release has its own Pods.
        ja: チャートは1つのままで、Podはリリースごとに作られます。
    - wrong:
        en: One release, as the second install is refused
        ja: 2回目は拒否され、1つのリリース
      why:
        en: Only the release's name has to be unique in the namespace.
        ja: Namespace内で重複できないのはリリース名です。

helm-rollback-revision:
  source: https://helm.sh/docs/intro/using_helm/
  ask:
    en: A release is at revision 5. You run `helm rollback shop 3`. What does its history show next?
    ja: リビジョン5のリリースに`helm rollback shop 3`を実行しました。履歴はどうなりますか。
  options:
    - right:
        en: A revision 6, with the contents of 3
        ja: 3と同じ内容のリビジョン6が加わる
      why:
        en: A rollback is recorded as a new revision.
        ja: ロールバックも新しいリビジョンとして記録されます。
    - wrong:
        en: Revision 3 as the last, with 4 and 5 erased
        ja: 4と5が消え、3が最新になる
      why:
        en: History is added to, and not rewritten.
        ja: 履歴は書き換えられず、追加されていきます。
    - wrong:
        en: A revision 6, with the contents of 2
        ja: 2と同じ内容のリビジョン6が加わる
      why:
        en: The number names a revision. It does not count steps back.
        ja: 数字は戻る回数ではなく、リビジョンの番号です。
    - wrong:
        en: Revision 5, overwritten by the contents of 3
        ja: リビジョン5が3の内容で上書きされる
      why:
        en: Revision 5 is kept, so you could return to it.
        ja: リビジョン5は残るので、そこへ戻すこともできます。

helm-preview:
  source: https://helm.sh/docs/helm/helm_template/
  ask:
    en: A reviewer wants to read the exact manifests that a chart will produce, with no cluster to hand. Which command helps?
    ja: クラスターのない環境で、チャートから生成されるマニフェストをレビューしたいと考えています。使うコマンドはどれですか。
  options:
    - right: "`helm template`"
      why:
        en: It renders locally and prints the result.
        ja: 手元でレンダリングし、結果を表示します。
    - wrong: "`helm show values`"
      why:
        en: It prints the default settings, without rendering.
        ja: デフォルトの設定を表示するだけで、レンダリングはしません。
    - wrong: "`helm get manifest`"
      why:
        en: It reads an installed release from a cluster.
        ja: インストール済みのリリースをクラスターから読み出します。
    - wrong: "`helm package`"
      why:
        en: It archives the chart, with its templates unrendered.
        ja: テンプレートのままアーカイブにまとめます。

helm-two-versions:
  source: https://helm.sh/docs/topics/charts/
  ask:
    en: You correct a label in this chart's templates, and will publish it. The software is unchanged. What has to change in `Chart.yaml`?
    ja: このチャートのテンプレートでラベルを修正し、公開します。ソフトウェアは同じです。`Chart.yaml`で変更が必要なのはどれですか。
  code: |
    apiVersion: v2
    name: shop
    version: 1.4.0
    appVersion: "7.2"
  options:
    - right:
        en: "`version` only"
        ja: "`version`のみ"
      why:
        en: It identifies the package, which has changed.
        ja: パッケージのバージョンであり、その中身が変わったからです。
    - wrong:
        en: "`appVersion` only"
        ja: "`appVersion`のみ"
      why:
        en: It describes the software, which is the same.
        ja: ソフトウェアのバージョンで、こちらは変わっていません。
    - wrong: "`apiVersion`"
      why:
        en: That names the format of the chart.
        ja: チャートの形式を表すフィールドです。
    - wrong:
        en: "`version` and `appVersion`"
        ja: "`version`と`appVersion`"
      why:
        en: The two move independently.
        ja: 2つは連動しません。

helm-whose-rights:
  source: https://helm.sh/docs/topics/rbac/
  ask:
    en: A developer may create objects in the `dev` namespace, and nothing else. She installs a chart that includes a ClusterRole. What happens?
    ja: "`dev` Namespace内でだけオブジェクトを作成できる開発者が、ClusterRoleを含むチャートをインストールします。どうなりますか。"
  options:
    - right:
        en: It fails, because Helm acts with her own permissions
        ja: Helmは本人の権限で動くため、失敗する
      why:
        en: Helm uses her kubeconfig, and RBAC judges each request.
        ja: Helmは本人のkubeconfigを使い、各リクエストはRBACで判定されます。
    - wrong:
        en: It works, because Tiller creates the objects
        ja: Tillerが作成するため、成功する
      why:
        en: Tiller was removed in Helm 3.
        ja: TillerはHelm 3で廃止されました。
    - wrong:
        en: It works, with the ClusterRole turned into a Role
        ja: ClusterRoleがRoleに変換されて成功する
      why:
        en: Helm sends the manifests as rendered.
        ja: Helmはレンダリングした内容をそのまま送ります。
    - wrong:
        en: It waits until an administrator approves the release
        ja: 管理者が承認するまで保留される
      why:
        en: There is no queue for approval.
        ja: 承認を待つ仕組みはありません。

helm-deleted-service:
  source: https://helm.sh/docs/intro/using_helm/
  ask:
    en: Someone uses kubectl to delete a Service that `helm install` created. No other delivery tool is in use. What happens?
    ja: "`helm install`で作成したServiceを、誰かがkubectlで削除しました。ほかのデリバリーツールは使っていません。どうなりますか。"
  options:
    - right:
        en: It stays missing for now
        ja: 消えたままになる
      why:
        en: Helm does nothing between commands.
        ja: コマンドの実行中以外、Helmは何もしません。
    - wrong:
        en: Helm's controller recreates it within minutes
        ja: Helmのコントローラーが数分で作り直す
      why:
        en: Helm itself has no controller in the cluster.
        ja: Helm自体はクラスターにコントローラーを持ちません。
    - wrong:
        en: The release rolls back one revision
        ja: リリースが1つ前に戻る
      why:
        en: Nothing is watching that could start a rollback.
        ja: ロールバックを始めるような監視はありません。
    - wrong:
        en: The request is always refused
        ja: 削除の要求は必ず拒否される
      why:
        en: A release's objects are ordinary objects.
        ja: リリースのオブジェクトも、普通のオブジェクトです。

helm-migration-hook:
  source: https://helm.sh/docs/topics/charts_hooks/
  ask:
    en: A chart must migrate a database once, before each new version of its Deployment is applied. What suits this?
    ja: 新しいバージョンのDeploymentを適用する前に、データベースのマイグレーションを1回実行したいと考えています。適した方法はどれですか。
  options:
    - right:
        en: A `pre-upgrade` hook Job
        ja: "`pre-upgrade`フックのJob"
      why:
        en: Helm waits for it to finish before it updates the other objects.
        ja: Helmはその完了を待ってから、ほかのオブジェクトを更新します。
    - wrong:
        en: A `preStop` hook in the old Pods
        ja: 古いPodに設定した`preStop`フック
      why:
        en: It runs in every Pod that stops, after the rollout has begun.
        ja: ロールアウトの開始後に、停止するPodごとに実行されます。
    - wrong:
        en: A Job listed first in `values.yaml`
        ja: "`values.yaml`の先頭に書いたJob"
      why:
        en: That file holds settings, and its order means nothing.
        ja: 設定値のファイルであり、順序に意味はありません。
    - wrong:
        en: A script in the chart's `charts/` directory
        ja: "`charts/`ディレクトリに置いたスクリプト"
      why:
        en: That directory holds dependencies.
        ja: 依存するチャートを置く場所です。

helm-chart-files:
  type: match
  source: https://helm.sh/docs/topics/charts/
  ask:
    en: Match each part of a chart to what it holds.
    ja: チャートの各部分と、その内容を対応させてください。
  options:
    - item: "`Chart.yaml`"
      match:
        en: The package's name and version
        ja: パッケージの名前とバージョン
      why:
        en: It is the chart's metadata.
        ja: チャートのメタデータです。
    - item: "`values.yaml`"
      match:
        en: Default settings
        ja: デフォルトの設定
      why:
        en: Users override them at installation.
        ja: インストール時に上書きできます。
    - item: "`templates/`"
      match:
        en: Manifests with gaps to fill
        ja: 空欄のあるマニフェスト
      why:
        en: Helm renders them with the values.
        ja: valuesを使ってレンダリングされます。
    - item: "`charts/`"
      match:
        en: Packages that this one depends on
        ja: 依存するパッケージ
      why:
        en: They are installed in the same release.
        ja: 同じリリースの一部としてインストールされます。

helm-record-kind:
  type: short
  source: https://helm.sh/docs/topics/advanced/#storage-backends
  ask:
    en: By default, Helm stores each revision of a release in the cluster as which kind of object?
    ja: Helmはデフォルトで、リリースの各リビジョンをどのkindのオブジェクトとしてクラスターに保存しますか。
  options:
    - right: Secret
      why:
        en: There is one for each revision, in the release's namespace.
        ja: リリースのNamespaceに、リビジョンごとに1つ作られます。
    - right: Secrets
    - right: a Secret
    - right: シークレット
    - wrong: ConfigMap
      why:
        en: That was Helm 2's default. Values can hold passwords, so it is now a Secret.
        ja: Helm 2のデフォルトです。valuesにはパスワードも入りうるため、現在はSecretです。

helm-what-is-chart:
  source: https://helm.sh/docs/topics/charts/
  exam: true
  ask:
    en: What is a Helm chart?
    ja: Helmのチャートとは何ですか。
  options:
    - right:
        en: A package of manifest templates and default settings
        ja: マニフェストのテンプレートとデフォルト設定のパッケージ
      why:
        en: It describes a set of related Kubernetes objects.
        ja: 関連するKubernetesオブジェクトの一式を記述します。
    - wrong:
        en: A running instance of an application in a cluster
        ja: クラスターで動いているアプリケーションの実体
      why:
        en: That is a release.
        ja: それはリリースです。
    - wrong:
        en: An archive of the images that an application needs
        ja: アプリケーションに必要なイメージのアーカイブ
      why:
        en: A chart names images, and does not contain them.
        ja: チャートにはイメージの名前しか入っていません。
    - wrong:
        en: A controller that manages one application
        ja: アプリケーションを管理するコントローラー
      why:
        en: That is an operator.
        ja: それはオペレーターです。

helm-find-charts:
  source: https://helm.sh/docs/intro/using_helm/
  exam: true
  ask:
    en: Where would you search for charts from many different publishers?
    ja: さまざまな公開元のチャートを横断して探すには、どこを使いますか。
  options:
    - right: Artifact Hub
      why:
        en: It is a catalogue of charts that their publishers host.
        ja: 各公開元が配布するチャートのカタログです。
    - wrong:
        en: The `stable` repository
        ja: "`stable`リポジトリ"
      why:
        en: It has not been updated since 2020.
        ja: 2020年を最後に更新されていません。
    - wrong:
        en: The CNCF landscape
        ja: CNCFのランドスケープ
      why:
        en: It maps projects and products, and not packages.
        ja: プロジェクトや製品の一覧で、パッケージは探せません。
    - wrong:
        en: The cluster's Tiller
        ja: クラスター内のTiller
      why:
        en: It installed releases for Helm 2, and is gone.
        ja: Helm 2でインストールを担っていたサーバーで、廃止済みです。

helm-idempotent-deploy:
  source: https://helm.sh/docs/helm/helm_upgrade/
  exam: true
  ask:
    en: A pipeline needs one command that deploys a chart whether or not its release exists yet. Which is it?
    ja: リリースがすでにあってもなくても、同じコマンドでチャートをデプロイしたいと考えています。どれを使いますか。
  options:
    - right: "`helm upgrade --install`"
      why:
        en: It installs if the release is absent, and upgrades otherwise.
        ja: なければインストールし、あればアップグレードします。
    - wrong: "`helm install --wait`"
      why:
        en: It fails if the name is in use.
        ja: 同じ名前のリリースがあると失敗します。
    - wrong: "`helm repo update`"
      why:
        en: It refreshes your local list of charts.
        ja: 手元のチャート一覧を更新するだけです。
    - wrong: "`helm upgrade --reuse-values`"
      why:
        en: It needs a release to take the values from.
        ja: 値を引き継ぐ元のリリースが必要です。

helm-undo-together:
  source: https://helm.sh/docs/helm/helm_rollback/
  exam: true
  ask:
    en: A Helm upgrade changed a Deployment, a ConfigMap and an Ingress, and the application then wrote bad rows to its database. What does `helm rollback` restore?
    ja: HelmのアップグレードでDeployment、ConfigMap、Ingressが変わり、その後データベースに不正な行が書き込まれました。`helm rollback`で戻るものはどれですか。
  options:
    - right:
        en: The three objects, but never the rows
        ja: 3つのオブジェクトのみで、行は戻らない
      why:
        en: A revision holds all the release's manifests, and no data.
        ja: リビジョンにはリリースの全マニフェストが入っていますが、データは入っていません。
    - wrong:
        en: The Deployment's Pod template only
        ja: DeploymentのPodテンプレートのみ
      why:
        en: That is the reach of `kubectl rollout undo`.
        ja: "`kubectl rollout undo`で戻る範囲です。"
    - wrong:
        en: The three objects and the rows too
        ja: 3つのオブジェクトと、書き込まれた行
      why:
        en: Helm takes no snapshots of volumes.
        ja: Helmはボリュームのスナップショットを取りません。
    - wrong:
        en: The values, which a later upgrade then applies
        ja: valuesだけで、反映は次のアップグレード時
      why:
        en: A rollback changes the live objects at once.
        ja: ロールバックはその場でオブジェクトを変更します。
