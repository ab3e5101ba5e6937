runtimes-images-after-dockershim:
  source: https://kubernetes.io/blog/2022/02/17/dockershim-faq/
  ask:
    en: Your nodes are moving from Docker Engine to containerd. Your pipeline makes images with `docker build`. What must change for those images to run?
    ja: ノードをDocker Engineからcontainerdに移行します。パイプラインは`docker build`でイメージを作っています。そのイメージを動かすために、何を変える必要がありますか。
  options:
    - right:
        en: Nothing, as they are in a standard format
        ja: 標準の形式なので、何も変えなくてよい
      why:
        en: Any CRI runtime can pull and run what Docker builds.
        ja: Dockerで作ったイメージは、どのCRIランタイムでも取得して実行できます。
    - wrong:
        en: They need converting to the CRI format
        ja: CRI形式への変換が必要になる
      why:
        en: CRI is an API, and defines no image format.
        ja: CRIはAPIであり、イメージの形式は定めていません。
    - wrong:
        en: Each node needs `cri-dockerd` installed on it
        ja: 各ノードに`cri-dockerd`の導入が必要になる
      why:
        en: That adapter is for keeping Docker Engine as the runtime.
        ja: これは、Docker Engineをランタイムとして使い続けるためのアダプターです。
    - wrong:
        en: Their Pods need a RuntimeClass for Docker images
        ja: PodにDocker用のRuntimeClassの指定が必要になる
      why:
        en: A RuntimeClass chooses how to run a Pod, whichever tool built its image.
        ja: RuntimeClassは実行方法を選ぶもので、ビルドに使ったツールとは無関係です。

runtimes-own-kernel:
  source: https://katacontainers.io/
  ask:
    en: A policy says that each tenant's Pod must run on its own kernel, behind hardware virtualisation. Which runtime is designed for that?
    ja: 各テナントのPodを、ハードウェア仮想化で隔てた専用のカーネル上で動かす方針です。そのために設計されたランタイムはどれですか。
  options:
    - right: Kata Containers
      why:
        en: It starts a lightweight virtual machine for each Pod.
        ja: Podごとに軽量な仮想マシンを起動します。
    - wrong:
        en: containerd with runc
        ja: containerdとrunc
      why:
        en: These containers share the node's kernel.
        ja: この構成では、コンテナはノードのカーネルを共有します。
    - wrong:
        en: CRI-O with runc
        ja: CRI-Oとrunc
      why:
        en: Changing the high-level runtime does not change the isolation.
        ja: 高レベルランタイムを替えても、分離の強さは変わりません。
    - wrong: WasmEdge
      why:
        en: It confines WebAssembly modules in software, with no guest kernel.
        ja: Wasmモジュールをソフトウェアで隔離するもので、ゲストカーネルはありません。

runtimes-list-on-node:
  source: https://kubernetes.io/docs/tasks/debug/debug-cluster/crictl/
  ask:
    en: The API server is down. You log in to a node that runs CRI-O, to list its containers. Which command works?
    ja: APIサーバーが停止しています。CRI-Oを使うノードにログインして、コンテナを一覧表示します。使えるコマンドはどれですか。
  options:
    - right: "`crictl ps`"
      why:
        en: It asks the runtime directly, over the same interface that the kubelet uses.
        ja: kubeletと同じインターフェースで、ランタイムに直接問い合わせます。
    - wrong: "`docker ps`"
      why:
        en: It asks Docker Engine, which is not running these containers.
        ja: 問い合わせ先のDocker Engineは、これらのコンテナを管理していません。
    - wrong: "`kubectl get pods`"
      why:
        en: kubectl needs the API server, even when you run it on a node.
        ja: ノード上で実行しても、kubectlにはAPIサーバーが必要です。
    - wrong: "`ctr containers list`"
      why:
        en: That is containerd's own client, and cannot talk to CRI-O.
        ja: これはcontainerd専用のクライアントで、CRI-Oとは通信できません。

