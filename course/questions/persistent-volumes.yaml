pv-which-one-binds:
  source: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#binding
  ask:
    en: A claim asks for 8Gi, ReadWriteMany and the class `manual`. These PVs are available. Which is it bound to?
    ja: 8Gi、ReadWriteMany、クラス`manual`を要求するPVCがあります。次の未使用のPVのうち、どれにバインドされますか。
  syntax: text
  code: |
    NAME   CAPACITY   ACCESS MODES   STORAGECLASS
    pv-a   5Gi        RWX            manual
    pv-b   8Gi        RWO            manual
    pv-c   10Gi       RWX            archive
    pv-d   20Gi       RWX            manual
  options:
    - right: "`pv-d`"
      why:
        en: The class and mode match, and a volume may be larger than the request.
        ja: クラスとモードが一致します。容量は要求より大きくてもかまいません。
    - wrong: "`pv-a`"
      why:
        en: A volume has to hold at least what is requested.
        ja: 容量は要求以上でなければなりません。
    - wrong: "`pv-b`"
      why:
        en: The size is exact, but it lacks the access mode.
        ja: 容量はぴったりですが、アクセスモードが合いません。
    - wrong: "`pv-c`"
      why:
        en: It is large enough, but of another class.
        ja: 容量は足りますが、クラスが違います。

pv-disk-in-wrong-zone:
  source: https://kubernetes.io/docs/concepts/storage/storage-classes/#volume-binding-mode
  ask:
    en: New disks are sometimes made in a zone where their Pods cannot be scheduled. Which StorageClass setting prevents this?
    ja: Podを配置できないゾーンに、新しいディスクが作られてしまうことがあります。これを防ぐStorageClassの設定はどれですか。
  options:
    - right:
        en: The binding mode `WaitForFirstConsumer`
        ja: バインドのモードを`WaitForFirstConsumer`にする
      why:
        en: The scheduler chooses a node first, and the disk is made in that node's zone.
        ja: 先にスケジューラーがノードを選び、そのゾーンにディスクが作られます。
    - wrong:
        en: The binding mode `Immediate`
        ja: バインドのモードを`Immediate`にする
      why:
        en: "That is the cause: the disk is made without regard to the Pod."
        ja: それが原因です。Podの条件を考慮せずにディスクが作られます。
    - wrong:
        en: The reclaim policy `Retain`
        ja: 再利用ポリシーを`Retain`にする
      why:
        en: It decides what happens after a claim is deleted, not where a disk is made.
        ja: PVCを削除した後の扱いを決めるもので、作成場所には関係しません。
    - wrong:
        en: The field `allowVolumeExpansion` set to true
        ja: "`allowVolumeExpansion`をtrueにして拡張を許可する"
      why:
        en: It lets a volume grow in size, not spread to other zones.
        ja: 容量を増やせるようになりますが、別のゾーンに広がるわけではありません。

pv-two-pods-one-node:
  type: true-false
  source: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#access-modes
  ask:
    en: Two Pods on the same node can both write to a claim whose access mode is `ReadWriteOnce`.
    ja: 同じノードにある2つのPodは、アクセスモードが`ReadWriteOnce`のPVCにどちらも書き込める。
  options:
    - right: true
      why:
        en: The mode limits the volume to one node, however many Pods use it there.
        ja: このモードはボリュームを1台のノードに限定しますが、そこで使うPodの数は制限しません。
    - wrong: false
      why:
        en: A limit of one Pod is what `ReadWriteOncePod` gives.
        ja: 1つのPodに限定するのは`ReadWriteOncePod`です。

