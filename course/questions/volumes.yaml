volume-empty-dir-lifetime:
  type: multiple
  source: https://kubernetes.io/docs/concepts/storage/volumes/#emptydir
  ask:
    en: A Deployment's Pod keeps a cache in an `emptyDir`. After which of these is the cache still there?
    ja: DeploymentのPodが、`emptyDir`にキャッシュを置いています。キャッシュが残るのは、どの出来事の後ですか。
  options:
    - right:
        en: The container is OOM-killed and restarted
        ja: コンテナがOOM Killされて再起動する
      why:
        en: The Pod stays on its node, and so does its volume.
        ja: Podはノードに残るので、ボリュームも残ります。
    - right:
        en: The container fails its liveness probe
        ja: コンテナがLiveness Probeに失敗する
      why:
        en: That restarts the container within the same Pod.
        ja: 同じPodの中でコンテナが再起動されるだけです。
    - wrong:
        en: A rollout replaces the Pod on the same node
        ja: ロールアウトにより、同じノードでPodが作り直される
      why:
        en: A new Pod gets a new, empty directory, wherever it runs.
        ja: どのノードで動いても、新しいPodには新しい空のディレクトリが用意されます。
    - wrong:
        en: The node is drained
        ja: ノードがdrainされる
      why:
        en: The Pod is evicted, and its `emptyDir` is deleted with it.
        ja: Podが退避され、`emptyDir`も一緒に削除されます。

volume-declared-not-mounted:
  source: https://kubernetes.io/docs/concepts/storage/volumes/#how-volumes-work
  ask:
    en: "`app` writes `/logs/out.txt`. Where can `shipper` read it?"
    ja: "`app`が`/logs/out.txt`に書き込みます。`shipper`はこれをどこで読めますか。"
  code: |
    containers:
      - name: app
        image: example/app:1.0
        volumeMounts:
          - {name: shared, mountPath: /logs}
      - name: shipper
        image: example/shipper:1.4
    volumes:
      - name: shared
        emptyDir: {}
  options:
    - right:
        en: Nowhere, until it mounts the volume too
        ja: 自分もマウントするまでは、どこでも読めない
      why:
        en: Each container needs its own `volumeMounts` entry.
        ja: コンテナごとに`volumeMounts`の指定が必要です。
    - wrong:
        en: At `/logs/out.txt`, the same path
        ja: 同じパスの`/logs/out.txt`
      why:
        en: Containers in a Pod share a network, but not their mounts.
        ja: 同じPodのコンテナはネットワークを共有しますが、マウントは共有しません。
    - wrong:
        en: At `/shared/out.txt`, by volume name
        ja: ボリューム名の`/shared/out.txt`
      why:
        en: The name links a mount to a volume, and is not a path.
        ja: 名前はマウントとボリュームを対応付けるもので、パスではありません。
    - wrong:
        en: Nowhere, as `emptyDir` is private
        ja: "`emptyDir`は共有できず、読めない"
      why:
        en: Any of the Pod's containers may mount it.
        ja: 同じPodのコンテナなら、どれでもマウントできます。

volume-host-path-moved:
  source: https://kubernetes.io/docs/concepts/storage/volumes/#hostpath
  ask:
    en: A database keeps its files in a `hostPath` volume of type `DirectoryOrCreate`. Its node is drained, and the Pod is recreated on another. What does the database find?
    ja: データベースが、`DirectoryOrCreate`タイプの`hostPath`ボリュームにファイルを置いています。ノードがdrainされ、Podは別のノードで作り直されました。そこには何がありますか。
  options:
    - right:
        en: An empty directory
        ja: 空のディレクトリ
      why:
        en: The path is created on the new node. The data is still on the old one.
        ja: 新しいノードにそのパスが作られます。データは元のノードに残ったままです。
    - wrong:
        en: Its files, copied during the drain
        ja: drainの際にコピーされたファイル
      why:
        en: Kubernetes does not copy data between nodes.
        ja: Kubernetesはノード間でデータをコピーしません。
    - wrong:
        en: Its files, mounted over the network
        ja: ネットワーク越しに見える元のファイル
      why:
        en: "`hostPath` means the node on which the Pod is running now."
        ja: "`hostPath`が指すのは、Podが今動いているノードです。"
    - wrong:
        en: Its files, restored from etcd
        ja: etcdから復元されたファイル
      why:
        en: etcd holds API objects, and not the contents of volumes.
        ja: etcdが保存するのはAPIオブジェクトで、ボリュームの中身ではありません。

