containers-whose-kernel:
  source: https://kubernetes.io/docs/concepts/overview/
  ask:
    en: A node runs Linux 6.8. A container's image is based on Debian, and was built on a laptop with Linux 5.15. Which kernel serves the container under the usual runtime?
    ja: ノードのカーネルはLinux 6.8です。コンテナのイメージはDebianベースで、Linux 5.15のPCでビルドされました。通常のランタイムで、コンテナが使うカーネルはどれですか。
  options:
    - right:
        en: The node's own 6.8
        ja: ノード自身の6.8
      why:
        en: A container is a process on the host's kernel.
        ja: コンテナは、ホストのカーネル上で動くプロセスです。
    - wrong:
        en: The 5.15 that it was built on
        ja: ビルドに使われた5.15
      why:
        en: An image holds files, and does not capture the builder's kernel.
        ja: イメージに入るのはファイルで、ビルド環境のカーネルは入りません。
    - wrong:
        en: The one that its Debian release ships
        ja: そのDebianに付属するカーネル
      why:
        en: A base image supplies libraries and tools. No kernel is booted from it.
        ja: ベースイメージが提供するのはライブラリやツールで、カーネルは起動されません。
    - wrong:
        en: A small one that the kubelet boots
        ja: kubeletが起動する小さなカーネル
      why:
        en: The kubelet boots nothing. A guest kernel needs a sandbox such as Kata Containers.
        ja: kubeletはカーネルを起動しません。ゲストカーネルを使うのはKata Containersなどです。

containers-same-port:
  source: https://man7.org/linux/man-pages/man7/network_namespaces.7.html
  ask:
    en: Two Pods on one node both listen on port 8080, and neither gets an "address in use" error. Why?
    ja: 同じノードの2つのPodがどちらもポート8080で待ち受けていますが、ポートの衝突は起きません。なぜですか。
  options:
    - right:
        en: Each is in a separate Linux network namespace
        ja: Linuxのネットワーク名前空間がそれぞれ別だから
      why:
        en: Each namespace has its own addresses and its own set of ports.
        ja: 名前空間ごとに、専用のアドレスとポートがあります。
    - wrong:
        en: Each has a separate control group
        ja: 所属するcgroupが別々だから
      why:
        en: Cgroups limit the use of resources, and do not separate ports.
        ja: cgroupは使用量を制限するもので、ポートは分離しません。
    - wrong:
        en: Each is in its own Kubernetes Namespace
        ja: KubernetesのNamespaceが別々だから
      why:
        en: It works just as well within one Namespace, which merely groups API objects.
        ja: 同じNamespaceでも衝突しません。NamespaceはAPIオブジェクトの分類です。
    - wrong:
        en: The kubelet gives one of them another port
        ja: kubeletが片方のポートを変えるから
      why:
        en: Nothing is renumbered. Both really use 8080.
        ja: 番号は変更されず、どちらも実際に8080を使います。

containers-short-process-list:
  syntax: console
  source: https://man7.org/linux/man-pages/man7/pid_namespaces.7.html
  ask:
    en: This container's node is running 300 processes. Why does the listing show so few?
    ja: このコンテナのノードでは300個のプロセスが動いています。一覧がこれほど短いのはなぜですか。
  code: |
    $ kubectl exec api -- ps
    PID   USER     TIME  COMMAND
        1 root      0:04 /app/server
       27 root      0:00 ps
  options:
    - right:
        en: A PID namespace shows it only its own group
        ja: 見えるのは自分のPID名前空間の中のみだから
      why:
        en: The processes are on the same kernel, which numbers and lists them separately.
        ja: 同じカーネル上にありますが、番号も一覧も別に管理されています。
    - wrong:
        en: A cgroup limits how many it may list
        ja: cgroupが表示できる数を制限しているから
      why:
        en: A cgroup can limit how many processes are created, but hides none.
        ja: cgroupは作成できるプロセス数を制限できますが、隠すことはしません。
    - wrong:
        en: A hypervisor keeps the others in another machine
        ja: ハイパーバイザーがほかを別のマシンに隔離しているから
      why:
        en: No hypervisor stands between an ordinary container and its node.
        ja: 通常のコンテナとノードの間に、ハイパーバイザーはありません。
    - wrong:
        en: Its user lacks the permission to see the others
        ja: 実行ユーザーにほかを見る権限がないから
      why:
        en: It is running as root. The others are simply outside its view.
        ja: rootで動いています。ほかのプロセスは、そもそも視界の外にあります。

