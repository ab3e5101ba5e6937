supply-find-a-library:
  source: https://www.cisa.gov/sbom
  ask:
    en: A flaw is announced in one version of a compression library. What tells you quickest which of your 300 images contain it?
    ja: ある圧縮ライブラリの特定のバージョンに脆弱性が公表されました。300個のイメージのうち、どれに含まれているかを最も早く調べられるものはどれですか。
  options:
    - right:
        en: The SBOM kept from each build
        ja: ビルドごとに保管したSBOM
      why:
        en: It lists each image's packages and versions, so the question becomes a search.
        ja: パッケージとバージョンの一覧なので、検索すれば分かります。
    - wrong:
        en: The signature made at each release
        ja: リリースごとにイメージに付けた署名
      why:
        en: A signature says who published an image, not what it holds.
        ja: 署名で分かるのは公開した人で、中身ではありません。
    - wrong:
        en: The digest in each Pod's status
        ja: 各Podのステータスにあるダイジェスト
      why:
        en: A digest identifies the content without describing it.
        ja: ダイジェストは内容を特定しますが、中身の説明にはなりません。
    - wrong:
        en: The audit log of the cluster's API server
        ja: APIサーバーが出力した監査ログ
      why:
        en: It records API requests, and knows nothing of libraries.
        ja: 記録されるのはAPIリクエストで、ライブラリの情報はありません。

supply-moved-tag:
  source: https://kubernetes.io/docs/concepts/containers/images/#image-names
  ask:
    en: Someone pushed different content under the tag `shop:1.4`, and new Pods ran it. Which change to the manifest prevents a repeat?
    ja: 何者かが`shop:1.4`タグに別の内容をプッシュし、新しいPodがそれを実行してしまいました。再発を防げるマニフェストの変更はどれですか。
  options:
    - right:
        en: Refer to the image by its digest
        ja: イメージをダイジェストで指定する
      why:
        en: A digest is a hash of the content, so it cannot be pointed at anything else.
        ja: ダイジェストは内容のハッシュなので、指す先を変えられません。
    - wrong:
        en: Set `imagePullPolicy` to `Always`
        ja: "`imagePullPolicy`を`Always`にする"
      why:
        en: That fetches whatever the tag now means, and so spreads the change sooner.
        ja: その時点でタグが指すものを取得するため、かえって早く広まります。
    - wrong:
        en: Use a fuller version, such as `1.4.0`
        ja: "`1.4.0`のように細かいバージョンで指定する"
      why:
        en: That is still a tag, and can be moved just the same.
        ja: これもタグなので、同じように付け替えられます。
    - wrong:
        en: Add an `imagePullSecrets` entry
        ja: "`imagePullSecrets`を追加する"
      why:
        en: That signs the node in to the registry, and does not check what it gets.
        ja: レジストリへの認証に使うもので、取得した内容は確認しません。

supply-what-a-signature-proves:
  source: https://docs.sigstore.dev/
  ask:
    en: "`cosign verify` succeeds for an image, using your vendor's public key. What have you learnt?"
    ja: ベンダーの公開鍵を使い、あるイメージの`cosign verify`が成功しました。何が分かりましたか。
  options:
    - right:
        en: It is unchanged since the key's holder signed it
        ja: 鍵の持ち主の署名後に変更されていない
      why:
        en: A signature gives origin and integrity, and no more.
        ja: 署名が保証するのは、出どころと完全性です。
    - wrong:
        en: It had no known vulnerabilities on the day of signing
        ja: 署名された時点で既知の脆弱性はなかった
      why:
        en: Signing involves no scan.
        ja: 署名の際にスキャンは行われません。
    - wrong:
        en: Its layers are encrypted in the registry
        ja: レジストリ内でレイヤーが暗号化されている
      why:
        en: Signing hides nothing. Whoever can pull the image can read it.
        ja: 署名は内容を隠しません。プルできる人は中身を読めます。
    - wrong:
        en: It is the vendor's most recent release
        ja: ベンダーが公開している最新のリリースである
      why:
        en: An old image's signature verifies just as well.
        ja: 古いイメージの署名も、同じように検証を通ります。