runtimes-class-without-handler:
  source: https://kubernetes.io/docs/concepts/containers/runtime-class/
  ask:
    en: "You apply this on a cluster whose nodes have only runc. What happens to a Pod with `runtimeClassName: secure`?"
    ja: "ノードにruncしかないクラスターに、次のマニフェストを適用しました。`runtimeClassName: secure`のPodはどうなりますか。"
  code: |
    apiVersion: node.k8s.io/v1
    kind: RuntimeClass
    metadata: {name: secure}
    handler: runsc
  options:
    - right:
        en: It gets a node, but its containers never start
        ja: ノードは決まるが、コンテナは一切起動しない
      why:
        en: The node's runtime does not know the handler, so it cannot create the sandbox.
        ja: ノードのランタイムがハンドラーを知らないため、サンドボックスを作れません。
    - wrong:
        en: It starts once the kubelet has downloaded gVisor
        ja: kubeletがgVisorをダウンロードしてから起動する
      why:
        en: Kubernetes does not install runtimes. An administrator does.
        ja: ランタイムをインストールするのは、Kubernetesではなく管理者です。
    - wrong:
        en: It starts under runc, with a warning
        ja: 警告付きでruncを使って起動する
      why:
        en: There is no fallback to weaker isolation.
        ja: 分離の弱いランタイムに切り替わることはありません。
    - wrong:
        en: It is refused by the API server
        ja: APIサーバーに拒否される
      why:
        en: That happens when the class is missing. The API server does not check handlers.
        ja: 拒否されるのはクラスがない場合です。APIサーバーはハンドラーの有無を確認しません。

runtimes-why-wasm:
  source: https://webassembly.org/
  ask:
    en: A team rebuilds a small function as a WebAssembly module, in place of a Linux binary in a container. What does it gain?
    ja: 小さな関数を、コンテナ内のLinuxバイナリではなくWebAssemblyモジュールとしてビルドし直しました。得られる利点はどれですか。
  options:
    - right:
        en: One build that starts fast on both x86 and Arm
        ja: x86でもArmでも高速に起動する単一のビルド
      why:
        en: Wasm is a compact bytecode that is not tied to a CPU architecture.
        ja: Wasmは、CPUのアーキテクチャに依存しない小さなバイトコードです。
    - wrong:
        en: A guest kernel of its own
        ja: 専用のゲストカーネル
      why:
        en: That describes a VM-based sandbox such as Kata Containers.
        ja: それはKata Containersなど、仮想マシン型のサンドボックスの特徴です。
    - wrong:
        en: Direct use of the node's system calls
        ja: ノードのシステムコールの直接利用
      why:
        en: A module reaches just the interfaces that its engine grants.
        ja: モジュールが使えるのは、エンジンが許可したインターフェースに限られます。
    - wrong:
        en: Running with no runtime on the node
        ja: ノードにランタイムが不要な実行形式
      why:
        en: The bytecode needs an engine such as Wasmtime.
        ja: バイトコードの実行には、Wasmtimeなどのエンジンが必要です。

runtimes-which-standard:
  type: match
  source: https://opencontainers.org/about/overview/
  ask:
    en: Which standard governs each exchange?
    ja: それぞれのやり取りを定めている標準はどれですか。
  options:
    - item:
        en: The kubelet asks for a Pod sandbox
        ja: kubeletがPodのサンドボックスの作成を依頼する
      match: CRI
      why:
        en: Pods are a Kubernetes idea, and CRI is Kubernetes' interface.
        ja: PodはKubernetesの概念で、CRIはKubernetesのインターフェースです。
    - item:
        en: A node downloads a layer over HTTP
        ja: ノードがHTTPでレイヤーをダウンロードする
      match:
        en: OCI distribution specification
        ja: OCI配布仕様
      why:
        en: It defines the API of a registry.
        ja: レジストリのAPIを定めています。
    - item:
        en: A builder writes layers and a manifest
        ja: ビルドツールがレイヤーとマニフェストを書き出す
      match:
        en: OCI image specification
        ja: OCIイメージ仕様
      why:
        en: It defines what an image is made of.
        ja: イメージの構成を定めています。
    - item:
        en: An unpacked bundle is started as a process
        ja: 展開済みのバンドルをプロセスとして起動する
      match:
        en: OCI runtime specification
        ja: OCIランタイム仕様
      why:
        en: It defines a container's configuration and life cycle.
        ja: コンテナの設定とライフサイクルを定めています。

