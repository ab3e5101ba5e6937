intro-delete-two-of-four:
  source: https://kubernetes.io/docs/concepts/architecture/self-healing/
  ask:
    en: A Deployment asks for four replicas. You delete two of its Pods. What is running a minute later?
    ja: レプリカ数4のDeploymentで、Podを2つ削除しました。1分後には何が動いていますか。
  options:
    - right:
        en: Four Pods, two of which have new names
        ja: 4つのPod(うち2つは新しい名前)
      why:
        en: The desired state still says four, so a controller creates two replacements.
        ja: 望ましい状態は4つのままなので、コントローラーが代わりを2つ作ります。
    - wrong:
        en: Four Pods, with the same names as before
        ja: 4つのPod(すべて元と同じ名前)
      why:
        en: Deleted Pods are not revived. A Deployment's replacements get new names.
        ja: 削除されたPodは復活しません。Deploymentが作る代わりのPodには新しい名前が付きます。
    - wrong:
        en: Two Pods, as the desired number drops to match
        ja: 2つのPod(望ましい数も2に下がる)
      why:
        en: Controllers change the actual state to fit the desired one, and not the reverse.
        ja: コントローラーは実際の状態を望ましい状態に合わせます。逆ではありません。
    - wrong:
        en: Two Pods, until you run the create command again
        ja: 2つのPod(作成コマンドを再実行するまで)
      why:
        en: The request is stored, so it does not need repeating.
        ja: 依頼は保存されているので、繰り返す必要はありません。

intro-which-is-declarative:
  source: https://kubernetes.io/docs/concepts/architecture/controller/#desired-vs-current
  ask:
    en: Which of these instructions is declarative?
    ja: 次のうち、宣言的な指示はどれですか。
  options:
    - right:
        en: Keep five copies of version 2 running
        ja: バージョン2が5つ動いていること
      why:
        en: It names a result, and leaves the steps to the system.
        ja: 結果だけを示し、手順はシステムに任せています。
    - wrong:
        en: Start two more copies of version 2
        ja: バージョン2をあと2つ起動する
      why:
        en: That is a step, and its result depends on how many there were.
        ja: これは手順で、結果は元の数によって変わります。
    - wrong:
        en: Stop version 1, and then start version 2
        ja: バージョン1を止めてからバージョン2を起動する
      why:
        en: A sequence of actions is imperative.
        ja: 操作を順に並べたものは命令的です。
    - wrong:
        en: Restart the copy on the third server
        ja: 3台目のサーバーのものを再起動する
      why:
        en: That is one action, with no lasting goal to return to.
        ja: 1回きりの操作で、保ち続けるべき目標がありません。

intro-left-to-other-tools:
  source: https://kubernetes.io/docs/concepts/overview/#what-kubernetes-is-not
  ask:
    en: A team is moving an application to Kubernetes. For which task does it still need another tool?
    ja: あるチームがアプリケーションをKubernetesに移行します。引き続き別のツールが必要な作業はどれですか。
  options:
    - right:
        en: Turning source code into images
        ja: ソースコードからイメージを作る
      why:
        en: Kubernetes runs images that were built elsewhere.
        ja: Kubernetesは、別の場所でビルドされたイメージを動かします。
    - wrong:
        en: Choosing a machine for each copy
        ja: 各レプリカを動かすマシンを選ぶ
      why:
        en: Placing Pods on nodes is one of its main jobs.
        ja: Podをノードに配置するのは、Kubernetesの主要な仕事です。
    - wrong:
        en: Restarting a process that crashes
        ja: 異常終了したプロセスを再起動する
      why:
        en: It restarts failed containers by itself.
        ja: 失敗したコンテナは自動で再起動されます。
    - wrong:
        en: Spreading traffic over the running copies
        ja: 動いているレプリカに通信を振り分ける
      why:
        en: Load balancing between Pods is built in.
        ja: Pod間の負荷分散は組み込みの機能です。

