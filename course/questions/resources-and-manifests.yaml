manifest-status-in-file:
  source: https://kubernetes.io/docs/concepts/overview/working-with-objects/#object-spec-and-status
  ask:
    en: A Deployment has 3 replicas, of which 1 is ready. A colleague adds this to its manifest and applies it. What is the effect?
    ja: レプリカ数3のDeploymentで、準備完了のPodが1つしかありません。同僚がマニフェストに次の内容を追加して適用しました。どうなりますか。
  code: |
    status:
      readyReplicas: 3
  options:
    - right:
        en: "None: the addition is ignored"
        ja: 追加した内容は無視される
      why:
        en: "`status` is reported by Kubernetes. The API server disregards it in an ordinary create or update."
        ja: "`status`はKubernetesが報告するものです。通常の作成や更新に含めても、APIサーバーは無視します。"
    - wrong:
        en: Two more Pods are marked as ready
        ja: 残り2つのPodも準備完了になる
      why:
        en: Readiness is observed by the kubelet. It cannot be declared.
        ja: 準備完了かどうかはkubeletが観測するもので、宣言はできません。
    - wrong:
        en: The controller starts two extra Pods
        ja: コントローラーがPodを2つ追加する
      why:
        en: Controllers work towards `spec`, which has not changed.
        ja: コントローラーが目指すのは`spec`で、そちらは変わっていません。
    - wrong:
        en: It is refused as an unknown field
        ja: 未知のフィールドとして拒否される
      why:
        en: "`status` is a real field of a Deployment, so it passes the check."
        ja: "`status`はDeploymentに実在するフィールドなので、検査は通ります。"

manifest-core-group-version:
  source: https://kubernetes.io/docs/reference/using-api/#api-groups
  ask:
    en: You are writing a manifest for a Service, which belongs to the core API group. What is its `apiVersion`?
    ja: コアAPIグループに属するServiceのマニフェストを書いています。`apiVersion`には何を指定しますか。
  options:
    - right: "`v1`"
      why:
        en: The core group's name is empty, so the version stands alone.
        ja: コアグループは名前が空なので、バージョンだけを書きます。
    - wrong: "`core/v1`"
      why:
        en: People call the group "core", but the API does not serve that name.
        ja: 「コア」は呼び名にすぎず、APIにその名前のグループはありません。
    - wrong: "`apps/v1`"
      why:
        en: That group holds Deployments and similar workloads.
        ja: これはDeploymentなどのワークロードのグループです。
    - wrong: "`api/v1`"
      why:
        en: "`/api/v1` is the URL path of the core group, not its `apiVersion`."
        ja: "`/api/v1`はコアグループのURLのパスで、`apiVersion`の値ではありません。"

manifest-no-matches-for-kind:
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/
  ask:
    en: A file that worked some years ago now fails on a 1.34 cluster. What should you do?
    ja: 数年前には使えたファイルが、1.34のクラスターで失敗します。どう対処しますか。
  syntax: console
  code: |
    $ kubectl apply -f budget.yaml
    error: ... no matches for kind "PodDisruptionBudget" in version "policy/v1beta1"
  options:
    - right:
        en: Rewrite the manifest for the stable `policy/v1`
        ja: マニフェストを安定版の`policy/v1`向けに書き直す
      why:
        en: The beta version was removed in 1.25. The kind lives on in the stable version.
        ja: ベータ版は1.25で削除されました。この種類は安定版で引き続き使えます。
    - wrong:
        en: Install a CRD that defines the missing type
        ja: 足りない種類を定義するCRDを導入する
      why:
        en: CRDs add new kinds. This one is built in, under another version.
        ja: CRDは新しい種類を追加するものです。この種類は別のバージョンで組み込まれています。
    - wrong:
        en: Apply it again with `--validate=false`
        ja: "`--validate=false`を付けて再実行する"
      why:
        en: That skips the check of fields. There is still no endpoint to send it to.
        ja: フィールドの検査を省いても、送り先のエンドポイントがないことは変わりません。
    - wrong:
        en: Turn on beta APIs in the API server's flags
        ja: APIサーバーのフラグでベータAPIを有効にする
      why:
        en: A flag can enable a version that is switched off, but not one that has been removed.
        ja: フラグで有効にできるのは無効になっているバージョンで、削除済みのものは戻せません。