supply-enforce-signatures:
  source: https://kubernetes.io/docs/concepts/security/cloud-native-security/#lifecycle-phase-deploy
  ask:
    en: Your pipeline signs every image, yet a Pod with an unsigned one has just started. What is missing?
    ja: パイプラインで全イメージに署名しているのに、署名のないイメージのPodが起動しました。足りないものは何ですか。
  options:
    - right:
        en: An admission policy that verifies where images come from
        ja: イメージの出どころを検証するアドミッションのポリシー
      why:
        en: Kubernetes checks no signatures by itself. A policy engine has to do it.
        ja: Kubernetes自身は署名を確認しません。ポリシーエンジンに検証させる必要があります。
    - wrong:
        en: The `restricted` Pod Security level
        ja: Podセキュリティの`restricted`レベル
      why:
        en: It limits privileges, and does not look at where images come from.
        ja: 権限を制限するもので、イメージの出どころは見ません。
    - wrong:
        en: An RBAC rule that names the signer
        ja: 署名者を指定したRBACのルール
      why:
        en: RBAC does not look inside a Pod's manifest.
        ja: RBACはPodのマニフェストの中身を見ません。
    - wrong:
        en: A NetworkPolicy that covers the registry's address
        ja: レジストリを対象とするNetworkPolicy
      why:
        en: Images are pulled by the node, and network rules know nothing of signatures.
        ja: イメージをプルするのはノードです。通信のルールで署名は確認できません。

supply-audit-level-for-secrets:
  source: https://kubernetes.io/docs/tasks/debug/debug-cluster/audit/#audit-policy
  ask:
    en: The audit log should show who reads or changes Secrets, and must not contain their values. Which level do you set for Secrets?
    ja: Secretを誰が読み書きしたかを監査ログに残しつつ、値は含めたくありません。Secretに設定するレベルはどれですか。
  options:
    - right: "`Metadata`"
      why:
        en: It records the user, time, verb and object, without either body.
        ja: ユーザー、時刻、動詞、対象を記録し、本文は残しません。
    - wrong: "`Request`"
      why:
        en: The body of a request that creates a Secret holds its values.
        ja: Secretを作成するリクエストの本文には、値が入っています。
    - wrong: "`RequestResponse`"
      why:
        en: That logs the values on reads as well as on writes.
        ja: 書き込みだけでなく、読み取りでも値が記録されます。
    - wrong: "`None`"
      why:
        en: That hides the values, but also who touched them.
        ja: 値は残りませんが、誰が操作したかも残りません。

supply-fix-a-vulnerable-image:
  source: https://kubernetes.io/docs/concepts/containers/#container-images
  ask:
    en: A scan finds a vulnerable package in the base image of a running Deployment. A patched base is available. What do you do?
    ja: 稼働中のDeploymentのベースイメージに、脆弱なパッケージが見つかりました。修正済みのベースイメージは公開されています。どうしますか。
  options:
    - right:
        en: Rebuild the application on it, and roll out the result
        ja: アプリケーションをビルドし直してロールアウトする
      why:
        en: Base layers are part of your image, so a new image is the lasting fix.
        ja: ベースのレイヤーは自分のイメージの一部なので、イメージを作り直して初めて直ります。
    - wrong:
        en: Upgrade the package in each Pod with `kubectl exec`
        ja: "`kubectl exec`で各Podのパッケージを更新する"
      why:
        en: The change is lost whenever a container is restarted or replaced.
        ja: コンテナが再起動したり作り直されたりすると、変更は消えます。
    - wrong:
        en: Restart the Pods, so that they pull the new base
        ja: 新しいベースがプルされるようPodを再起動する
      why:
        en: Your image keeps the layers that it was built on.
        ja: イメージは、ビルドしたときのレイヤーを使い続けます。
    - wrong:
        en: Upgrade the package on the nodes
        ja: ノード側でそのパッケージを更新する
      why:
        en: Containers share the node's kernel, but bring their own packages.
        ja: コンテナがノードと共有するのはカーネルで、パッケージは自前のものを使います。

