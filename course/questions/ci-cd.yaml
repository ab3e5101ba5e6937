cicd-manual-gate:
  source: https://glossary.cncf.io/continuous-delivery/
  ask:
    en: Every merge is built, tested and deployed to staging automatically. It reaches production when a product owner approves. Which term describes the whole process?
    ja: マージのたびにビルド、テスト、ステージングへのデプロイが自動で行われ、責任者が承認すると本番に出ます。この全体を表す用語はどれですか。
  options:
    - right:
        en: Continuous delivery
        ja: 継続的デリバリー
      why:
        en: Each change is kept ready for release, and a person decides when.
        ja: いつでもリリースできる状態を保ち、時期は人が決めています。
    - wrong:
        en: Continuous deployment
        ja: 継続的デプロイメント
      why:
        en: That has no approval before production.
        ja: こちらには本番前の承認がありません。
    - wrong:
        en: Continuous integration
        ja: 継続的インテグレーション
      why:
        en: That covers merging, building and testing, and stops before release.
        ja: マージ、ビルド、テストまでを指し、リリースは含みません。
    - wrong:
        en: Progressive delivery
        ja: プログレッシブデリバリー
      why:
        en: That means exposing a release to users by degrees.
        ja: 利用者へ段階的に公開していく手法のことです。

cicd-green-pipeline:
  source: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#deployment-status
  ask:
    en: A pipeline ends with `kubectl apply` and reports success, although the new Pods cannot start. Which step would make it fail?
    ja: "`kubectl apply`で終わるパイプラインが、新しいPodが起動に失敗しているのに成功と報告します。失敗として検出できるステップはどれですか。"
  options:
    - right: "`kubectl rollout status`"
      why:
        en: It waits for the new Pods, and exits with an error if the rollout times out.
        ja: 新しいPodを待ち、時間内に完了しなければエラーで終了します。
    - wrong: "`kubectl rollout history`"
      why:
        en: It lists revisions, whatever their health.
        ja: 正常かどうかに関係なく、リビジョンを一覧するだけです。
    - wrong: "`kubectl get deployments`"
      why:
        en: It succeeds even when no replica is ready.
        ja: Readyのレプリカがなくても、コマンドは成功します。
    - wrong: "`kubectl describe pods`"
      why:
        en: It shows the trouble to a reader, but exits with 0.
        ja: 読めば問題はわかりますが、終了コードは0です。

cicd-promote-image:
  source: https://12factor.net/build-release-run
  ask:
    en: An image has passed its tests in staging. Production uses a different database address. What should be deployed there?
    ja: イメージがステージングのテストに合格しました。本番ではデータベースのアドレスが異なります。本番には何をデプロイすべきですか。
  options:
    - right:
        en: That same build, with its settings supplied at run time
        ja: 同じビルドに、実行時に設定を渡したもの
      why:
        en: What was tested is exactly what runs.
        ja: テストしたものがそのまま動きます。
    - wrong:
        en: A new build of that commit, with its settings baked in
        ja: 同じコミットから、設定を埋め込んで再ビルドしたもの
      why:
        en: A second build can pick up other dependencies, and is untested.
        ja: 再ビルドでは依存関係が変わることがあり、未テストのものになります。
    - wrong:
        en: A snapshot of the container, edited by hand
        ja: コンテナを手で直して保存したもの
      why:
        en: Nobody could reproduce it from source.
        ja: ソースから再現できなくなります。
    - wrong:
        en: A new build from the tip of the main branch
        ja: メインブランチの先頭から作ったもの
      why:
        en: It may hold changes that staging never saw.
        ja: ステージングを通っていない変更が入りかねません。