manifest-alpha-promise:
  source: https://kubernetes.io/docs/reference/using-api/#api-versioning
  ask:
    en: A guide uses a built-in kind at version `v1alpha1`. What should you expect of that API?
    ja: ある手順書が、組み込みの種類をバージョン`v1alpha1`で使っています。このAPIについて正しいのはどれですか。
  options:
    - right:
        en: It is off by default, and any release may drop it
        ja: デフォルトで無効で、どのリリースでも削除されうる
      why:
        en: Alpha APIs carry no promise of compatibility, so they suit short-lived test clusters.
        ja: アルファAPIには互換性の保証がなく、短期間の検証用クラスター向けです。
    - wrong:
        en: It is on by default, and prints a warning when used
        ja: デフォルトで有効で、使うと警告が表示される
      why:
        en: Warnings mark deprecated APIs. An alpha API has to be enabled first.
        ja: 警告が出るのは非推奨のAPIです。アルファAPIはまず有効化が必要です。
    - wrong:
        en: It is off by default, but its fields are final
        ja: デフォルトで無効だが、フィールドの仕様は確定している
      why:
        en: Fields can change incompatibly during alpha, and even during beta.
        ja: アルファはもちろんベータでも、フィールドに互換性のない変更がありえます。
    - wrong:
        en: It is an older stable API, kept for old clients
        ja: 古いクライアント向けに残された旧安定版である
      why:
        en: Alpha is the first stage of an API's life. Stable versions have no suffix.
        ja: アルファはAPIの最初の段階です。安定版には接尾辞が付きません。

manifest-cluster-scoped-kinds:
  type: multiple
  source: https://kubernetes.io/docs/concepts/overview/working-with-objects/namespaces/#not-all-objects-are-in-a-namespace
  ask:
    en: Which of these kinds are cluster-scoped?
    ja: 次のうち、クラスタースコープの種類はどれですか。
  options:
    - right: Node
      why:
        en: A machine serves Pods from every namespace.
        ja: ノードは、あらゆるNamespaceのPodを動かします。
    - right: PersistentVolume
      why:
        en: The volume belongs to the cluster. The claim on it is namespaced.
        ja: ボリューム自体はクラスターのもので、Namespaceに属するのはそれを要求するPersistentVolumeClaimです。
    - wrong: ResourceQuota
      why:
        en: A quota lives in the namespace that it limits.
        ja: クォータは、制限する対象のNamespaceに属します。
    - wrong: ServiceAccount
      why:
        en: Each namespace has its own ServiceAccounts.
        ja: ServiceAccountはNamespaceごとに存在します。
    - wrong: NetworkPolicy
      why:
        en: A policy applies to Pods in its own namespace.
        ja: ポリシーは、自分と同じNamespaceのPodに適用されます。

manifest-unknown-field-path:
  source: https://kubernetes.io/docs/concepts/overview/working-with-objects/#server-side-field-validation
  ask:
    en: Applying a Pod's manifest gives this error. What is wrong with the file?
    ja: Podのマニフェストを適用すると、次のエラーになりました。ファイルのどこが誤っていますか。
  syntax: console
  code: |
    Error from server (BadRequest): ... strict decoding error: unknown field "metadata.spec"
  options:
    - right:
        en: "`spec` is indented one level too far"
        ja: "`spec`のインデントが1段深すぎる"
      why:
        en: The path shows that `spec` was found inside `metadata`. It belongs at the top level.
        ja: パスから、`spec`が`metadata`の中にあるとわかります。正しくは最上位に置きます。
    - wrong:
        en: "`spec` has been left out altogether"
        ja: "`spec`がまったく書かれていない"
      why:
        en: An unknown field is one that is present where it should not be.
        ja: 未知のフィールドとは、あるはずのない場所に書かれているフィールドのことです。
    - wrong:
        en: "`metadata` has to come after `spec`"
        ja: "`metadata`を`spec`より後に書いていない"
      why:
        en: The order of keys has no meaning in a manifest. Nesting does.
        ja: マニフェストでキーの順序に意味はありません。意味を持つのは入れ子の関係です。
    - wrong:
        en: "`spec` has to be written with a capital"
        ja: "`spec`の先頭が大文字でない"
      why:
        en: Kinds start with a capital, and field names with a small letter.
        ja: 大文字で始まるのはkindの値で、フィールド名は小文字で始まります。

manifest-same-name-two-kinds:
  source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
  ask:
    en: A namespace holds a Deployment named `shop`. You create a Service named `shop` there. What happens?
    ja: あるNamespaceに`shop`というDeploymentがあります。そこに`shop`というServiceを作成するとどうなりますか。
  options:
    - right:
        en: Both exist, as separate objects
        ja: 別々のオブジェクトとして共存する
      why:
        en: A name need only be unique within one resource in one namespace.
        ja: 名前は、同じNamespaceの同じリソースの中で一意であれば十分です。
    - wrong:
        en: It fails with `AlreadyExists`
        ja: "`AlreadyExists`で失敗する"
      why:
        en: That would need another Service of the same name.
        ja: そうなるのは、同名のServiceがすでにある場合です。
    - wrong:
        en: The new object replaces the earlier one
        ja: 後から作ったものが先のものを置き換える
      why:
        en: Objects of different kinds never overwrite each other.
        ja: 種類の異なるオブジェクトが互いを上書きすることはありません。
    - wrong:
        en: The new object's name is given a suffix
        ja: 後から作ったものの名前に接尾辞が付く
      why:
        en: The API server adds a suffix only if you ask, with `generateName`.
        ja: 接尾辞が付くのは、`generateName`で依頼した場合だけです。