runtimes-purpose-of-cri:
  exam: true
  source: https://kubernetes.io/docs/concepts/containers/cri/
  ask:
    en: What does the Container Runtime Interface make possible?
    ja: Container Runtime Interfaceによって可能になることはどれですか。
  options:
    - right:
        en: Swapping containerd for CRI-O without rebuilding the kubelet
        ja: kubeletを作り直さずに、containerdをCRI-Oに替える
      why:
        en: The kubelet speaks one API, and either runtime can serve it.
        ja: kubeletが使うAPIは1つで、どちらのランタイムもそれを提供できます。
    - wrong:
        en: Pushing the same image to registries from different vendors
        ja: 同じイメージを、別々のベンダーのレジストリにプッシュする
      why:
        en: That comes from the OCI distribution specification.
        ja: それはOCIの配布仕様によるものです。
    - wrong:
        en: Changing the plugin that gives each Pod its IP address
        ja: PodにIPアドレスを割り当てるプラグインを替える
      why:
        en: That is the Container Network Interface.
        ja: それはCNIの役割です。
    - wrong:
        en: Attaching a vendor's disks without rebuilding Kubernetes
        ja: Kubernetesを作り直さずに、ベンダーのディスクをPodに接続する
      why:
        en: That is the Container Storage Interface.
        ja: それはCSIの役割です。

runtimes-job-of-runc:
  exam: true
  source: https://github.com/opencontainers/runc
  ask:
    en: On a node that uses containerd, which task falls to runc?
    ja: containerdを使うノードで、runcが担当する作業はどれですか。
  options:
    - right:
        en: Starting the process in its namespaces and cgroups
        ja: 名前空間とcgroupの中でプロセスを起動する
      why:
        en: This is the one job of a low-level OCI runtime.
        ja: これが低レベルのOCIランタイムの仕事です。
    - wrong:
        en: Pulling the image's layers and storing them on the disk
        ja: イメージのレイヤーを取得してディスクに保存する
      why:
        en: containerd does that, and hands runc the unpacked files.
        ja: これはcontainerdが行い、runcには展開済みのファイルを渡します。
    - wrong:
        en: Answering the kubelet's gRPC calls on a socket
        ja: ソケットでkubeletのgRPC呼び出しに応答する
      why:
        en: containerd serves CRI. runc is a command, and not a daemon.
        ja: CRIを提供するのはcontainerdです。runcはデーモンではなくコマンドです。
    - wrong:
        en: Deciding when a crashed container restarts
        ja: 異常終了したコンテナの再起動を判断する
      why:
        en: The kubelet applies the restart policy.
        ja: 再起動ポリシーを適用するのはkubeletです。

runtimes-how-gvisor-isolates:
  exam: true
  source: https://gvisor.dev/docs/
  ask:
    en: How does gVisor reduce the risk that an untrusted container harms its host?
    ja: gVisorは、信頼できないコンテナがホストに害を及ぼすリスクを、どのように減らしますか。
  options:
    - right:
        en: It handles system calls in a user-space kernel
        ja: システムコールをユーザー空間のカーネルで処理する
      why:
        en: The application talks to gVisor's kernel, which exposes far less of the host's.
        ja: アプリケーションの相手はgVisorのカーネルになり、ホストのカーネルに触れる範囲が大きく減ります。
    - wrong:
        en: It scans the image for known flaws before it runs
        ja: 実行前にイメージの既知の脆弱性をスキャンする
      why:
        en: That is an image scanner's job, and adds no isolation.
        ja: それはイメージスキャナーの仕事で、分離は強まりません。
    - wrong:
        en: It raises alerts about suspicious system calls
        ja: 不審なシステムコールを検知して警告する
      why:
        en: That is detection, as Falco does, and not a sandbox.
        ja: それはFalcoなどが行う検知で、サンドボックスではありません。
    - wrong:
        en: It encrypts the container's memory and its files
        ja: コンテナのメモリとファイルを暗号化する
      why:
        en: Encryption shields a workload from its host, which is the opposite concern.
        ja: 暗号化はホストからワークロードを守るもので、目的が逆です。