cicd-same-tag:
  source: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#updating-a-deployment
  ask:
    en: CI pushes a new build as `shop:latest` and applies an unchanged Deployment manifest that names that tag. What happens to the running Pods?
    ja: CIが新しいビルドを`shop:latest`としてpushし、そのタグを使うDeploymentのマニフェストを変更なしで適用しました。実行中のPodはどうなりますか。
  options:
    - right:
        en: They carry on with the old code
        ja: 古いコードのまま動き続ける
      why:
        en: Only a change to the Pod template starts a rollout.
        ja: ロールアウトはPodテンプレートが変わったときに始まります。
    - wrong:
        en: They are replaced by a rolling update
        ja: ローリングアップデートで置き換わる
      why:
        en: The template is the same, so the controller has nothing to do.
        ja: テンプレートが同じなので、コントローラーは何もしません。
    - wrong:
        en: They restart when the kubelet next polls
        ja: kubeletの次の確認時に再起動する
      why:
        en: The kubelet pulls when it starts a container, and does not poll registries.
        ja: kubeletがイメージを取得するのはコンテナの起動時で、レジストリの監視はしません。
    - wrong:
        en: They fail with a digest mismatch
        ja: ダイジェストの不一致で停止する
      why:
        en: A running container is not compared with the registry.
        ja: 実行中のコンテナがレジストリと照合されることはありません。

cicd-tekton-step:
  source: https://tekton.dev/docs/concepts/concept-model/
  ask:
    en: A Tekton Task has three steps. What does one run of it create in the cluster?
    ja: ステップが3つあるTektonのTaskを1回実行すると、クラスターに何が作られますか。
  options:
    - right:
        en: One Pod, with a container per step
        ja: 各ステップをコンテナとして持つ1つのPod
      why:
        en: A TaskRun is a Pod, so its steps can share files.
        ja: TaskRunは1つのPodになり、ステップ間でファイルを共有できます。
    - wrong:
        en: Three Pods, started in turn
        ja: 順に起動する3つのPod
      why:
        en: Separate Tasks get separate Pods. Steps do not.
        ja: Podが分かれるのはTask単位です。
    - wrong:
        en: One Deployment with three replicas
        ja: レプリカ数3のDeployment
      why:
        en: Replicas are identical and run indefinitely.
        ja: レプリカは同じ処理を動かし続けるものです。
    - wrong:
        en: Three Jobs in a new namespace
        ja: 新しいNamespaceの3つのJob
      why:
        en: Tekton creates the Pod itself, in the run's namespace.
        ja: Tektonは同じNamespaceに直接Podを作ります。

cicd-inner-loop:
  source: https://skaffold.dev/docs/workflows/dev/
  ask:
    en: A developer wants each saved source file rebuilt and redeployed to a local cluster, before any commit. Which tool is made for that?
    ja: コミット前に、ソースを保存するたびビルドして手元のクラスターへ反映したいと考えています。そのためのツールはどれですか。
  options:
    - right: Skaffold
      why:
        en: "`skaffold dev` watches files, builds and deploys."
        ja: "`skaffold dev`がファイルを監視し、ビルドとデプロイを行います。"
    - wrong: Spinnaker
      why:
        en: It releases artefacts that are already built.
        ja: ビルド済みのアーティファクトをリリースするツールです。
    - wrong: Tekton
      why:
        en: It runs pipelines in a cluster, and does not watch your disk.
        ja: クラスター内でパイプラインを動かすもので、手元のファイルは監視しません。
    - wrong: Jenkins
      why:
        en: It usually starts from a commit that has been pushed.
        ja: 通常はpushされたコミットを起点に動きます。