manifest-find-scope-and-short-name:
  source: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_api-resources/
  ask:
    en: You meet an unfamiliar kind, and want its short name and whether it is namespaced. Which command shows both?
    ja: 見慣れない種類について、短縮名と、Namespaceに属するかどうかを調べたいと思います。両方がわかるコマンドはどれですか。
  options:
    - right: "`kubectl api-resources`"
      why:
        en: It lists each resource with its short names, version, scope and kind.
        ja: リソースごとに、短縮名、バージョン、スコープ、kindを表示します。
    - wrong: "`kubectl api-versions`"
      why:
        en: That prints only the group and version pairs.
        ja: 表示されるのはグループとバージョンの組だけです。
    - wrong: "`kubectl cluster-info`"
      why:
        en: That prints the addresses of the control plane and some add-ons.
        ja: コントロールプレーンと一部のアドオンのアドレスを表示するコマンドです。
    - wrong: "`kubectl get all --all-namespaces`"
      why:
        en: That lists objects of a few common kinds, and does not describe kinds.
        ja: 主要な数種類のオブジェクトを並べるだけで、種類そのものの情報は出ません。

manifest-fields-for-every-kind:
  exam: true
  source: https://kubernetes.io/docs/concepts/overview/working-with-objects/#required-fields
  ask:
    en: Which top-level fields appear in the manifests of both a Deployment and a ConfigMap?
    ja: DeploymentとConfigMapのマニフェストに共通する最上位のフィールドはどれですか。
  options:
    - right: "`apiVersion`, `kind`, `metadata`"
      why:
        en: These three identify any object. What follows them depends on the kind.
        ja: この3つはどのオブジェクトにもあります。残りは種類によって異なります。
    - wrong: "`apiVersion`, `kind`, `spec`"
      why:
        en: A ConfigMap has `data` and no `spec`.
        ja: ConfigMapにあるのは`data`で、`spec`はありません。
    - wrong: "`kind`, `metadata`, `status`"
      why:
        en: A ConfigMap has no `status`, and you do not write one for a Deployment.
        ja: ConfigMapに`status`はなく、Deploymentでも利用者は書きません。
    - wrong: "`apiVersion`, `name`, `namespace`"
      why:
        en: The name and namespace are inside `metadata`.
        ja: 名前とNamespaceは`metadata`の中に書きます。

manifest-stored-after-removal:
  exam: true
  source: https://kubernetes.io/docs/reference/using-api/deprecation-policy/
  ask:
    en: Objects were created through a beta API that also has a stable version. An upgrade removes the beta version. What becomes of those objects?
    ja: 安定版もあるAPIで、ベータ版を使ってオブジェクトを作成しました。アップグレードでベータ版が削除されると、それらのオブジェクトはどうなりますか。
  options:
    - right:
        en: They remain, and are read through the stable API
        ja: そのまま残り、安定版のAPIで読み書きできる
      why:
        en: Versions are views of one stored object. Only clients and files that name the old version break.
        ja: バージョンは、保存された同じオブジェクトの見せ方にすぎません。困るのは、旧版を指定するクライアントやファイルです。
    - wrong:
        en: They are deleted when the API server restarts
        ja: APIサーバーの再起動時に削除される
      why:
        en: Removing a version removes an endpoint, not the data.
        ja: なくなるのはエンドポイントで、データではありません。
    - wrong:
        en: They remain, but are frozen until recreated
        ja: 残るが、作り直すまで変更できない
      why:
        en: They can be changed as usual through any served version.
        ja: 提供中のバージョンを使えば、通常どおり変更できます。
    - wrong:
        en: They keep the beta API served until deleted
        ja: すべて削除されるまで、ベータ版の提供が続く
      why:
        en: What is served depends on the release and its flags, not on what is stored.
        ja: 何が提供されるかはリリースと設定で決まり、保存内容には左右されません。

manifest-cronjob-group:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/
  ask:
    en: Which pairing of kind and `apiVersion` does a current cluster accept?
    ja: 現在のクラスターが受け付けるkindと`apiVersion`の組み合わせはどれですか。
  options:
    - right: CronJob, `batch/v1`
      why:
        en: Jobs and CronJobs are in the `batch` group.
        ja: JobとCronJobは`batch`グループに属します。
    - wrong: Pod, `apps/v1`
      why:
        en: A Pod is in the core group, so it takes `v1`.
        ja: Podはコアグループなので`v1`です。
    - wrong: Deployment, `v1`
      why:
        en: A Deployment is in the `apps` group.
        ja: Deploymentは`apps`グループに属します。
    - wrong: Ingress, `extensions/v1beta1`
      why:
        en: That was removed in 1.22. Use `networking.k8s.io/v1`.
        ja: 1.22で削除されました。`networking.k8s.io/v1`を使います。