intro-container-starts-fast:
  source: https://kubernetes.io/docs/concepts/overview/#going-back-in-time
  ask:
    en: Why does a container usually start much faster than a virtual machine?
    ja: コンテナが一般に仮想マシンよりずっと速く起動するのはなぜですか。
  options:
    - right:
        en: It is a process on a kernel that is already running
        ja: すでに動いているカーネルの上のプロセスだから
      why:
        en: It shares the host's kernel, so there is no operating system to boot.
        ja: ホストのカーネルを共有するため、OSを起動する必要がありません。
    - wrong:
        en: It boots a much smaller kernel of its own
        ja: ごく小さな専用のカーネルを起動するから
      why:
        en: An ordinary container has no kernel of its own.
        ja: 通常のコンテナは、専用のカーネルを持ちません。
    - wrong:
        en: It resumes from a snapshot of its memory
        ja: メモリのスナップショットから再開するから
      why:
        en: An image holds files, not memory. The program starts from the beginning.
        ja: イメージに入っているのはファイルで、メモリの内容ではありません。プログラムは最初から起動します。
    - wrong:
        en: It runs on a lighter kind of hypervisor
        ja: より軽量なハイパーバイザーの上で動くから
      why:
        en: An ordinary container needs no hypervisor. The host's own kernel isolates it.
        ja: 通常のコンテナにハイパーバイザーは不要です。隔離はホストのカーネルが行います。

intro-baskets-after-failure:
  source: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#pod-lifetime
  ask:
    en: A Deployment's Pod keeps shopping baskets in memory. Its node fails, and the Pod is replaced. What becomes of the baskets?
    ja: DeploymentのPodが、買い物かごの中身をメモリに保持しています。ノードが故障してPodが置き換えられると、かごの中身はどうなりますか。
  options:
    - right:
        en: They are lost with the old process
        ja: 古いプロセスとともに失われる
      why:
        en: A replacement starts afresh from the image.
        ja: 代わりのPodは、イメージからまっさらな状態で起動します。
    - wrong:
        en: They are copied from another replica
        ja: 別のレプリカからコピーされる
      why:
        en: Replicas share an image, not their data.
        ja: レプリカどうしで共通なのはイメージで、データではありません。
    - wrong:
        en: They are restored from the image
        ja: イメージから復元される
      why:
        en: A running container does not write to its image.
        ja: 動いているコンテナがイメージを書き換えることはありません。
    - wrong:
        en: They move live to the new node
        ja: 新しいノードに移される
      why:
        en: Kubernetes does not migrate running Pods.
        ja: Kubernetesは、動いているPodを移動させません。

intro-four-words:
  type: match
  source: https://kubernetes.io/docs/concepts/overview/
  ask:
    en: Match each description to its term.
    ja: 説明と用語を対応させてください。
  options:
    - item:
        en: A program packed with the files that it needs
        ja: プログラムを必要なファイルごとまとめたもの
      match:
        en: Image
        ja: イメージ
      why:
        en: Containers are started from it.
        ja: コンテナはこれをもとに起動されます。
    - item:
        en: A server that such packages are downloaded from
        ja: まとめたものを保管し、配布するサーバー
      match:
        en: Registry
        ja: レジストリ
      why:
        en: Every node can fetch the same image from it.
        ja: どのノードも、ここから同じイメージを取得できます。
    - item:
        en: One machine of a cluster
        ja: クラスターを構成する1台のマシン
      match:
        en: Node
        ja: ノード
      why:
        en: It may be physical or virtual.
        ja: 物理マシンでも仮想マシンでもかまいません。
    - item:
        en: A program that closes the gap between wanted and actual
        ja: 望ましい状態と実際の状態の差を埋めるプログラム
      match:
        en: Controller
        ja: コントローラー
      why:
        en: It observes, compares and acts, in a loop.
        ja: 観測、比較、実行を繰り返します。