cicd-late-conflicts:
  source: https://glossary.cncf.io/continuous-integration/
  ask:
    en: Developers work on branches for weeks, and find conflicts just before each release. Which change is continuous integration?
    ja: 各自が何週間もブランチで作業し、リリース直前に競合が見つかります。継続的インテグレーションに当たる改善はどれですか。
  options:
    - right:
        en: Merging daily, with automatic tests every time
        ja: 毎日マージし、必ず自動テストにかける
      why:
        en: Problems show while each change is small.
        ja: 変更が小さいうちに問題が見つかります。
    - wrong:
        en: Freezing the code a week earlier
        ja: コードの凍結を1週間早める
      why:
        en: The large, late merge is still there.
        ja: 大きなマージが最後に残る点は変わりません。
    - wrong:
        en: Building every branch nightly, and merging at the end
        ja: 各ブランチを毎晩ビルドし、最後にまとめてマージする
      why:
        en: Branches that pass alone can still break together.
        ja: 単独で合格しても、合わせると壊れることがあります。
    - wrong:
        en: Giving each branch a cluster of its own to run in
        ja: ブランチごとに専用のクラスターを用意する
      why:
        en: That keeps the work apart, when it needs combining.
        ja: 統合すべき作業を、かえって分離してしまいます。

cicd-deployer-rights:
  source: https://kubernetes.io/docs/concepts/security/rbac-good-practices/
  ask:
    en: A pipeline updates Deployments in the `shop` namespace. Which credentials should it use?
    ja: パイプラインが`shop` NamespaceのDeploymentを更新します。どの認証情報を使うべきですか。
  options:
    - right:
        en: A dedicated ServiceAccount, with a Role for only that job
        ja: その作業のみをRoleで許可した専用のServiceAccount
      why:
        en: A leak then exposes as little as possible.
        ja: 漏えいしても被害を最小限にできます。
    - wrong:
        en: A ServiceAccount bound to `cluster-admin`
        ja: "`cluster-admin`を付けたServiceAccount"
      why:
        en: Anyone who can alter the pipeline would own the cluster.
        ja: パイプラインを変更できる人が、クラスター全体を操作できてしまいます。
    - wrong:
        en: The lead developer's own kubeconfig
        ja: 開発リーダー個人のkubeconfig
      why:
        en: It carries that person's rights, and hides who acted.
        ja: 個人の権限がすべて渡り、誰の操作かも区別できません。
    - wrong:
        en: The client certificate of a worker's kubelet
        ja: kubeletのクライアント証明書
      why:
        en: That is a node's identity, and cannot update Deployments.
        ja: ノード用のIDであり、Deploymentは更新できません。

cicd-stage-order:
  type: order
  source: https://glossary.cncf.io/continuous-delivery/
  ask:
    en: Put the stages of a delivery pipeline in order.
    ja: デリバリーパイプラインのステージを順に並べてください。
  options:
    - item:
        en: Merge the change
        ja: 変更をマージする
      why:
        en: A commit starts the run.
        ja: コミットが起点です。
    - item:
        en: Build the image
        ja: イメージをビルドする
      why:
        en: It is built once.
        ja: ビルドは1回だけです。
    - item:
        en: Push it to a registry
        ja: レジストリにpushする
      why:
        en: Nodes pull from there.
        ja: ノードはここから取得します。
    - item:
        en: Test it in staging
        ja: ステージングでテストする
      why:
        en: This proves it fit for release.
        ja: リリースできることを確かめます。
    - item:
        en: Promote it to production
        ja: 本番へ昇格させる
      why:
        en: The same image moves on.
        ja: 同じイメージを進めます。

cicd-kubernetes-builds:
  type: true-false
  source: https://kubernetes.io/docs/concepts/overview/#what-kubernetes-is-not
  ask:
    en: Given the address of a source repository, a Deployment can build the image that it runs.
    ja: Deploymentにソースリポジトリのアドレスを指定すれば、実行するイメージをビルドさせることができます。
  options:
    - right: false
      why:
        en: Kubernetes runs images that something else has built.
        ja: Kubernetesは、ほかで作られたイメージを動かします。
    - wrong: true
      why:
        en: A Pod template names an image. Building needs a pipeline.
        ja: Podテンプレートに書くのはイメージです。ビルドにはパイプラインが必要です。

