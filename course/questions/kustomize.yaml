kustomize-preview:
  source: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/
  ask:
    en: You want to read the manifests that the overlay in `prod/` produces, without changing the cluster. What do you run?
    ja: クラスターを変更せずに、`prod/`のオーバーレイから生成されるマニフェストを確認します。実行するコマンドはどれですか。
  options:
    - right: "`kubectl kustomize prod/`"
      why:
        en: It builds the directory and prints the result.
        ja: ディレクトリをビルドして結果を表示します。
    - wrong: "`kubectl apply -k prod/`"
      why:
        en: That sends the result to the cluster.
        ja: 結果をクラスターに適用してしまいます。
    - wrong: "`kubectl explain -R prod/`"
      why:
        en: "`explain` documents the fields of a kind."
        ja: "`explain`はkindのフィールドを説明するコマンドです。"
    - wrong: "`kubectl get -f prod/ -o yaml`"
      why:
        en: "`-f` builds nothing, and `get` reads live objects."
        ja: "`-f`ではビルドされず、`get`が読むのは既存のオブジェクトです。"

kustomize-shared-change:
  source: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/#bases-and-overlays
  ask:
    en: Three environments are overlays of one base. All three need the same new readiness probe. Where should it go?
    ja: 1つのベースに3つの環境のオーバーレイがあります。全環境に同じReadiness Probeを追加するには、どこに書くべきですか。
  options:
    - right:
        en: In the base's Deployment
        ja: ベースのDeployment
      why:
        en: Every overlay inherits it at its next build.
        ja: 次のビルドで、すべてのオーバーレイに引き継がれます。
    - wrong:
        en: In a patch in each overlay
        ja: 各オーバーレイに置くパッチ
      why:
        en: It would work, but three copies can drift apart.
        ja: 動きはしますが、3つのコピーが食い違うおそれがあります。
    - wrong:
        en: In the production overlay, for the others to inherit
        ja: ほかの環境に継承させるため、本番のオーバーレイ
      why:
        en: Sibling overlays inherit nothing from each other.
        ja: 並列のオーバーレイどうしで継承はされません。
    - wrong:
        en: In a `values.yaml` beside the overlays
        ja: オーバーレイと並べた`values.yaml`
      why:
        en: Values files belong to Helm.
        ja: valuesのファイルはHelmのものです。

kustomize-image-name:
  source: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/#customizing
  ask:
    en: In the base, a container named `web` runs `nginx:1.27`. An overlay has this entry. Which image does the container get?
    ja: ベースでは、`web`という名前のコンテナが`nginx:1.27`を使っています。オーバーレイに次のように書くと、イメージはどれになりますか。
  code: |
    images:
      - name: web
        newTag: "1.28"
  options:
    - right: "`nginx:1.27`"
      why:
        en: "`name` is matched against images, and none is called `web`."
        ja: "`name`はイメージ名と照合されますが、`web`というイメージはありません。"
    - wrong: "`nginx:1.28`"
      why:
        en: "That needs `name: nginx`. The container's name is not looked at."
        ja: "それには`name: nginx`が必要です。コンテナ名は照合されません。"
    - wrong: "`web:1.28`"
      why:
        en: Renaming an image takes `newName`.
        ja: イメージ名を変えるのは`newName`です。
    - wrong: "`nginx:latest`"
      why:
        en: An entry that matches nothing changes nothing.
        ja: 一致しない項目は何も変更しません。

kustomize-hash-rollout:
  source: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/#configmapgenerator
  ask:
    en: You change a literal in a `configMapGenerator` and apply. The Deployment that uses it rolls out new Pods. Why?
    ja: "`configMapGenerator`の値を変えて適用すると、それを使うDeploymentのPodが入れ替わりました。なぜですか。"
  options:
    - right:
        en: Its template refers to a new name
        ja: 参照先の名前が変わったため
      why:
        en: References are rewritten to the new name, which starts a rollout.
        ja: 参照が新しい名前に書き換わり、ロールアウトが始まります。
    - wrong:
        en: The kubelet restarts Pods whose ConfigMap is edited
        ja: ConfigMapが編集されると、kubeletがPodを再起動するため
      why:
        en: It does not, and that is why the hash is useful.
        ja: 再起動はしません。だからこそハッシュが役立ちます。
    - wrong:
        en: Applying with `-k` always restarts workloads
        ja: "`-k`で適用すると必ず再起動されるため"
      why:
        en: Unchanged objects are left alone.
        ja: 変更のないオブジェクトはそのままです。
    - wrong:
        en: Kustomize's controller noticed the change
        ja: Kustomizeのコントローラーが変更を検知したため
      why:
        en: Kustomize runs in the client.
        ja: Kustomizeはクライアント側で動きます。

