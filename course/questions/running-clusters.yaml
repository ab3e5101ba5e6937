clusters-not-ready-after-init:
  source: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/
  ask:
    en: "`kubeadm init` has just succeeded. kubectl works, but the node is `NotReady` and CoreDNS is Pending. What is the usual next step?"
    ja: "`kubeadm init`が成功した直後です。kubectlは使えますが、ノードは`NotReady`で、CoreDNSはPendingです。通常、次に行うことはどれですか。"
  options:
    - right:
        en: Install a Pod network plugin
        ja: Podのネットワークプラグインを導入する
      why:
        en: kubeadm leaves that choice to you, and a node is not ready without one.
        ja: kubeadmはこの選択を利用者に任せており、導入するまでノードはReadyになりません。
    - wrong:
        en: Install a container runtime
        ja: コンテナランタイムを導入する
      why:
        en: The API server is answering from a container, so there is one already.
        ja: APIサーバーがコンテナとして応答しているので、すでに導入済みです。
    - wrong:
        en: Start an etcd member
        ja: etcdのメンバーを起動する
      why:
        en: kubeadm has started one. kubectl could not list nodes without it.
        ja: kubeadmが起動済みです。etcdがなければノードの一覧も取得できません。
    - wrong:
        en: Join a second control-plane machine
        ja: 2台目のコントロールプレーンを参加させる
      why:
        en: A single one is enough for a working cluster.
        ja: コントロールプレーンは1台でも動作します。

clusters-supported-kubelet:
  source: https://kubernetes.io/releases/version-skew-policy/
  ask:
    en: The API server runs 1.34. Which set of kubelet versions is fully supported?
    ja: APIサーバーは1.34です。kubeletのバージョンの組み合わせで、すべてがサポート範囲内なのはどれですか。
  options:
    - right: 1.31, 1.32, 1.34
      why:
        en: A kubelet may be up to three minor versions behind, and they need not match each other.
        ja: kubeletは3つ前のマイナーバージョンまで許され、互いにそろえる必要もありません。
    - wrong: 1.33, 1.34, 1.35
      why:
        en: That is kubectl's range. A kubelet may not be newer than the API server.
        ja: これはkubectlの範囲です。kubeletはAPIサーバーより新しくできません。
    - wrong: 1.30, 1.32, 1.33
      why:
        en: 1.30 is four minor versions behind, which is one too many.
        ja: 1.30は4つ前なので、範囲外です。
    - wrong: 1.34, 1.35, 1.36
      why:
        en: Nodes are upgraded after the control plane, and not ahead of it.
        ja: ノードの更新はコントロールプレーンの後で、先行はできません。

clusters-restore-snapshot:
  source: https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/
  ask:
    en: A cluster and its disks are destroyed. You have last night's etcd snapshot and nothing else. Which of these is not in it?
    ja: クラスターがディスクごと失われ、手元には昨夜のetcdのスナップショットしかありません。そこに含まれていないものはどれですか。
  options:
    - right:
        en: The rows that a database Pod wrote to its volume
        ja: DBのPodがボリュームに書いたレコード
      why:
        en: etcd holds the objects that describe a volume, and not its contents.
        ja: etcdにあるのはボリュームを表すオブジェクトで、その中身ではありません。
    - wrong:
        en: The password that was kept in a Secret
        ja: Secretに保存していたパスワード
      why:
        en: Secrets are API objects, which is why snapshots need guarding.
        ja: SecretはAPIオブジェクトです。だからスナップショットの管理は重要です。
    - wrong:
        en: The configuration file that was kept in a ConfigMap
        ja: ConfigMapに保存していた設定ファイルの内容
      why:
        en: A ConfigMap's data is part of the object, and so is in etcd.
        ja: ConfigMapのデータはオブジェクトの一部なので、etcdにあります。
    - wrong:
        en: The custom resources that an operator worked from
        ja: オペレーターが参照していたカスタムリソースの内容
      why:
        en: Custom resources are stored in etcd like built-in ones.
        ja: カスタムリソースも、組み込みのものと同様にetcdに保存されます。