containers-when-a-vm:
  source: https://kubernetes.io/docs/concepts/overview/
  ask:
    en: Your nodes run Linux. Which need calls for a virtual machine in place of an ordinary container?
    ja: ノードはLinuxです。通常のコンテナではなく、仮想マシンが必要になる要件はどれですか。
  options:
    - right:
        en: Running software that is built for a FreeBSD kernel
        ja: FreeBSDのカーネル向けに作られたソフトウェアを動かす
      why:
        en: Containers use the host's kernel. A VM can boot another.
        ja: コンテナはホストのカーネルを使います。VMなら別のカーネルを起動できます。
    - wrong:
        en: Running a program from another Linux distribution
        ja: 別のLinuxディストリビューションのプログラムを動かす
      why:
        en: An image can carry another distribution's libraries.
        ja: 別のディストリビューションのライブラリは、イメージに含められます。
    - wrong:
        en: Running two versions of Python side by side
        ja: 2つのバージョンのPythonを同時に動かす
      why:
        en: Each container has its own files.
        ja: ファイルはコンテナごとに別々です。
    - wrong:
        en: Running a program with a cap on its memory
        ja: メモリの上限を決めてプログラムを動かす
      why:
        en: A cgroup does that for a container.
        ja: コンテナでもcgroupで実現できます。

containers-file-of-a-neighbour:
  source: https://kubernetes.io/docs/concepts/workloads/pods/
  ask:
    en: One container of a Pod writes `/tmp/result`. Another in the same Pod cannot find the file, although it reaches the first on `localhost`. Why?
    ja: Pod内のコンテナが`/tmp/result`を書きました。同じPodの別のコンテナは、`localhost`で通信できるのに、このファイルを見つけられません。なぜですか。
  options:
    - right:
        en: They share a network namespace, but not a mount namespace
        ja: ネットワーク名前空間は共通で、マウント名前空間は別だから
      why:
        en: Each container has its own file system. Sharing files takes a volume.
        ja: ファイルシステムはコンテナごとに別です。共有にはボリュームを使います。
    - wrong:
        en: They were scheduled to different nodes of the cluster
        ja: クラスター内の別々のノードに配置されたから
      why:
        en: A Pod's containers are always on one node.
        ja: Podのコンテナは必ず同じノードで動きます。
    - wrong:
        en: Their files are synchronised only at each restart
        ja: ファイルは再起動のときにのみ同期されるから
      why:
        en: Files are not synchronised at any time.
        ja: ファイルが同期されることはありません。
    - wrong:
        en: They share a mount namespace, but their cgroups hide the file
        ja: マウント名前空間は共通だが、cgroupがファイルを隠すから
      why:
        en: Mounts are not shared, and cgroups have no say in what is visible.
        ja: マウントは共有されず、cgroupは見える範囲に関与しません。

containers-name-the-limiter:
  type: short
  source: https://kubernetes.io/docs/concepts/architecture/cgroups/
  ask:
    en: Which Linux kernel feature enforces a container's CPU and memory limits?
    ja: コンテナのCPUとメモリの上限を守らせている、Linuxカーネルの機能は何ですか。
  options:
    - right: cgroups
      why:
        en: Control groups measure and limit what a group of processes uses.
        ja: コントロールグループは、プロセスのグループの使用量を計測し、制限します。
    - right: cgroup
    - right: control groups
    - right: control group
    - right: cgroup v2
    - right: cgroups v2
    - right: コントロールグループ
    - wrong:
        en: namespaces
        ja: 名前空間
      why:
        en: Namespaces limit what a process sees, and not what it uses.
        ja: 名前空間が制限するのは見える範囲で、使用量ではありません。

