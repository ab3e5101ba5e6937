principles-patch-library:
  source: https://glossary.cncf.io/immutable-infrastructure/
  ask:
    en: A library in thirty running containers needs a security fix. The team practises immutable infrastructure. What does it do?
    ja: 稼働中の30個のコンテナのライブラリに、セキュリティ修正が必要です。イミュータブルインフラストラクチャを実践するチームはどうしますか。
  options:
    - right:
        en: Builds a new image and rolls it out
        ja: 新しいイメージを作って展開する
      why:
        en: Instances are replaced from a tested artefact, so all of them match.
        ja: テスト済みの成果物で置き換えるので、すべて同じ状態になります。
    - wrong:
        en: Upgrades the package through `kubectl exec`
        ja: '`kubectl exec`でパッケージを更新する'
      why:
        en: The change would vanish with each container.
        ja: コンテナが入れ替わると変更は消えます。
    - wrong:
        en: Upgrades the package on the nodes, and reboots
        ja: ノード側のパッケージを更新して再起動する
      why:
        en: Containers use the libraries in their image, not the node's.
        ja: コンテナが使うのは、ノードではなくイメージ内のライブラリです。
    - wrong:
        en: Has each container fetch the fix as it starts
        ja: コンテナの起動時に毎回修正を取得させる
      why:
        en: What runs would then depend on when it started, which is drift again.
        ja: 起動した時期によって中身が変わり、ドリフトが生じます。

principles-lost-sessions:
  source: https://12factor.net/processes
  ask:
    en: After a web application goes from one replica to three, users are logged out at random. Which change follows the twelve factors?
    ja: Webアプリケーションのレプリカを1から3に増やすと、利用者が不規則にログアウトされるようになりました。Twelve-Factor Appに沿った対策はどれですか。
  options:
    - right:
        en: Keep sessions in a shared data store
        ja: セッションを共有のデータストアに置く
      why:
        en: Stateless processes let any replica serve any request.
        ja: ステートレスにすれば、どのレプリカでも処理できます。
    - wrong:
        en: Turn on sticky sessions
        ja: スティッキーセッションを使う
      why:
        en: That hides the state until the Pod is replaced, and the guidelines reject it.
        ja: Podが入れ替われば失われるため、指針でも否定されています。
    - wrong:
        en: Write sessions to an emptyDir
        ja: セッションをemptyDirに書く
      why:
        en: An emptyDir belongs to one Pod, and goes with it.
        ja: emptyDirはPodごとに別で、Podとともに消えます。
    - wrong:
        en: Go back to a single, larger Pod
        ja: 大きなPodを1つだけに戻す
      why:
        en: A restart would still lose every session.
        ja: 再起動すれば、やはり全セッションを失います。

principles-baked-config:
  source: https://12factor.net/config
  ask:
    en: A pipeline makes these two images, which differ only in a database address. What would a twelve-factor team do instead?
    ja: パイプラインが、データベースのアドレスだけが違う2つのイメージを作っています。Twelve-Factor Appではどうしますか。
  syntax: console
  code: |
    $ docker build --build-arg DB=db.test -t shop:test .
    $ docker build --build-arg DB=db.live -t shop:live .
  options:
    - right:
        en: Build once, and supply the value through the environment
        ja: ビルドは1回にして、値は実行時に環境変数で渡す
      why:
        en: Config stays outside the build, so the tested image is the one released.
        ja: 設定をビルドから分ければ、テストしたイメージをそのままリリースできます。
    - wrong:
        en: Keep a separate Git branch for each of the two images
        ja: イメージごとにGitのブランチを分ける
      why:
        en: The code would diverge as well as the images.
        ja: イメージに加えてコードまで分かれてしまいます。
    - wrong:
        en: List both addresses in the code, and pick by hostname
        ja: 両方をコードに書き、ホスト名で選ぶ
      why:
        en: That is still config in code, and a third site needs a rebuild.
        ja: 設定がコードに残り、環境が増えるたびに再ビルドが必要です。
    - wrong:
        en: Edit a file in each container once it has started
        ja: 起動後に各コンテナのファイルを書き換える
      why:
        en: The edit would be lost with every replacement.
        ja: 置き換えのたびに変更が失われます。

