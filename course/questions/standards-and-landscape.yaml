standards-who-implements:
  type: match
  source: https://kubernetes.io/docs/concepts/extend-kubernetes/
  ask:
    en: Match each new product to the standard that it should implement.
    ja: 新しい製品と、実装すべき標準を対応させてください。
  options:
    - item:
        en: A disk array for persistent volumes
        ja: 永続ボリューム用のディスク装置
      match: CSI
      why:
        en: Storage drivers create and mount volumes through it.
        ja: ストレージのドライバーは、これを通じてボリュームを作成、マウントします。
    - item:
        en: A plugin that gives Pods their addresses
        ja: Podにアドレスを与えるプラグイン
      match: CNI
      why:
        en: The runtime calls it to connect each Pod.
        ja: ランタイムが、Podを接続するために呼び出します。
    - item:
        en: A daemon that the kubelet asks to start containers
        ja: kubeletの依頼でコンテナを起動するデーモン
      match: CRI
      why:
        en: It is the kubelet's interface to runtimes.
        ja: kubeletとランタイムの間のインターフェースです。
    - item:
        en: A registry for images
        ja: イメージのレジストリ
      match: OCI distribution
      why:
        en: It defines how images are pushed and pulled.
        ja: イメージのプッシュとプルの方法を定めています。

standards-out-of-tree:
  source: https://kubernetes.io/docs/concepts/storage/volumes/#out-of-tree-volume-plugins
  ask:
    en: A storage vendor finds a bug in its driver. How does it help that the driver uses CSI, and is not in-tree?
    ja: ストレージのベンダーがドライバーの不具合を見つけました。in-treeではなくCSIであることの利点はどれですか。
  options:
    - right:
        en: The fix can ship without a Kubernetes release
        ja: 本体のリリースを待たずに配布できる
      why:
        en: The driver is a separate program, with its own schedule.
        ja: ドライバーは独立したプログラムで、独自の日程で公開できます。
    - wrong:
        en: Kubernetes maintainers will write the fix
        ja: Kubernetesのメンテナーが修正してくれる
      why:
        en: The vendor maintains its own driver.
        ja: ドライバーを保守するのはベンダー自身です。
    - wrong:
        en: The kubelet downloads the fix by itself
        ja: kubeletが自動で修正を取得する
      why:
        en: An administrator upgrades a driver like any workload.
        ja: ほかのワークロードと同じく、管理者が更新します。
    - wrong:
        en: Data moves to other disks in the meantime
        ja: その間、データが他社のディスクに移る
      why:
        en: A common interface does not copy data.
        ja: インターフェースが共通でも、データは移動しません。

landscape-cloud-bucket:
  source: https://docs.crossplane.io/
  ask:
    en: Developers should get a cloud storage bucket by applying a manifest, and changes made in the provider's console should be undone. Which project does this?
    ja: マニフェストの適用でクラウドのバケットを作り、管理画面で加えられた変更は元に戻したいと考えています。適したプロジェクトはどれですか。
  options:
    - right: Crossplane
      why:
        en: Its controllers keep outside resources in line with objects in the cluster.
        ja: 外部のリソースを、クラスター内のオブジェクトどおりに保ちます。
    - wrong: Kustomize
      why:
        en: It rewrites manifests, and runs no controller.
        ja: マニフェストを加工するだけで、コントローラーはありません。
    - wrong: Cluster Autoscaler
      why:
        en: It changes the number of nodes, and nothing else in the cloud.
        ja: 変更するのはノードの数だけです。
    - wrong: Longhorn
      why:
        en: It makes block volumes from the nodes' own disks.
        ja: ノードのディスクからブロックボリュームを作るものです。

landscape-legacy-machine:
  source: https://kubevirt.io/user-guide/
  ask:
    en: An appliance comes as a virtual machine's disk, with its own kernel. You want to manage it with kubectl, beside your Pods. What do you add?
    ja: 独自のカーネルを含む仮想マシンのディスクとして提供される製品を、Podと並べてkubectlで管理します。何を導入しますか。
  options:
    - right: KubeVirt
      why:
        en: It adds virtual machines as a kind, and runs each in a Pod.
        ja: 仮想マシンをkindとして追加し、Podの中で動かします。
    - wrong: Kata Containers
      why:
        en: It isolates container images in virtual machines, and does not manage your existing ones.
        ja: コンテナを仮想マシンで隔離するもので、既存の仮想マシンは管理しません。
    - wrong: gVisor
      why:
        en: It sandboxes containers, and cannot boot a guest's kernel.
        ja: コンテナのサンドボックスで、ゲストのカーネルは起動できません。
    - wrong: Knative Serving
      why:
        en: It scales HTTP containers.
        ja: HTTPのコンテナをスケールさせるものです。