cicd-continuous-deployment:
  source: https://glossary.cncf.io/continuous-deployment/
  exam: true
  ask:
    en: What does continuous deployment add to continuous delivery?
    ja: 継続的デプロイメントは、継続的デリバリーに何を加えたものですか。
  options:
    - right:
        en: Release with no human approval
        ja: 人の承認なしでの本番リリース
      why:
        en: Every change that passes goes to production.
        ja: 合格した変更がそのまま本番に出ます。
    - wrong:
        en: Automatic tests on every commit
        ja: すべてのコミットに対する自動テスト
      why:
        en: Both inherit those from CI.
        ja: どちらもCIの一部として備えています。
    - wrong:
        en: A staging copy of the live system
        ja: 本番を模したステージング環境の用意
      why:
        en: Delivery already uses test environments.
        ja: デリバリーでもテスト環境を使います。
    - wrong:
        en: A registry of versioned artefacts
        ja: バージョン付きの成果物の保管
      why:
        en: Both need somewhere to keep builds.
        ja: 成果物の保管はどちらにも必要です。

cicd-native-pipelines:
  source: https://tekton.dev/docs/concepts/overview/
  exam: true
  ask:
    en: A platform team wants to define build-and-test pipelines as Kubernetes custom resources. Which project fits?
    ja: ビルドとテストのパイプラインをKubernetesのカスタムリソースで定義したいと考えています。適したプロジェクトはどれですか。
  options:
    - right: Tekton
      why:
        en: Its Tasks and Pipelines are custom resources.
        ja: TaskやPipelineがカスタムリソースになっています。
    - wrong: Flux
      why:
        en: It syncs manifests, and builds no images.
        ja: マニフェストを同期するツールで、イメージはビルドしません。
    - wrong: Skaffold
      why:
        en: It is a client-side tool with no custom resources.
        ja: クライアント側のツールで、カスタムリソースは持ちません。
    - wrong: Kustomize
      why:
        en: It customises manifests, and runs nothing.
        ja: マニフェストを加工するだけで、処理は実行しません。

cicd-spinnaker-role:
  source: https://spinnaker.io/docs/concepts/
  exam: true
  ask:
    en: What is Spinnaker mainly used for?
    ja: Spinnakerの主な用途はどれですか。
  options:
    - right:
        en: Managing multi-cloud releases
        ja: マルチクラウドのリリース管理
      why:
        en: It is a multi-cloud continuous delivery platform.
        ja: マルチクラウドの継続的デリバリー基盤です。
    - wrong:
        en: Building images without a Docker daemon
        ja: デーモンなしでのイメージのビルド
      why:
        en: That describes builders such as Buildah.
        ja: Buildahなどのビルドツールの説明です。
    - wrong:
        en: Storing and scanning images in a private registry
        ja: プライベートレジストリでのイメージの保管と検査
      why:
        en: That describes Harbor.
        ja: Harborの説明です。
    - wrong:
        en: Packaging manifests as versioned charts
        ja: マニフェストのパッケージ化と配布
      why:
        en: That describes Helm.
        ja: Helmの説明です。

cicd-lead-time:
  source: https://dora.dev/guides/dora-metrics/
  exam: true
  ask:
    en: A team finds that a commit takes nine days, on average, to reach production. Which DORA measure is this?
    ja: コミットが本番に届くまで平均9日かかっています。これはDORAのどの指標ですか。
  options:
    - right:
        en: Lead time for changes
        ja: 変更のリードタイム
      why:
        en: It runs from commit to production.
        ja: コミットから本番までの時間です。
    - wrong:
        en: Deployment frequency
        ja: デプロイの頻度
      why:
        en: That counts how often you release.
        ja: リリースの回数を表します。
    - wrong:
        en: Deployment recovery time
        ja: 失敗からの復旧時間
      why:
        en: That starts when something fails.
        ja: 障害の発生から測る時間です。
    - wrong:
        en: Change failure rate
        ja: 変更の失敗率
      why:
        en: That is the share of releases that cause trouble.
        ja: 問題を起こしたリリースの割合です。