containers-why-faster:
  exam: true
  source: https://kubernetes.io/docs/concepts/overview/
  ask:
    en: Why does a container usually start faster than a virtual machine?
    ja: コンテナがふつう仮想マシンより速く起動するのはなぜですか。
  options:
    - right:
        en: It has no operating system of its own that has to boot first
        ja: 起動のたびに専用のOSをブートする必要がないから
      why:
        en: It is a process on a kernel that is already running.
        ja: すでに動いているカーネルの上で、プロセスを始めるだけです。
    - wrong:
        en: It runs on a more efficient kind of hypervisor
        ja: より効率のよいハイパーバイザーで動くから
      why:
        en: An ordinary container uses no hypervisor.
        ja: 通常のコンテナは、ハイパーバイザーを使いません。
    - wrong:
        en: It resumes from a memory snapshot in its image
        ja: イメージ内のメモリの状態から再開するから
      why:
        en: An image holds files and settings, and no running state.
        ja: イメージにあるのはファイルと設定で、実行中の状態ではありません。
    - wrong:
        en: It borrows its libraries from the host
        ja: ライブラリをホストから借りるから
      why:
        en: It brings its own libraries, and shares the kernel.
        ja: ライブラリは自前で、共有するのはカーネルです。

containers-division-of-labour:
  exam: true
  source: https://kubernetes.io/docs/concepts/architecture/cgroups/
  ask:
    en: Which statement describes the parts that Linux namespaces and cgroups play in a container?
    ja: コンテナにおけるLinuxの名前空間とcgroupの役割を、正しく説明しているものはどれですか。
  options:
    - right:
        en: Namespaces isolate its view; cgroups cap its usage
        ja: 名前空間は見える範囲を分け、cgroupは使用量を抑える
      why:
        en: One decides what a process can see, and the other how much it can take.
        ja: 前者は何が見えるかを、後者はどれだけ使えるかを決めます。
    - wrong:
        en: Namespaces cap its usage; cgroups isolate its view
        ja: 名前空間は使用量を抑え、cgroupは見える範囲を分ける
      why:
        en: This has the two reversed.
        ja: 役割が逆です。
    - wrong:
        en: Namespaces isolate its view; cgroups stack its image layers
        ja: 名前空間は見える範囲を分け、cgroupはレイヤーを重ねる
      why:
        en: Layers are stacked by a union file system, such as OverlayFS.
        ja: レイヤーを重ねるのは、OverlayFSなどのファイルシステムです。
    - wrong:
        en: Namespaces give it a DNS name; cgroups cap its usage
        ja: 名前空間はDNS名を与え、cgroupは使用量を抑える
      why:
        en: It is Kubernetes Namespaces that appear in DNS names.
        ja: DNS名に現れるのは、KubernetesのNamespaceです。

containers-shared-risk:
  exam: true
  source: https://kubernetes.io/docs/concepts/security/multi-tenancy/
  ask:
    en: A provider runs code from many customers in ordinary containers on shared nodes. Which risk is greater than with a VM for each customer?
    ja: ある事業者が、多数の顧客のコードを共有ノード上の通常のコンテナで動かしています。顧客ごとにVMを分ける場合より大きくなるリスクはどれですか。
  options:
    - right:
        en: One kernel flaw can expose all the tenants of a node
        ja: カーネルの脆弱性1つで、ノード上のすべての顧客が危険になる
      why:
        en: Every container on the node calls the same kernel.
        ja: ノード上の全コンテナが、同じカーネルを呼び出します。
    - wrong:
        en: One tenant's library upgrade breaks the others
        ja: ある顧客のライブラリ更新で、ほかの顧客が動かなくなる
      why:
        en: Each container has its own libraries.
        ja: ライブラリはコンテナごとに別々です。
    - wrong:
        en: Tenants can list each other's processes by default
        ja: デフォルトで、互いのプロセスを一覧できる
      why:
        en: PID namespaces prevent that.
        ja: PID名前空間がそれを防ぎます。
    - wrong:
        en: There is no way to cap the memory that a tenant uses
        ja: 顧客ごとのメモリ使用量を制限する手段がない
      why:
        en: Cgroups enforce memory limits.
        ja: メモリの上限はcgroupで設定できます。