kustomize-prefix-reference:
  source: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/#setting-cross-cutting-fields
  ask:
    en: "A base has a Secret `db` and a Deployment that mounts it. An overlay sets `namePrefix: qa-`. What is built?"
    ja: "ベースにSecret `db`と、それをマウントするDeploymentがあります。オーバーレイで`namePrefix: qa-`を指定すると、どうビルドされますか。"
  options:
    - right:
        en: The Secret is `qa-db`, and the volume refers to `qa-db`
        ja: Secretは`qa-db`になり、参照も`qa-db`に変わる
      why:
        en: Kustomize updates the references to what it renames.
        ja: 名前を変えたオブジェクトへの参照も更新されます。
    - wrong:
        en: The Secret is `qa-db`, but the volume refers to `db`
        ja: Secretは`qa-db`になるが、参照は`db`のまま
      why:
        en: Kustomize knows which fields refer to Secrets.
        ja: Kustomizeは、Secretを参照するフィールドを把握しています。
    - wrong:
        en: The Secret stays `db`, as only workloads are renamed
        ja: 改名はワークロードのみで、Secretは`db`のまま
      why:
        en: The prefix applies to Secrets too.
        ja: プレフィックスはSecretにも付きます。
    - wrong:
        en: There are two Secrets, `db` and `qa-db`
        ja: "`db`と`qa-db`の2つのSecretができる"
      why:
        en: The object is renamed, and not copied.
        ja: コピーではなく、名前の変更です。

kustomize-patch-merges:
  source: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/update-api-object-kubectl-patch/
  ask:
    en: A base Deployment has the containers `app` and `proxy`. A strategic merge patch gives it this list. What is the result?
    ja: ベースのDeploymentに`app`と`proxy`のコンテナがあります。Strategic Mergeパッチで次のリストを指定すると、どうなりますか。
  code: |
    containers:
      - name: proxy
        resources:
          limits: {memory: 64Mi}
  options:
    - right:
        en: Both remain, and only `proxy` gains the limit
        ja: 両方残り、`proxy`のみにlimitsが付く
      why:
        en: Containers are merged by name.
        ja: コンテナは名前をキーにマージされます。
    - wrong:
        en: "`app` is dropped, as the list is replaced"
        ja: リストが置き換わり、`app`がなくなる
      why:
        en: A strategic merge does not replace the list of containers.
        ja: Strategic Mergeでは、コンテナのリストは置換されません。
    - wrong:
        en: "`app` gains the limit, being first in the list"
        ja: 先頭にある`app`にlimitsが付く
      why:
        en: Entries are matched by name, and not by position.
        ja: 照合に使うのは位置ではなく名前です。
    - wrong:
        en: The build fails for want of an image
        ja: イメージの指定がなく、ビルドに失敗する
      why:
        en: A patch holds just what changes.
        ja: パッチには変更点だけを書けば十分です。