clusters-three-schedulers:
  source: https://kubernetes.io/docs/concepts/architecture/leases/
  ask:
    en: A highly available cluster runs kube-scheduler on each of three control-plane nodes. How do they avoid placing the same Pod twice?
    ja: 高可用性クラスターで、3台のコントロールプレーンそれぞれにkube-schedulerがあります。同じPodを重複して配置しないのはなぜですか。
  options:
    - right:
        en: Only the holder of a Lease is active
        ja: Leaseを取得したリーダーだけが動作するから
      why:
        en: The others stand by, and one takes over if the leader stops renewing it.
        ja: 残りは待機し、リーダーの更新が途絶えると引き継ぎます。
    - wrong:
        en: A load balancer shares Pods out among them
        ja: ロードバランサーがPodを振り分けるから
      why:
        en: The load balancer stands in front of the API servers. Schedulers are their clients.
        ja: ロードバランサーはAPIサーバーの手前にあり、スケジューラーはそのクライアントです。
    - wrong:
        en: They vote, and the majority decides
        ja: 投票して多数決で決めるから
      why:
        en: Majorities are how etcd commits a write.
        ja: 多数決は、etcdが書き込みを確定する方法です。
    - wrong:
        en: Each takes a third of the workers
        ja: ワーカーを3分の1ずつ分担するから
      why:
        en: The active scheduler considers the whole cluster.
        ja: 動作中のスケジューラーが、クラスター全体を担当します。

clusters-two-versions-behind:
  source: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-upgrade/
  ask:
    en: Your whole cluster is on 1.32, and you want 1.34. Which plan is supported?
    ja: クラスター全体が1.32で、1.34に上げたいとします。サポートされる手順はどれですか。
  options:
    - right:
        en: Control plane to 1.33, then to 1.34, with nodes following
        ja: コントロールプレーンを1.33、1.34の順に上げ、ノードは後に続く
      why:
        en: The API server moves one minor version at a time, and kubelets stay at or behind it.
        ja: APIサーバーは1つずつ上げ、kubeletはそれと同じか古い状態を保ちます。
    - wrong:
        en: Control plane straight to 1.34, with nodes following
        ja: コントロールプレーンを直接1.34に上げ、ノードは後に続く
      why:
        en: Kubelets may lag by several versions, but the API server may not skip one.
        ja: kubeletの遅れは許されますが、APIサーバーはバージョンを飛ばせません。
    - wrong:
        en: Nodes to 1.33, then to 1.34, with the control plane following
        ja: ノードを1.33、1.34の順に上げ、コントロールプレーンはその後に続く
      why:
        en: That makes the kubelets newer than the API server.
        ja: kubeletがAPIサーバーより新しくなってしまいます。
    - wrong:
        en: Everything straight to 1.34, in one maintenance window
        ja: 1回の作業で、全体を直接1.34に上げる
      why:
        en: Downtime does not make skipping a minor version supported.
        ja: 停止時間を設けても、マイナーバージョンを飛ばす手順はサポートされません。

clusters-deprecated-still-works:
  type: true-false
  source: https://kubernetes.io/docs/reference/using-api/deprecation-policy/
  ask:
    en: From the release in which a beta API version is deprecated, the API server refuses manifests that use it.
    ja: ベータ版のAPIバージョンが非推奨になったリリースから、APIサーバーはそれを使うマニフェストを拒否する。
  options:
    - wrong: true
      why:
        en: Refusal begins at removal, which is at least three releases later.
        ja: 拒否されるのは削除されてからで、少なくとも3リリース後です。
    - right: false
      why:
        en: A deprecated version keeps working, with a warning, so that you have time to migrate.
        ja: 移行の時間を確保するため、非推奨の間は警告付きで動作します。