pv-released-not-reused:
  source: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#retain
  ask:
    en: A claim is deleted, and its PV has the policy `Retain`. You create an identical claim. What happens to that PV?
    ja: ポリシーが`Retain`のPVにバインドされていたPVCを削除し、同じ内容のPVCを作り直しました。元のPVはどうなりますか。
  options:
    - right:
        en: It stays `Released`, with its data still on it
        ja: データを保ったまま、`Released`で残る
      why:
        en: It still refers to the old claim's UID, so the new claim does not match.
        ja: 以前のPVCのUIDを参照したままなので、新しいPVCとは一致しません。
    - wrong:
        en: It is bound to the new claim, with its data intact
        ja: データを保ったまま、新しいPVCにバインドされる
      why:
        en: A claim with the same name is still a different object.
        ja: 名前が同じでも、別のオブジェクトです。
    - wrong:
        en: It is wiped, and becomes `Available`
        ja: 中身が消去され、`Available`に戻る
      why:
        en: That was the deprecated `Recycle` policy.
        ja: それは非推奨の`Recycle`ポリシーの動作です。
    - wrong:
        en: It is deleted once it has been replaced
        ja: 代わりのPVができた時点で削除される
      why:
        en: Under `Retain`, Kubernetes does not delete it.
        ja: "`Retain`では、KubernetesがPVを削除することはありません。"

pv-delete-claim-in-use:
  source: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#storage-object-in-use-protection
  ask:
    en: You delete a claim while a running Pod has it mounted. What happens?
    ja: 実行中のPodがマウントしているPVCを削除しました。どうなりますか。
  options:
    - right:
        en: It stays `Terminating` for as long as the Pod uses it
        ja: Podが使っている間は`Terminating`のまま残る
      why:
        en: A finalizer holds it, and the deletion completes when the Pod has gone.
        ja: ファイナライザーに守られ、Podがなくなると削除が完了します。
    - wrong:
        en: It goes at once, and the Pod's writes begin to fail
        ja: すぐに消え、Podの書き込みが失敗し始める
      why:
        en: Claims in use are protected against exactly this.
        ja: 使用中のPVCは、まさにこれを防ぐために保護されています。
    - wrong:
        en: The Pod is evicted so that it can be removed
        ja: 削除できるように、Podが退避される
      why:
        en: Kubernetes waits for the Pod, and does not stop it.
        ja: KubernetesはPodの終了を待ちますが、止めはしません。
    - wrong:
        en: The request is refused, and it stays `Bound`
        ja: リクエストが拒否され、`Bound`のまま残る
      why:
        en: The request is accepted, and merely takes effect later.
        ja: リクエストは受理され、実行が後回しになります。

pv-empty-class-name:
  source: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#class-1
  ask:
    en: A cluster has a default StorageClass and no PVs. What becomes of this claim?
    ja: デフォルトのStorageClassがあり、PVは1つもないクラスターです。次のPVCはどうなりますか。
  code: |
    spec:
      storageClassName: ""
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 2Gi}
  options:
    - right:
        en: It waits for a volume that has no class
        ja: クラスのないPVができるまで待ち続ける
      why:
        en: An empty name asks for no class, and turns off dynamic provisioning.
        ja: 空の名前は「クラスなし」の指定で、動的プロビジョニングは行われません。
    - wrong:
        en: It gets one from the default class
        ja: デフォルトのクラスでPVが作られる
      why:
        en: That happens when the field is left out, which differs from leaving it empty.
        ja: そうなるのはフィールドを省略した場合です。空文字列とは意味が違います。
    - wrong:
        en: It is rejected for having an empty field
        ja: フィールドが空のため、作成を拒否される
      why:
        en: The empty string is a valid value.
        ja: 空文字列は有効な値です。
    - wrong:
        en: It is given a directory on one of the nodes
        ja: どれかのノードのディレクトリが割り当てられる
      why:
        en: There is no fallback to a node's disk.
        ja: ノードのディスクで代用されることはありません。

pv-grow-a-volume:
  source: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#expanding-persistent-volumes-claims
  ask:
    en: "A database's 10Gi volume is nearly full. Its class has `allowVolumeExpansion: true`. How do you get 20Gi and keep the data?"
    ja: "データベースの10Giのボリュームが一杯になりそうです。クラスには`allowVolumeExpansion: true`があります。データを保ったまま20Giにするには、どうしますか。"
  options:
    - right:
        en: Raise the request in the claim
        ja: PVCの要求量を増やす
      why:
        en: The driver then grows the existing volume.
        ja: ドライバーが既存のボリュームを拡張します。
    - wrong:
        en: Raise the capacity in the PV object
        ja: PVオブジェクトの容量を書き換える
      why:
        en: That changes the record, and leaves the disk as it was.
        ja: 記録が変わるだけで、ディスクは大きくなりません。
    - wrong:
        en: Recreate the claim with a larger size
        ja: 大きい容量でPVCを作り直す
      why:
        en: The new claim gets a new, empty volume, and the old one may be deleted.
        ja: 新しい空のボリュームが作られ、元のものは削除されるおそれがあります。
    - wrong:
        en: Bind a second PV to the same claim
        ja: 同じPVCに2つ目のPVをバインドする
      why:
        en: Binding is one to one.
        ja: バインドは1対1です。