kustomize-removed-resource:
  source: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/declarative-config/#how-to-delete-objects
  ask:
    en: You remove `ingress.yaml` from `resources`, and run `kubectl apply -k .` again. What happens to the live Ingress?
    ja: "`resources`から`ingress.yaml`を外し、もう一度`kubectl apply -k .`を実行しました。既存のIngressはどうなりますか。"
  options:
    - right:
        en: It stays as it is
        ja: そのまま残る
      why:
        en: A plain apply touches just the objects that it is given.
        ja: 通常のapplyは、渡されたオブジェクトしか扱いません。
    - wrong:
        en: It is deleted at once
        ja: すぐに削除される
      why:
        en: That takes pruning, or `kubectl delete`.
        ja: 削除にはpruneか`kubectl delete`が必要です。
    - wrong:
        en: It is garbage-collected later
        ja: 後でガベージコレクションされる
      why:
        en: A kustomization is not an owner in the cluster.
        ja: kustomizationは、クラスター上のオーナーではありません。
    - wrong:
        en: It returns to its previous revision
        ja: 1つ前のリビジョンに戻る
      why:
        en: Kustomize keeps no revisions.
        ja: Kustomizeはリビジョンを持ちません。

kustomize-chart-gap:
  source: https://helm.sh/docs/topics/advanced/#post-rendering
  ask:
    en: A vendor's Helm chart has no value for a toleration that you need. Which approach is easiest to keep up as the chart changes?
    ja: ベンダーのHelmチャートに、必要なTolerationの設定項目がありません。チャートが更新されても維持しやすい方法はどれですか。
  options:
    - right:
        en: Patch the rendered manifests with Kustomize
        ja: レンダリング結果にKustomizeでパッチを当てる
      why:
        en: A patch can set any field, and is applied again to each new version.
        ja: パッチはどのフィールドも変更でき、新しい版にもそのまま当てられます。
    - wrong:
        en: Pass the field with `--set` anyway
        ja: かまわず`--set`で値を渡す
      why:
        en: A value that no template reads has no effect.
        ja: テンプレートが読まない値には効果がありません。
    - wrong:
        en: Edit the live Deployment after every upgrade
        ja: アップグレードのたびにDeploymentを直接編集する
      why:
        en: The edit is recorded nowhere, and is easily forgotten.
        ja: 記録に残らず、忘れやすい方法です。
    - wrong:
        en: Fork the chart and edit its templates
        ja: チャートをフォークして書き換える
      why:
        en: You would have to merge every new version into the fork.
        ja: 新しい版が出るたびにマージが必要です。

kustomize-file-name:
  type: short
  source: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/
  ask:
    en: Which file does `kubectl apply -k DIR` look for in the directory?
    ja: "`kubectl apply -k DIR`は、ディレクトリ内の何という名前のファイルを探しますか。"
  options:
    - right: kustomization.yaml
      why:
        en: It lists the resources, and the changes to make to them.
        ja: 取り込むリソースと、加える変更を書くファイルです。
    - right: kustomization.yml
    - right: Kustomization
    - wrong: kustomize.yaml
      why:
        en: The tool is Kustomize, but the file is a kustomization.
        ja: ツール名はKustomizeですが、ファイル名はkustomizationです。

kustomize-secret-generator:
  type: true-false
  source: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/#secretgenerator
  ask:
    en: "`secretGenerator` encrypts its values, so the built manifests are safe to publish."
    ja: "`secretGenerator`は値を暗号化するので、ビルドしたマニフェストは公開しても安全です。"
  options:
    - right: false
      why:
        en: It makes an ordinary Secret, whose values are merely base64.
        ja: 作られるのは普通のSecretで、値はBase64にすぎません。
    - wrong: true
      why:
        en: The hash is in the name, and protects nothing.
        ja: ハッシュは名前に付くだけで、何も保護しません。

kustomize-versus-helm:
  source: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/
  exam: true
  ask:
    en: How does Kustomize differ from Helm?
    ja: KustomizeはHelmとどこが違いますか。
  options:
    - right:
        en: It patches plain YAML, and uses no templates
        ja: 素のYAMLに変更を重ねる
      why:
        en: Bases stay valid manifests, and overlays change them.
        ja: ベースは正しいマニフェストのままで、オーバーレイが変更を加えます。
    - wrong:
        en: It keeps a history of releases in the cluster
        ja: リリースの履歴をクラスターに保存する
      why:
        en: Helm does that. Kustomize keeps no state.
        ja: それはHelmです。Kustomizeは状態を持ちません。
    - wrong:
        en: It runs as a controller that corrects drift
        ja: ドリフトを修正するコントローラーとして動く
      why:
        en: Both are clients. GitOps agents correct drift.
        ja: どちらもクライアントです。修正するのはGitOpsエージェントです。
    - wrong:
        en: It builds images as well as their manifests
        ja: マニフェストに加えてイメージもビルドする
      why:
        en: Neither builds images.
        ja: どちらもイメージはビルドしません。

