csi-driver-missing:
  source: https://kubernetes.io/docs/concepts/storage/storage-classes/#provisioner
  ask:
    en: You copy a StorageClass from another cluster. Claims that use it stay `Pending`, with this event. What is the likeliest cause?
    ja: 別のクラスターからStorageClassをコピーしました。これを使うPVCは`Pending`のままで、次のイベントが出ています。最も考えられる原因はどれですか。
  syntax: console
  code: |
    Normal  ExternalProvisioning  Waiting for a volume to be created either by the external provisioner 'disk.csi.example.com' or manually ...
  options:
    - right:
        en: The CSI driver is not installed here
        ja: CSIドライバーが導入されていない
      why:
        en: A class names a driver, and does not bring it along.
        ja: クラスはドライバーの名前を指定するもので、ドライバー本体は含みません。
    - wrong:
        en: The class is not marked as the default
        ja: クラスがデフォルトに設定されていない
      why:
        en: The event shows that the class was found and its provisioner named.
        ja: イベントから、クラスは見つかり、プロビジョナーも特定されていると分かります。
    - wrong:
        en: The class is in another namespace
        ja: クラスが別のNamespaceにある
      why:
        en: StorageClasses are cluster-scoped.
        ja: StorageClassはクラスタースコープです。
    - wrong:
        en: No Pod has used any of the claims yet
        ja: PVCを使うPodがまだ1つもない
      why:
        en: That gives a `WaitForFirstConsumer` event instead.
        ja: その場合のイベントは`WaitForFirstConsumer`です。

csi-why-a-daemon-set:
  source: https://kubernetes-csi.github.io/docs/deploying.html
  ask:
    en: A storage driver installs a Deployment and a DaemonSet. What is the DaemonSet for?
    ja: あるストレージドライバーは、DeploymentとDaemonSetをインストールします。DaemonSetの役割は何ですか。
  options:
    - right:
        en: Mounting volumes on the machine where each Pod is running
        ja: Podが動いているマシンでボリュームをマウントする
      why:
        en: The kubelet calls the node plugin on its own node.
        ja: kubeletは、自分のノードにあるノードプラグインを呼び出します。
    - wrong:
        en: Creating and deleting disks through the storage system's API
        ja: ストレージシステムのAPIでディスクを作成、削除する
      why:
        en: The controller plugin does that, and need not be on each node.
        ja: それはコントローラープラグインの仕事で、各ノードに置く必要はありません。
    - wrong:
        en: Keeping a copy of each volume on each node
        ja: 各ボリュームの複製を各ノードに保持する
      why:
        en: Replication is up to the storage system, and is no part of CSI.
        ja: 複製はストレージシステムの機能で、CSIの役割ではありません。
    - wrong:
        en: Binding claims to the volumes that match them
        ja: 条件の合うPVとPVCをバインドする
      why:
        en: A controller in kube-controller-manager does the binding.
        ja: バインドは、kube-controller-manager内のコントローラーが行います。

csi-life-of-a-volume:
  type: order
  source: https://kubernetes-csi.github.io/docs/deploying.html
  ask:
    en: A Pod needs a new cloud disk, through a CSI driver. Put the steps in order.
    ja: Podが、CSIドライバー経由で新しいクラウドのディスクを使います。起きる順に並べてください。
  options:
    - item:
        en: A claim is created
        ja: PVCが作成される
      why:
        en: It names a class, and so a driver.
        ja: クラスを指定することで、ドライバーが決まります。
    - item:
        en: The disk is provisioned
        ja: ディスクがプロビジョニングされる
      why:
        en: The controller plugin makes it, and a PV records it.
        ja: コントローラープラグインが作成し、PVとして登録されます。
    - item:
        en: The disk is attached to the node
        ja: ディスクがノードにアタッチされる
      why:
        en: It now appears there as a device.
        ja: ノードからデバイスとして見えるようになります。
    - item:
        en: The filesystem is mounted
        ja: ファイルシステムがマウントされる
      why:
        en: The node plugin does this at the kubelet's request.
        ja: kubeletの依頼でノードプラグインが行います。
    - item:
        en: The containers start
        ja: コンテナが起動する
      why:
        en: The kubelet waits until the Pod's volumes are ready.
        ja: kubeletは、ボリュームの準備ができるまで待ちます。