landscape-swap-broker:
  source: https://docs.dapr.io/concepts/overview/
  ask:
    en: Services in four languages should publish events and save state through one API, with the products behind it chosen by configuration. What offers this?
    ja: 4つの言語のサービスから共通のAPIでイベントの発行と状態の保存を行い、背後の製品は設定で選びたいと考えています。適しているのはどれですか。
  options:
    - right: Dapr
      why:
        en: Its sidecar offers such building blocks over HTTP and gRPC.
        ja: サイドカーが、こうした機能をHTTPやgRPCで提供します。
    - wrong: Linkerd
      why:
        en: A mesh secures and routes traffic, and has no API for state.
        ja: メッシュは通信の保護や制御を行い、状態を保存するAPIはありません。
    - wrong: CloudEvents
      why:
        en: It describes events, and neither sends nor stores anything.
        ja: イベントの形式であり、送信も保存もしません。
    - wrong: Envoy
      why:
        en: It is a proxy, not a set of application APIs.
        ja: プロキシであり、アプリケーション向けのAPI群ではありません。

landscape-logo-claim:
  source: https://landscape.cncf.io/
  ask:
    en: A vendor says that its product is on the CNCF Landscape. What can you conclude?
    ja: ベンダーが「当社の製品はCNCF Landscapeに載っている」と説明しました。ここから言えることはどれですか。
  options:
    - right:
        en: Only that it is listed in a category
        ja: ある分類に掲載されていることだけ
      why:
        en: The map includes proprietary products, and endorses none.
        ja: 商用製品も載る地図であり、推奨ではありません。
    - wrong:
        en: That its source code is open
        ja: ソースコードが公開されていること
      why:
        en: Closed products are listed as well.
        ja: 非公開の製品も掲載されます。
    - wrong:
        en: That the CNCF hosts it, at sandbox level or above
        ja: CNCFがSandbox以上としてホストしていること
      why:
        en: Hosted projects are a minority of the entries.
        ja: ホストされているプロジェクトは一部にすぎません。
    - wrong:
        en: That it has passed an independent security audit
        ja: 第三者のセキュリティ監査に合格したこと
      why:
        en: Listing involves no audit.
        ja: 掲載にあたって監査は行われません。

standards-conformance:
  source: https://www.cncf.io/training/certification/software-conformance/
  exam: true
  ask:
    en: Two managed services are both Certified Kubernetes. What does that assure you of?
    ja: 2つのマネージドサービスが、どちらもCertified Kubernetesです。これにより保証されるのはどれですか。
  options:
    - right:
        en: The required APIs behave alike on both
        ja: 必須のAPIがどちらでも同じように動く
      why:
        en: Conformance tests check this, so that workloads are portable.
        ja: 適合性テストはこの点を確かめ、移植性を支えます。
    - wrong:
        en: Both come with the same networking plugins
        ja: どちらにも同じネットワークプラグインが付属する
      why:
        en: Each vendor chooses its own plugins.
        ja: プラグインは各ベンダーが選びます。
    - wrong:
        en: Both meet a minimum level of uptime
        ja: 一定以上の稼働率を満たす
      why:
        en: Uptime is a matter for each provider's SLA.
        ja: 稼働率は各事業者のSLAの問題です。
    - wrong:
        en: Their operators have passed the CKA exam
        ja: 運用の担当者がCKAの試験に合格している
      why:
        en: This certification is of software, not of people.
        ja: 人ではなくソフトウェアの認定です。

landscape-find-owner:
  source: https://backstage.io/docs/overview/what-is-backstage/
  exam: true
  ask:
    en: With 400 services, engineers cannot find who owns what, or how to start a new one. Which project is designed to help?
    ja: サービスが400個に増え、担当者も新しいサービスの始め方も分からなくなりました。この問題のためのプロジェクトはどれですか。
  options:
    - right: Backstage
      why:
        en: It builds a portal with a software catalogue and templates.
        ja: カタログとテンプレートを備えたポータルを作れます。
    - wrong: Artifact Hub
      why:
        en: It finds published packages, such as Helm charts.
        ja: 公開されたHelmチャートなどを探すためのものです。
    - wrong: CoreDNS
      why:
        en: It finds a service's address, not its owner.
        ja: 分かるのはアドレスで、担当者ではありません。
    - wrong: Harbor
      why:
        en: It stores images and other artefacts.
        ja: イメージなどを保管するレジストリです。

standards-image-owner:
  source: https://opencontainers.org/about/overview/
  exam: true
  ask:
    en: An image built with Buildah runs unchanged under containerd, CRI-O and Docker. Whose specification makes that possible?
    ja: Buildahで作ったイメージが、containerd、CRI-O、Dockerのどれでもそのまま動きます。これを可能にしている仕様を定めたのはどこですか。
  options:
    - right:
        en: The Open Container Initiative
        ja: Open Container Initiative
      why:
        en: Its image specification defines the format that they all read.
        ja: 各ツールが読む形式は、OCIのイメージ仕様で定められています。
    - wrong:
        en: The Container Network Interface project
        ja: Container Network Interfaceプロジェクト
      why:
        en: CNI is about connecting containers, not packaging them.
        ja: CNIは接続の仕様で、パッケージの仕様ではありません。
    - wrong:
        en: Kubernetes SIG Node
        ja: KubernetesのSIG Node
      why:
        en: It owns CRI, which carries the kubelet's requests and defines no image format.
        ja: 担当するCRIはkubeletの要求を伝えるもので、イメージ形式は定めません。
    - wrong:
        en: The CNCF's oversight committee
        ja: CNCFの技術監督委員会
      why:
        en: It oversees CNCF projects, and the image format is not one.
        ja: CNCFのプロジェクトを監督しますが、イメージ形式は対象外です。