pv-shared-uploads:
  exam: true
  source: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#access-modes
  ask:
    en: Replicas on three different nodes have to write to one shared volume at the same time. Which access mode does the claim need?
    ja: 3台のノードに分かれたレプリカが、1つの共有ボリュームに同時に書き込みます。PVCに必要なアクセスモードはどれですか。
  options:
    - right: "`ReadWriteMany`"
      why:
        en: It lets many nodes mount the volume for writing, if the storage supports it.
        ja: ストレージが対応していれば、複数のノードから書き込めます。
    - wrong: "`ReadWriteOnce`"
      why:
        en: That allows one node at a time.
        ja: 同時に使えるノードは1台です。
    - wrong: "`ReadOnlyMany`"
      why:
        en: That allows many nodes, but for reading.
        ja: 複数のノードで使えますが、読み取り用です。
    - wrong: "`ReadWriteOncePod`"
      why:
        en: That allows a single Pod in the whole cluster.
        ja: 使えるPodは、クラスター全体で1つです。

pv-made-on-demand:
  exam: true
  source: https://kubernetes.io/docs/concepts/storage/dynamic-provisioning/
  ask:
    en: Developers should get disks by creating claims, with no administrator preparing each one. Which object makes that possible?
    ja: 管理者が毎回準備しなくても、開発者がPVCを作ればディスクが用意されるようにします。これを可能にするオブジェクトはどれですか。
  options:
    - right: StorageClass
      why:
        en: It names the provisioner that creates a volume for each claim.
        ja: PVCごとにボリュームを作るプロビジョナーを指定します。
    - wrong: PersistentVolume
      why:
        en: Creating those in advance is the manual work to be avoided.
        ja: これを前もって作るのが、避けたい手作業そのものです。
    - wrong: VolumeAttachment
      why:
        en: It records that an existing volume is attached to a node.
        ja: 既存のボリュームとノードの接続を記録するものです。
    - wrong: ResourceQuota
      why:
        en: It caps how much storage is claimed, and supplies none.
        ja: 要求できる量を制限するもので、ストレージは用意しません。

pv-namespace-deleted:
  exam: true
  source: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#delete
  ask:
    en: A namespace is deleted. One of its claims had a dynamically provisioned disk, from a class that set no reclaim policy. What happens to the storage?
    ja: Namespaceを削除しました。中のPVCには、再利用ポリシーを指定していないクラスから動的に作られたディスクがありました。このストレージはどうなりますか。
  options:
    - right:
        en: Both the PV and the disk behind it are deleted
        ja: PVも、その実体のディスクも削除される
      why:
        en: The claim goes with the namespace, and a class's policy is `Delete` by default.
        ja: PVCはNamespaceと一緒に消え、クラスのポリシーはデフォルトで`Delete`です。
    - wrong:
        en: The PV is deleted, but the disk is kept
        ja: PVは削除され、ディスクは残る
      why:
        en: "`Delete` removes the real storage as well as the object."
        ja: "`Delete`は、オブジェクトと実際のストレージの両方を削除します。"
    - wrong:
        en: Both are kept, as PVs are cluster-scoped
        ja: PVはクラスタースコープなので両方残る
      why:
        en: The PV is outside the namespace, but losing its claim triggers its policy.
        ja: PVはNamespaceの外にありますが、PVCがなくなるとポリシーが実行されます。
    - wrong:
        en: The disk is wiped and offered again
        ja: ディスクは消去され、再利用される
      why:
        en: That describes `Recycle`, which is deprecated and is not the default.
        ja: それは非推奨の`Recycle`の動作で、デフォルトではありません。