clusters-throwaway-for-tests:
  exam: true
  source: https://kind.sigs.k8s.io/
  ask:
    en: A CI job needs a disposable three-node cluster on one build machine that has Docker. Which tool is designed for this?
    ja: CIジョブで、Dockerのある1台のビルドマシン上に使い捨ての3ノードクラスターが必要です。そのために設計されたツールはどれですか。
  options:
    - right: kind
      why:
        en: It runs each node as a container, and was built for testing.
        ja: 各ノードをコンテナとして動かす、テスト用に作られたツールです。
    - wrong: kubeadm
      why:
        en: It bootstraps machines that already exist, and creates none.
        ja: 既存のマシンをセットアップするツールで、ノードとなるマシンは作りません。
    - wrong: Karpenter
      why:
        en: It adds cloud machines to a cluster that is already running.
        ja: 稼働中のクラスターに、クラウドのマシンを追加するものです。
    - wrong: crictl
      why:
        en: It inspects the containers on a node.
        ja: ノード上のコンテナを調べるツールです。

clusters-managed-responsibility:
  exam: true
  source: https://kubernetes.io/docs/setup/production-environment/
  ask:
    en: A company moves to a managed Kubernetes service. Which task passes to the provider?
    ja: ある会社がマネージドのKubernetesサービスに移行します。プロバイダーの担当になる作業はどれですか。
  options:
    - right:
        en: Keeping etcd and the API servers available
        ja: etcdとAPIサーバーの稼働を維持する
      why:
        en: Running the control plane is the core of what a managed service offers.
        ja: コントロールプレーンの運用が、マネージドサービスの中心です。
    - wrong:
        en: Patching the libraries in application images
        ja: アプリケーションのイメージ内のライブラリを更新する
      why:
        en: What is inside your images remains your concern.
        ja: イメージの中身は、引き続き利用者の責任です。
    - wrong:
        en: Deciding who may read each team's Secrets
        ja: 各チームのSecretを誰が読めるかを決める
      why:
        en: The provider supplies access control, and you write the rules.
        ja: アクセス制御の仕組みは提供されますが、ルールを書くのは利用者です。
    - wrong:
        en: Moving manifests off removed API versions
        ja: マニフェストを削除済みのAPIバージョンから移行する
      why:
        en: The provider may warn you, but the files are yours to change.
        ja: 警告は受けられても、ファイルを直すのは利用者です。

clusters-release-cadence:
  exam: true
  source: https://kubernetes.io/releases/
  ask:
    en: A team is planning how often to upgrade. Which describes the Kubernetes project's minor releases?
    ja: アップグレードの頻度を計画しています。Kubernetesプロジェクトのマイナーリリースの説明として正しいものはどれですか。
  options:
    - right:
        en: About three a year, each patched for roughly a year
        ja: 年に約3回で、それぞれ1年ほど修正が提供される
      why:
        en: The three newest minor versions are maintained, so a cluster needs upgrading at least yearly.
        ja: 保守されるのは最新の3つなので、少なくとも年に1回は更新が必要です。
    - wrong:
        en: About one a year, each patched for roughly three years
        ja: 年に約1回で、それぞれ3年ほど修正が提供される
      why:
        en: Releases come about every four months, and support is far shorter.
        ja: リリースは約4か月ごとで、サポート期間はもっと短いものです。
    - wrong:
        en: One a month, each patched until the next one arrives
        ja: 毎月1回で、次の版が出るまで修正される
      why:
        en: It is patch releases that come about monthly.
        ja: ほぼ毎月出るのは、パッチリリースです。
    - wrong:
        en: Two a year, with a long-term support release every other year
        ja: 年に2回で、隔年で長期サポート版が出る
      why:
        en: Some vendors sell longer support, but the project has no such release.
        ja: 長期サポートを提供するベンダーはありますが、プロジェクトにそうした版はありません。