kustomize-built-in:
  source: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/
  exam: true
  ask:
    en: A build agent has kubectl and a kubeconfig. What else must be installed before it can deploy a Kustomize overlay?
    ja: ビルド用のマシンにkubectlとkubeconfigがあります。Kustomizeのオーバーレイをデプロイするために、追加で必要なものはどれですか。
  options:
    - right:
        en: Nothing, as the feature is built in
        ja: 組み込みの機能なので、何も要らない
      why:
        en: "`kubectl apply -k` builds and applies it."
        ja: "`kubectl apply -k`でビルドも適用もできます。"
    - wrong:
        en: The standalone `kustomize` command
        ja: 単体の`kustomize`コマンド
      why:
        en: It exists, but is optional.
        ja: 存在はしますが、必須ではありません。
    - wrong:
        en: A Kustomization CRD in the cluster
        ja: クラスター側のKustomizationのCRD
      why:
        en: Flux has such a CRD, but kubectl needs none.
        ja: Fluxには同名のCRDがありますが、kubectlには不要です。
    - wrong:
        en: A kubectl plugin from the Krew index
        ja: Krewで配布されるプラグイン
      why:
        en: No plugin is involved.
        ja: プラグインは使いません。

kustomize-overlay-meaning:
  source: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/#bases-and-overlays
  exam: true
  ask:
    en: In Kustomize, what is an overlay?
    ja: Kustomizeのオーバーレイとは何ですか。
  options:
    - right:
        en: A directory that includes a base and lists changes to it
        ja: ベースを取り込み、そこへの変更を記述したディレクトリ
      why:
        en: There is usually one for each environment.
        ja: 通常は環境ごとに1つ作ります。
    - wrong:
        en: A full copy of the manifests for one environment
        ja: ある環境向けの、マニフェストの完全なコピー
      why:
        en: Avoiding such copies is its purpose.
        ja: そうしたコピーをなくすための仕組みです。
    - wrong:
        en: A file of values for the gaps in a template
        ja: テンプレートの空欄に入れる値のファイル
      why:
        en: That is a Helm values file.
        ja: Helmのvaluesファイルの説明です。
    - wrong:
        en: A virtual network that joins Pods across nodes
        ja: ノードをまたいでPodをつなぐ仮想ネットワーク
      why:
        en: That is an overlay network, which is unrelated.
        ja: オーバーレイネットワークの説明で、無関係です。

kustomize-read-overlay:
  source: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/#setting-cross-cutting-fields
  exam: true
  ask:
    en: The base defines a Deployment `api` with no namespace. What does applying this kustomization create?
    ja: ベースには、Namespaceの指定がないDeployment `api`があります。このkustomizationを適用すると何が作られますか。
  code: |
    resources:
      - ../base
    namespace: test
    nameSuffix: -v2
  options:
    - right:
        en: "`api-v2` in `test`"
        ja: "`test`に`api-v2`"
      why:
        en: Both changes apply to what the base supplies.
        ja: ベースの内容に、両方の変更が加わります。
    - wrong:
        en: "`api` in `test-v2`"
        ja: "`test-v2`に`api`"
      why:
        en: The suffix goes on objects' names, and not on their namespace.
        ja: サフィックスが付くのはオブジェクトの名前で、Namespaceではありません。
    - wrong:
        en: "`api-v2` in `default`"
        ja: "`default`に`api-v2`"
      why:
        en: "`namespace` is set on every namespaced object."
        ja: "`namespace`はすべての対象オブジェクトに設定されます。"
    - wrong:
        en: "`api` in `default`, and `api-v2` in `test`"
        ja: "`default`に`api`、`test`に`api-v2`"
      why:
        en: The base is an input, and is not applied separately.
        ja: ベースは入力であり、別に適用されるわけではありません。