volume-memory-medium:
  source: https://kubernetes.io/docs/concepts/storage/volumes/#emptydir
  ask:
    en: A container with a memory limit of 256Mi uses 100Mi, and then tries to write 400Mi of files to this volume. What is the risk?
    ja: メモリのlimitsが256Miで100Miを使用中のコンテナが、次のボリュームに400Miのファイルを書こうとしています。どんな問題が起こりえますか。
  code: |
    volumes:
      - name: work
        emptyDir:
          medium: Memory
  options:
    - right:
        en: It runs out, since the files count towards that limit
        ja: ファイルもlimitsに数えられ、足りなくなる
      why:
        en: The volume is a tmpfs, charged to the container that writes to it.
        ja: このボリュームはtmpfsで、書き込んだコンテナの使用量に数えられます。
    - wrong:
        en: It slows down, since the excess moves to disk
        ja: 超えた分がディスクに移され、遅くなる
      why:
        en: The volume does not overflow to disk.
        ja: あふれた分がディスクに移されることはありません。
    - wrong:
        en: It fills etcd, since the files are kept in the Pod object
        ja: ファイルがPodオブジェクトに入り、etcdを圧迫する
      why:
        en: The files are in the node's RAM, and do not reach the API.
        ja: ファイルはノードのメモリにあり、APIには届きません。
    - wrong:
        en: It is throttled until the kubelet raises its memory limit
        ja: kubeletがlimitsを上げるまで待たされる
      why:
        en: The kubelet does not raise limits, and throttling is for CPU.
        ja: kubeletはlimitsを引き上げません。スロットリングはCPUに対する動作です。

volume-mount-hides-files:
  source: https://kubernetes.io/docs/concepts/storage/volumes/#using-subpath
  ask:
    en: An image has five files in `/etc/app`. You mount a ConfigMap with one key, `extra.conf`, at `/etc/app`. What does the container see there?
    ja: イメージの`/etc/app`には5つのファイルがあります。キーが`extra.conf`の1つであるConfigMapを`/etc/app`にマウントすると、コンテナからは何が見えますか。
  options:
    - right:
        en: Only the file from the volume
        ja: ボリュームのファイルだけ
      why:
        en: A mount covers the directory. `subPath` would add one file and leave the rest.
        ja: マウントはディレクトリ全体を覆います。`subPath`を使えば、ほかを残して1つ追加できます。
    - wrong:
        en: Only the original files
        ja: 元からあるファイルだけ
      why:
        en: The mount takes precedence over the image.
        ja: イメージの内容よりマウントが優先されます。
    - wrong:
        en: All six files, merged
        ja: 両方を合わせた6つのファイル
      why:
        en: Volumes are not merged with what lies beneath.
        ja: ボリュームは、下にあるファイルと合成されません。
    - wrong:
        en: Nothing, because the mount fails
        ja: マウントに失敗し、何も見えない
      why:
        en: A mount point does not have to be empty.
        ja: マウント先が空である必要はありません。

volume-own-labels:
  source: https://kubernetes.io/docs/concepts/workloads/pods/downward-api/
  ask:
    en: An application has to read its own Pod's labels, and notice when they change, without calling the API. What provides this?
    ja: アプリケーションが、APIを呼ばずに自分のPodのラベルを読み、その変更にも気づく必要があります。何を使いますか。
  options:
    - right:
        en: A `downwardAPI` volume with `fieldRef`
        ja: "`fieldRef`付きの`downwardAPI`ボリューム"
      why:
        en: The kubelet writes the labels to a file, and refreshes it.
        ja: kubeletがラベルをファイルに書き出し、更新もします。
    - wrong:
        en: An environment variable with `fieldRef`
        ja: "`fieldRef`を指定した環境変数"
      why:
        en: It can hold one label, but is fixed when the container starts.
        ja: ラベルを1つ渡せますが、値はコンテナの起動時に固定されます。
    - wrong:
        en: A `configMap` volume of the same name
        ja: Podと同名の`configMap`ボリューム
      why:
        en: A ConfigMap holds what you put in it, and does not follow a Pod's labels.
        ja: ConfigMapの中身は自分で入れるもので、Podのラベルには追従しません。
    - wrong:
        en: A projected `serviceAccountToken`
        ja: "`serviceAccountToken`を含むprojectedボリューム"
      why:
        en: That is a credential for calling the API, and holds no labels.
        ja: APIを呼ぶための認証情報で、ラベルは含まれません。