csi-restore-a-snapshot:
  source: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#volume-snapshot-and-restore-volume-from-snapshot-support
  ask:
    en: An upgrade has corrupted a database. You took a VolumeSnapshot beforehand. How do you get the data back?
    ja: アップグレードでデータベースが壊れました。事前にVolumeSnapshotを取ってあります。データをどう復元しますか。
  options:
    - right:
        en: Create a claim that has it as `dataSource`
        ja: それを`dataSource`にしたPVCを作る
      why:
        en: The driver provisions a new volume that starts with the snapshot's contents.
        ja: スナップショットの内容を持つ新しいボリュームを、ドライバーが作成します。
    - wrong:
        en: Add it to the existing claim as `dataSource`
        ja: 既存のPVCの`dataSource`にそれを追加する
      why:
        en: A source applies when a volume is made, and cannot be changed later.
        ja: ソースが使われるのはボリュームの作成時で、後からは変更できません。
    - wrong:
        en: List it directly under the Pod's `volumes`
        ja: Podの`volumes`にそれを直接指定する
      why:
        en: Pods mount claims, and a snapshot is not a volume type.
        ja: PodがマウントするのはPVCで、スナップショットは指定できません。
    - wrong:
        en: Run `kubectl rollout undo` on the StatefulSet
        ja: "`kubectl rollout undo`を実行する"
      why:
        en: That restores the Pod template, and leaves the data as it is.
        ja: 戻るのはPodテンプレートで、データはそのままです。

csi-bound-but-not-starting:
  source: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#access-modes
  ask:
    en: A Pod's claim is `Bound`, but the Pod stays in `ContainerCreating` with this event. What is wrong?
    ja: PVCは`Bound`ですが、Podは`ContainerCreating`のままで、次のイベントが出ています。何が起きていますか。
  syntax: console
  code: |
    Warning  FailedAttachVolume  Multi-Attach error for volume "pvc-4f1c"
  options:
    - right:
        en: Another node still has the disk
        ja: 別のノードがディスクを使用中
      why:
        en: A ReadWriteOnce disk has to be detached there before it can be attached here.
        ja: ReadWriteOnceのディスクは、元のノードから切り離されるまでアタッチできません。
    - wrong:
        en: The driver failed to create the disk
        ja: ドライバーがディスクの作成に失敗
      why:
        en: The claim would then be `Pending`.
        ja: その場合、PVCは`Pending`になります。
    - wrong:
        en: Two of its containers mount the disk
        ja: 2つのコンテナがディスクをマウント
      why:
        en: Containers in one Pod are on one node, and can share a volume.
        ja: 同じPodのコンテナは同じノードにあり、ボリュームを共有できます。
    - wrong:
        en: Two claims have been given the same disk
        ja: 2つのPVCが同じディスクにバインド
      why:
        en: Binding is one to one, and the message is about nodes.
        ja: バインドは1対1です。このメッセージはノードへの接続に関するものです。

csi-etcd-is-not-a-backup:
  source: https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/#backing-up-an-etcd-cluster
  ask:
    en: A cluster and its storage system are both lost. You restore an etcd backup into a new cluster. What do you get back of a database's volume?
    ja: クラスターとストレージシステムの両方を失い、etcdのバックアップを新しいクラスターに復元しました。データベースのボリュームについて、何が戻りますか。
  options:
    - right:
        en: Only the PV and claim objects
        ja: PVとPVCのオブジェクトだけ
      why:
        en: etcd holds API objects. The files need a backup of their own, kept elsewhere.
        ja: etcdにあるのはAPIオブジェクトです。ファイルは別の場所へのバックアップが必要です。
    - wrong:
        en: The objects and all of the files
        ja: オブジェクトとすべてのファイル
      why:
        en: A volume's contents do not pass through etcd.
        ja: ボリュームの中身はetcdを通りません。
    - wrong:
        en: The files as of the last VolumeSnapshot
        ja: 最後のVolumeSnapshotの時点のファイル
      why:
        en: That object points to data in the storage system, and holds none itself.
        ja: このオブジェクトはストレージシステム内のデータを指すもので、中身は持ちません。
    - wrong:
        en: The files, if the policy was `Retain`
        ja: ポリシーが`Retain`だった場合のファイル
      why:
        en: "`Retain` stops Kubernetes from deleting a disk. It makes no copy."
        ja: "`Retain`はKubernetesによる削除を防ぎますが、コピーは作りません。"

csi-replicated-disks:
  source: https://longhorn.io/docs/
  ask:
    en: Three bare-metal nodes have nothing but their own disks. A database's volume has to survive the loss of one node. Which choice meets the need?
    ja: 内蔵ディスクしかない3台のベアメタルのノードがあります。1台が故障してもデータベースのボリュームを失わないためには、どれを選びますか。
  options:
    - right:
        en: A claim whose class is provided by Longhorn
        ja: Longhornが提供するクラスを指定したPVC
      why:
        en: Longhorn keeps replicas of each volume on several nodes.
        ja: Longhornは、各ボリュームの複製を複数のノードに保持します。
    - wrong:
        en: A `hostPath` with the same path everywhere
        ja: 各ノードで同じパスを使う`hostPath`
      why:
        en: The directories are unrelated, and nothing copies between them.
        ja: 互いに無関係なディレクトリで、データはコピーされません。
    - wrong:
        en: A local PV with the `Retain` policy
        ja: ポリシーを`Retain`にしたローカルのPV
      why:
        en: The data is still on one node's disk.
        ja: データが1台のディスクにしかない点は変わりません。
    - wrong:
        en: An `emptyDir` in a StatefulSet
        ja: StatefulSetで使う`emptyDir`
      why:
        en: It is deleted with its Pod, whatever the controller.
        ja: どのコントローラーで使っても、Podと一緒に消えます。