principles-splitting-costs:
  type: multiple
  source: https://glossary.cncf.io/microservices-architecture/
  ask:
    en: A team splits its monolith into microservices. What should it expect?
    ja: モノリスをマイクロサービスに分割すると、どうなると考えられますか。
  options:
    - right:
        en: A busy part can be scaled by itself
        ja: 負荷の高い部分だけをスケールできる
      why:
        en: Each service has its own replicas.
        ja: サービスごとにレプリカを持つからです。
    - right:
        en: Calls between the parts can time out
        ja: 部分間の呼び出しがタイムアウトしうる
      why:
        en: They now cross a network.
        ja: ネットワークを経由するようになるからです。
    - wrong:
        en: There will be less to deploy and monitor
        ja: デプロイや監視の対象が減る
      why:
        en: Each service needs its own pipeline and monitoring.
        ja: サービスごとにパイプラインと監視が必要になります。
    - wrong:
        en: Transactions across the parts get easier
        ja: 部分をまたぐトランザクションが容易になる
      why:
        en: Separate data stores make them harder.
        ja: データストアが分かれるため、難しくなります。

principles-typed-streams:
  source: https://grpc.io/docs/what-is-grpc/core-concepts/
  ask:
    en: Internal services in Go and Java need compact binary messages, clients generated from one contract, and two-way streaming. What fits?
    ja: GoとJavaの内部サービス間で、小さなバイナリのメッセージ、共通の定義からのクライアント生成、双方向ストリーミングが必要です。適しているのはどれですか。
  options:
    - right:
        en: gRPC with `.proto` files
        ja: '`.proto`ファイルを使うgRPC'
      why:
        en: Protocol Buffers give the contract and the encoding, and HTTP/2 the streams.
        ja: 定義と符号化はProtocol Buffersが、ストリームはHTTP/2が担います。
    - wrong:
        en: REST with an OpenAPI file
        ja: OpenAPIの定義ファイルを使うREST
      why:
        en: It can generate clients, but is normally text, with one response to each request.
        ja: クライアントは生成できますが、通常はテキストで、1要求に1応答です。
    - wrong:
        en: Webhooks that carry CloudEvents
        ja: CloudEvents形式で送るWebhook
      why:
        en: A webhook is a single notification, not a stream.
        ja: Webhookは単発の通知で、ストリームではありません。
    - wrong:
        en: JSON over WebSocket
        ja: WebSocket上のJSON
      why:
        en: It streams both ways, but as text and with no contract.
        ja: 双方向ですが、テキストであり、共通の定義もありません。

principles-receipt-outage:
  source: https://glossary.cncf.io/event-driven-architecture/
  ask:
    en: Orders fail whenever the service that emails receipts is down, although a receipt could safely come later. What loosens this coupling?
    ja: 領収書をメールするサービスが止まると、注文まで失敗します。領収書は後から届いてもかまいません。結合を緩める方法はどれですか。
  options:
    - right:
        en: Publishing an event to a message broker
        ja: ブローカーにイベントを発行する
      why:
        en: The event waits until its consumer is back, and the order completes meanwhile.
        ja: 受け手が復旧するまでイベントが保持され、注文は先に完了できます。
    - wrong:
        en: Changing the call from REST over to gRPC
        ja: 呼び出しをRESTからgRPCに変える
      why:
        en: The caller would still wait for a service that is down.
        ja: 止まったサービスの応答を待つことに変わりはありません。
    - wrong:
        en: Retrying the call until it gets an answer
        ja: 応答があるまで呼び出しを繰り返す
      why:
        en: Orders would hang for the length of the outage.
        ja: 障害の間、注文が止まったままになります。
    - wrong:
        en: Putting both containers in the same Pod
        ja: 両方のコンテナを同じPodに入れる
      why:
        en: That ties their releases and scaling together too.
        ja: リリースやスケールまで一体になってしまいます。