volume-combine-sources:
  source: https://kubernetes.io/docs/concepts/storage/projected-volumes/
  ask:
    en: A program expects a ConfigMap's settings and a Secret's key side by side in one directory. Which single volume does that?
    ja: あるプログラムは、ConfigMapの設定とSecretの鍵が同じディレクトリに並んでいることを前提にしています。1つのボリュームで実現できるものはどれですか。
  options:
    - right:
        en: A `projected` volume that lists both as sources
        ja: 両方をソースに指定した`projected`ボリューム
      why:
        en: It combines ConfigMaps, Secrets, downward API data and tokens.
        ja: ConfigMap、Secret、Downward API、トークンを1か所にまとめられます。
    - wrong:
        en: A `secret` volume that names both in `items`
        ja: "`items`に両方を書いた`secret`ボリューム"
      why:
        en: "`items` chooses keys from that one Secret."
        ja: "`items`は、その1つのSecretからキーを選ぶための設定です。"
    - wrong:
        en: A `downwardAPI` volume with two fields
        ja: 2項目を書いた`downwardAPI`ボリューム
      why:
        en: It exposes the Pod's own fields, not other objects.
        ja: 公開できるのはPod自身の情報で、ほかのオブジェクトではありません。
    - wrong:
        en: An `emptyDir` volume with two selectors
        ja: セレクター付きの`emptyDir`ボリューム
      why:
        en: An `emptyDir` starts empty, and has no selectors.
        ja: "`emptyDir`は空で始まり、セレクターもありません。"

volume-hand-over-files:
  exam: true
  source: https://kubernetes.io/docs/concepts/storage/volumes/#emptydir
  ask:
    en: An init container downloads files that the main container needs. They need not outlast the Pod. Which volume type suits this best?
    ja: Initコンテナが、メインのコンテナで使うファイルをダウンロードします。Podの削除後まで残す必要はありません。最も適したボリュームはどれですか。
  options:
    - right: "`emptyDir`"
      why:
        en: Both containers can mount it, and it goes when the Pod does.
        ja: 両方のコンテナからマウントでき、Podと一緒に消えます。
    - wrong: "`configMap`"
      why:
        en: It is read-only, so the init container could not write to it.
        ja: 読み取り専用なので、Initコンテナが書き込めません。
    - wrong: "`hostPath`"
      why:
        en: It would leave files on the node, and expose the node for no reason.
        ja: ノードにファイルが残るうえ、必要もなくノードを危険にさらします。
    - wrong: "`downwardAPI`"
      why:
        en: It presents the Pod's metadata, read-only.
        ja: Podのメタデータを読み取り専用で見せるものです。

volume-host-path-risk:
  exam: true
  source: https://kubernetes.io/docs/concepts/storage/volumes/#hostpath
  ask:
    en: Why do many clusters forbid `hostPath` volumes for ordinary applications?
    ja: 多くのクラスターが、一般のアプリケーションに`hostPath`ボリュームを禁止しているのはなぜですか。
  options:
    - right:
        en: They can expose the node's credentials and runtime socket
        ja: ノードの認証情報やランタイムのソケットに手が届くから
      why:
        en: With those, a container can take over its node.
        ja: これらを使えば、コンテナからノードを乗っ取れます。
    - wrong:
        en: They wipe the node's directory when the Pod is deleted
        ja: Podの削除時にノードのディレクトリが消されるから
      why:
        en: The contents are left in place.
        ja: 中身はそのまま残ります。
    - wrong:
        en: They publish the directory to the other nodes
        ja: ディレクトリがほかのノードにも公開されるから
      why:
        en: A `hostPath` is local to one node.
        ja: "`hostPath`は、そのノードの中に閉じています。"
    - wrong:
        en: They were deprecated in favour of `emptyDir`
        ja: "`emptyDir`への移行に伴い非推奨になったから"
      why:
        en: They are supported, and node agents depend on them.
        ja: 現在もサポートされており、ノードのエージェントが利用しています。

volume-none-at-all:
  exam: true
  source: https://kubernetes.io/docs/concepts/storage/volumes/
  ask:
    en: A container with no volumes saves a file in `/data`, crashes, and is restarted in the same Pod. What has become of the file?
    ja: ボリュームのないコンテナが`/data`にファイルを保存した後でクラッシュし、同じPodの中で再起動されました。ファイルはどうなっていますか。
  options:
    - right:
        en: It is gone, as a restart begins from the image
        ja: 新しいコンテナがイメージから起動するため、消えている
      why:
        en: A restart makes a new container with an empty writable layer.
        ja: 再起動では、書き込み可能レイヤーが空の新しいコンテナが作られます。
    - wrong:
        en: It is there, as the Pod has not been replaced
        ja: Podは同じままなので、残っている
      why:
        en: That would be true of a file in an `emptyDir`.
        ja: "`emptyDir`に置いたファイルならそうなります。"
    - wrong:
        en: It is there, as it was saved into the cached image
        ja: ノード上のイメージに保存され、残っている
      why:
        en: Images are read-only, and a container does not change them.
        ja: イメージは読み取り専用で、コンテナから変更されることはありません。
    - wrong:
        en: It is there only if `restartPolicy` is `Always`
        ja: "`Always`で再起動した場合だけ残っている"
      why:
        en: The policy decides whether to restart, and not what is kept.
        ja: "`restartPolicy`は再起動するかどうかを決めるもので、ファイルには関係しません。"