supply-tools-and-jobs:
  type: match
  source: https://in-toto.io/
  ask:
    en: Match each job to the tool that is made for it.
    ja: それぞれの作業に適したツールを選んでください。
  options:
    - item:
        en: Find known CVEs in an image
        ja: イメージ内の既知のCVEを探す
      match: Trivy
      why:
        en: It compares packages with vulnerability databases.
        ja: パッケージを脆弱性データベースと照合します。
    - item:
        en: Attest to each step of a build
        ja: ビルドの各工程を証明する
      match: in-toto
      why:
        en: Signed statements show who did which step.
        ja: 誰がどの工程を実行したかを、署名付きの記録で示します。
    - item:
        en: Keep updates safe if a repository is compromised
        ja: リポジトリが侵害されてもアップデートを守る
      match: TUF
      why:
        en: Trust is divided among several keys and roles.
        ja: 信頼を複数の鍵と役割に分散させます。
    - item:
        en: Test a cluster against the CIS Benchmark
        ja: CIS Benchmarkに沿ってクラスターを検査する
      match: kube-bench
      why:
        en: It checks the settings of the control plane and the nodes.
        ja: コントロールプレーンとノードの設定を点検します。

supply-detect-a-shell:
  exam: true
  source: https://falco.org/docs/
  ask:
    en: A team wants an alert whenever a process in a production container unexpectedly opens a shell. Which project does this?
    ja: 本番環境のコンテナ内でプロセスが不意にシェルを起動したら、通知を受けたいと考えています。これを行うプロジェクトはどれですか。
  options:
    - right: Falco
      why:
        en: It watches system calls at run time and matches them against rules.
        ja: 実行時のシステムコールを監視し、ルールと照合します。
    - wrong: Trivy
      why:
        en: It scans images and configuration, and does not watch processes.
        ja: イメージや設定をスキャンするもので、プロセスは監視しません。
    - wrong: Gatekeeper
      why:
        en: It judges API requests, and cannot see what a process does.
        ja: APIリクエストを判定するもので、プロセスの動きは見えません。
    - wrong: TUF
      why:
        en: It secures the delivery of software updates.
        ja: ソフトウェアのアップデートの配布を守る仕様です。

supply-who-deleted-it:
  exam: true
  source: https://kubernetes.io/docs/tasks/debug/debug-cluster/audit/
  ask:
    en: A Deployment was deleted last week. Which record, if it was set up, shows the user who did it?
    ja: 先週、あるDeploymentが削除されました。事前に設定してあれば、削除したユーザーが分かる記録はどれですか。
  options:
    - right:
        en: The API server's audit log
        ja: APIサーバーの監査ログ
      why:
        en: It records each request with its user, verb, object and time.
        ja: リクエストごとに、ユーザー、動詞、対象、時刻を記録します。
    - wrong:
        en: The namespace's events
        ja: Namespaceのイベント
      why:
        en: Events report what components did, and expire after about an hour.
        ja: イベントはコンポーネントの動きを伝えるもので、1時間ほどで消えます。
    - wrong:
        en: The workload's rollout history
        ja: ワークロードのロールアウト履歴
      why:
        en: It holds Pod templates, not users, and is deleted with the Deployment.
        ja: 残るのはPodテンプレートでユーザーではなく、Deploymentと一緒に削除されます。
    - wrong:
        en: The kubelet's log on each node
        ja: 各ノードのkubeletのログ
      why:
        en: The kubelet sees Pods go, but not who asked.
        ja: Podが消えたことは分かっても、誰の指示かは分かりません。

supply-why-distroless:
  exam: true
  source: https://kubernetes.io/docs/concepts/security/security-checklist/#images
  ask:
    en: How does building on a minimal or distroless base image improve security?
    ja: 最小限のベースイメージやdistrolessイメージを使うと、なぜセキュリティが向上するのですか。
  options:
    - right:
        en: There are fewer packages that can be exploited
        ja: 悪用されうるパッケージやツールが少なくなるから
      why:
        en: What is left out can have no vulnerabilities, and gives an intruder no tools.
        ja: 含めなかったものは脆弱性にならず、侵入者の道具にもなりません。
    - wrong:
        en: The container gets a kernel of its own
        ja: コンテナが専用のカーネルを持つから
      why:
        en: It still shares the node's. A separate kernel takes a sandboxed runtime.
        ja: カーネルはノードと共有したままです。分けるにはサンドボックス型のランタイムが必要です。
    - wrong:
        en: Its libraries are patched automatically at each start
        ja: 起動のたびにライブラリが自動更新されるから
      why:
        en: An image stays as it was built.
        ja: イメージは、ビルドしたときのまま変わりません。
    - wrong:
        en: Its root filesystem becomes read-only
        ja: ルートファイルシステムが読み取り専用になるから
      why:
        en: That is set in the security context, whatever the image.
        ja: それはイメージに関係なく、セキュリティコンテキストで設定します。