principles-which-is-native:
  source: https://github.com/cncf/toc/blob/main/DEFINITION.md
  exam: true
  ask:
    en: Which system is closest to the CNCF's definition of cloud native?
    ja: CNCFによるクラウドネイティブの定義に最も近いシステムはどれですか。
  options:
    - right:
        en: Loosely coupled services, deployed automatically on premises
        ja: オンプレミスで自動的にデプロイされる疎結合なサービス群
      why:
        en: The definition is about architecture and automation, and includes private environments.
        ja: 定義が問うのは設計と自動化で、プライベートな環境も含みます。
    - wrong:
        en: A legacy application, moved unchanged to a public cloud
        ja: そのままパブリッククラウドに移した既存のシステム
      why:
        en: A change of location changes nothing about how it is built or run.
        ja: 場所を変えても、作り方と運用は変わっていません。
    - wrong:
        en: Containers that operators update in place over SSH
        ja: 担当者がSSHで中身を更新するコンテナ群
      why:
        en: 'Containers alone are not enough: this is mutable and manual.'
        ja: コンテナでも、手作業で書き換えるのでは該当しません。
    - wrong:
        en: Small services that are released together by hand
        ja: 手作業で一斉にリリースする小さなサービス群
      why:
        en: They are tightly coupled, and not automated.
        ja: 密結合で、自動化もされていません。

principles-disposable:
  source: https://12factor.net/disposability
  exam: true
  ask:
    en: Which behaviour makes an application disposable, in the twelve-factor sense?
    ja: Twelve-Factor Appの「廃棄容易性」に当たる振る舞いはどれですか。
  options:
    - right:
        en: Starting fast and stopping cleanly
        ja: すばやく起動し、安全に終了する
      why:
        en: It can then be moved, scaled and replaced at any time.
        ja: いつでも移動、スケール、置き換えができるようになります。
    - wrong:
        en: Erasing its stored data when it exits
        ja: 終了時に保存済みのデータを消去する
      why:
        en: The process is disposable; its data lives on in a backing service.
        ja: 捨てるのはプロセスで、データはバックエンドサービスに残します。
    - wrong:
        en: Ignoring SIGTERM so as to stay available
        ja: 動き続けるためにSIGTERMを無視する
      why:
        en: It would be killed in the middle of its work.
        ja: 処理の途中で強制終了されてしまいます。
    - wrong:
        en: Rotating and deleting its own log files
        ja: 自分でログファイルを整理して削除する
      why:
        en: It should write to standard output, and manage no log files.
        ja: ログは標準出力に書き、ファイルは管理しません。

principles-drift-name:
  source: https://glossary.cncf.io/immutable-infrastructure/
  exam: true
  ask:
    en: Ten servers began identical. After a year of manual fixes, a release works on only six. What would have prevented this?
    ja: 同じ構成だった10台のサーバーを1年間手作業で直した結果、リリースが6台でしか動きません。これを防げたのはどれですか。
  options:
    - right:
        en: Immutable infrastructure
        ja: イミュータブルインフラストラクチャ
      why:
        en: Replacing servers from one image leaves no room for drift.
        ja: 同じイメージから置き換えれば、ドリフトは生じません。
    - wrong:
        en: Microservices
        ja: マイクロサービス
      why:
        en: Small services on drifting servers have the same problem.
        ja: サービスを分けても、サーバーのずれは残ります。
    - wrong:
        en: Horizontal autoscaling
        ja: 水平オートスケーリング
      why:
        en: It changes how many servers there are, not how they are maintained.
        ja: 変わるのは台数で、保守の方法ではありません。
    - wrong:
        en: Distributed tracing
        ja: 分散トレーシング
      why:
        en: It could help to find the failure, but not prevent it.
        ja: 障害の発見には役立ちますが、予防はできません。