intro-orchestrator-adds:
  exam: true
  source: https://kubernetes.io/docs/concepts/overview/#why-you-need-kubernetes-and-what-can-it-do
  ask:
    en: A company already runs containers with Docker on ten separate servers. What would an orchestrator add?
    ja: ある会社は、10台のサーバーでそれぞれDockerを使ってコンテナを動かしています。オーケストレーターを導入すると何が加わりますか。
  options:
    - right:
        en: Automatic placement and recovery across machines
        ja: マシンをまたいだ自動的な配置と復旧
      why:
        en: An orchestrator treats the servers as one pool, and replaces what a failed server was running.
        ja: サーバー群を1つのプールとして扱い、故障したサーバーで動いていたものを置き換えます。
    - wrong:
        en: Isolation of processes that share one machine
        ja: 同じマシン上のプロセスどうしの隔離
      why:
        en: Containers give that already, through the Linux kernel.
        ja: それはコンテナがLinuxカーネルの機能ですでに実現しています。
    - wrong:
        en: A portable format for packaging an application's files
        ja: アプリケーションを持ち運べるパッケージ形式
      why:
        en: That is the image, which the company already uses.
        ja: それはイメージのことで、すでに使っています。
    - wrong:
        en: One process that uses several machines' memory
        ja: 複数マシンのメモリを使う単一のプロセス
      why:
        en: Each container still runs on a single machine.
        ja: 個々のコンテナは、あくまで1台のマシンで動きます。

intro-when-controllers-act:
  exam: true
  source: https://kubernetes.io/docs/concepts/architecture/controller/
  ask:
    en: When does a Kubernetes controller act on the objects that it manages?
    ja: Kubernetesのコントローラーが管理対象に働きかけるのは、どのようなときですか。
  options:
    - right:
        en: Whenever actual and desired state differ
        ja: 実際の状態が望ましい状態と異なるとき
      why:
        en: It reconciles continuously, whatever caused the difference.
        ja: 差が生じた原因を問わず、継続的に調整します。
    - wrong:
        en: Once, at the time that they are first created
        ja: 対象が最初に作成されたときの1回
      why:
        en: That describes a script. A controller goes on watching.
        ja: それはスクリプトの動きです。コントローラーは監視を続けます。
    - wrong:
        en: When an administrator runs a sync command
        ja: 管理者が同期のコマンドを実行したとき
      why:
        en: No command is needed, which is why recovery works at night.
        ja: コマンドは不要です。だからこそ夜間でも復旧できます。
    - wrong:
        en: When a monitoring system raises an alert
        ja: 監視システムがアラートを発したとき
      why:
        en: Controllers watch the Kubernetes API, and need no monitoring system.
        ja: コントローラーが見ているのはKubernetesのAPIで、監視システムは必要ありません。

intro-origin-and-home:
  exam: true
  source: https://kubernetes.io/docs/concepts/overview/
  ask:
    en: Which describes where Kubernetes came from, and who hosts it today?
    ja: Kubernetesの起源と現在の運営について、正しい説明はどれですか。
  options:
    - right:
        en: Begun at Google, and hosted by the CNCF
        ja: Googleで生まれ、CNCFがホストしている
      why:
        en: Google released it in 2014, and it became the foundation's first project.
        ja: 2014年にGoogleが公開し、CNCFの最初のプロジェクトになりました。
    - wrong:
        en: Begun at Docker, and hosted by the OCI
        ja: Docker社で生まれ、OCIがホストしている
      why:
        en: The OCI keeps container standards. Docker's own orchestrator was Swarm.
        ja: OCIはコンテナの標準を策定する団体です。Docker社のオーケストレーターはSwarmです。
    - wrong:
        en: Begun at Google, and licensed by Google Cloud
        ja: Googleで生まれ、Google Cloudが販売権を持つ
      why:
        en: It is open source under a neutral foundation. Google is one of many vendors.
        ja: 中立な財団のもとにあるオープンソースで、Googleは多くのベンダーの1つです。
    - wrong:
        en: Begun at Red Hat, and hosted by Apache
        ja: Red Hatで生まれ、Apache財団がホストしている
      why:
        en: It uses the Apache licence, but is not a project of that foundation.
        ja: Apacheライセンスを採用していますが、Apache財団のプロジェクトではありません。