csi-purpose:
  exam: true
  source: https://kubernetes.io/docs/concepts/storage/volumes/#csi
  ask:
    en: What does the Container Storage Interface make possible?
    ja: Container Storage Interfaceによって可能になることはどれですか。
  options:
    - right:
        en: Vendors can ship volume drivers without changing Kubernetes itself
        ja: ベンダーがKubernetes本体を変更せずにドライバーを提供できる
      why:
        en: Drivers implement a standard interface, and are released on their own schedule.
        ja: ドライバーは標準のインターフェースを実装し、独自のタイミングでリリースされます。
    - wrong:
        en: Different runtimes can share one format for image layers
        ja: 異なるランタイムが同じ形式のイメージレイヤーを使える
      why:
        en: That is the OCI image specification.
        ja: それはOCIのイメージ仕様の役割です。
    - wrong:
        en: The control plane can keep its state in databases besides etcd
        ja: コントロールプレーンの状態をetcd以外に保存できる
      why:
        en: CSI concerns workloads' volumes, not the API server's store.
        ja: CSIが扱うのはワークロードのボリュームで、APIサーバーの保存先ではありません。
    - wrong:
        en: Volumes are replicated between nodes, whatever the backend
        ja: バックエンドを問わずボリュームがノード間で複製される
      why:
        en: CSI defines calls. Replication is a feature of some storage systems.
        ja: CSIが定めるのは呼び出し方です。複製は一部のストレージシステムの機能です。

csi-rook-and-ceph:
  exam: true
  source: https://rook.io/
  ask:
    en: How is Rook related to Ceph?
    ja: RookとCephの関係として正しいものはどれですか。
  options:
    - right:
        en: It is an operator that deploys and runs Ceph
        ja: Cephを導入して運用するオペレーターである
      why:
        en: Rook installs, upgrades and repairs Ceph, and Ceph stores the data.
        ja: Rookが導入、アップグレード、復旧を行い、データはCephが保存します。
    - wrong:
        en: It is a lighter rewrite that replaces Ceph
        ja: Cephを置き換える軽量な再実装である
      why:
        en: Rook has no storage engine of its own.
        ja: Rookは独自のストレージエンジンを持ちません。
    - wrong:
        en: It is the in-tree volume plugin for Ceph
        ja: Ceph用の組み込みボリュームプラグインである
      why:
        en: The in-tree plugins were removed. Rook is an add-on, and uses CSI.
        ja: 組み込みのプラグインは削除されました。RookはCSIを使うアドオンです。
    - wrong:
        en: It is a hosted service that keeps backups of Ceph
        ja: Cephのバックアップを預かるサービスである
      why:
        en: It manages the Ceph cluster itself.
        ja: RookはCephのクラスターそのものを管理します。

csi-object-storage:
  exam: true
  source: https://rook.io/docs/rook/latest/Storage-Configuration/Object-Storage-RGW/object-storage/
  ask:
    en: An application saves and fetches whole files in buckets through an HTTP API, and mounts nothing. Which kind of storage is it using?
    ja: あるアプリケーションは何もマウントせず、HTTPのAPIでバケットにファイルを丸ごと保存、取得しています。使っているストレージの種類はどれですか。
  options:
    - right:
        en: Object storage
        ja: オブジェクトストレージ
      why:
        en: Buckets reached over HTTP, as in Amazon S3, are what define it.
        ja: Amazon S3のように、HTTPでバケットにアクセスするのが特徴です。
    - wrong:
        en: Block storage
        ja: ブロックストレージ
      why:
        en: That appears as a disk, which is attached to a node.
        ja: ノードにアタッチされるディスクとして見えるものです。
    - wrong:
        en: Shared file storage
        ja: 共有ファイルストレージ
      why:
        en: That is mounted as a directory, as with NFS.
        ja: NFSのように、ディレクトリとしてマウントするものです。
    - wrong:
        en: Ephemeral storage
        ja: エフェメラルストレージ
      why:
        en: That is space on the node, which lasts as long as the Pod.
        ja: Podと同じ寿命を持つ、ノード上の領域です。
