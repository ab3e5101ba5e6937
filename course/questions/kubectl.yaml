kubectl-pipeline-second-run:
  source: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/declarative-config/
  ask:
    en: A pipeline deploys with this command. It worked once, and now fails on every run. What should it use?
    ja: パイプラインが次のコマンドでデプロイしています。初回は成功しましたが、以後は毎回失敗します。何を使うべきですか。
  syntax: console
  code: |
    $ kubectl create -f app.yaml
    Error from server (AlreadyExists): ... deployments.apps "app" already exists
  options:
    - right: "`kubectl apply -f app.yaml`"
      why:
        en: It creates the object or updates it, as needed.
        ja: 必要に応じて、作成も更新も行います。
    - wrong: "`kubectl create -f app.yaml --save-config`"
      why:
        en: That records the file for a later `apply`, and still fails if the object exists.
        ja: 後の`apply`のために内容を記録するだけで、すでにあればやはり失敗します。
    - wrong: "`kubectl create -R -f app.yaml`"
      why:
        en: "`-R` means \"recursive\", for directories. It does not replace anything."
        ja: "`-R`はディレクトリを再帰的にたどる指定で、置き換えではありません。"
    - wrong: "`kubectl diff -f app.yaml`"
      why:
        en: That shows what would change, and changes nothing.
        ja: 差分を表示するだけで、何も変更しません。

kubectl-draft-a-manifest:
  source: https://kubernetes.io/docs/reference/kubectl/conventions/
  ask:
    en: You want a Deployment's YAML to edit, without creating anything. What do you add to `kubectl create deployment web --image=nginx`?
    ja: 何も作成せずに、編集用のDeploymentのYAMLを得たいと思います。`kubectl create deployment web --image=nginx`に何を付けますか。
  options:
    - right: "`--dry-run=client -o yaml`"
      why:
        en: The first flag stops the creation, and the second prints the object.
        ja: 前者で作成を止め、後者でオブジェクトを表示します。
    - wrong: "`--validate=strict -o yaml`"
      why:
        en: That prints the object after really creating it.
        ja: 実際に作成したうえで、オブジェクトを表示します。
    - wrong: "`--dry-run=client > web.yaml`"
      why:
        en: Without `-o yaml`, the file gets only a one-line message.
        ja: "`-o yaml`がないと、ファイルに入るのは1行のメッセージだけです。"
    - wrong: "`--replicas=0 -o yaml`"
      why:
        en: That creates a Deployment, though one with no Pods.
        ja: Podが0個のDeploymentが、実際に作成されます。

kubectl-apply-after-manual-label:
  source: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/declarative-config/
  ask:
    en: "A Deployment was applied from a file that says `replicas: 3`. Someone scales it to 6, and adds a label by hand. You apply the same file again. What is the result?"
    ja: "`replicas: 3`のファイルを`apply`して作ったDeploymentを、誰かが手作業で6にスケールし、ラベルも追加しました。同じファイルをもう一度`apply`するとどうなりますか。"
  options:
    - right:
        en: 3 replicas, and the label stays
        ja: レプリカは3になり、ラベルは残る
      why:
        en: "`apply` sets the fields in the file, and leaves those that it never managed."
        ja: "`apply`はファイルにあるフィールドを設定し、管理したことのないフィールドには触れません。"
    - wrong:
        en: 3 replicas, and the label is removed
        ja: レプリカは3になり、ラベルは消える
      why:
        en: That is what `replace` would do. `apply` removes only what an earlier file had.
        ja: それは`replace`の動作です。`apply`が消すのは、以前のファイルにあったものだけです。
    - wrong:
        en: 6 replicas, and the label stays
        ja: レプリカは6のままで、ラベルも残る
      why:
        en: The file is compared with the live object, so an unchanged file can still change it.
        ja: ファイルは実際のオブジェクトと比較されるため、同じファイルでも変更が生じます。
    - wrong:
        en: 6 replicas, and the label is removed
        ja: レプリカは6のままで、ラベルは消える
      why:
        en: "It is the other way round: the file mentions the replicas, and not the label."
        ja: 逆です。ファイルに書かれているのはレプリカ数で、ラベルではありません。

kubectl-use-context-effect:
  source: https://kubernetes.io/docs/concepts/configuration/organize-cluster-access-kubeconfig/
  ask:
    en: What does `kubectl config use-context prod` change?
    ja: "`kubectl config use-context prod`を実行すると、何が変わりますか。"
  options:
    - right:
        en: A setting in a file on your own machine
        ja: 手元のマシンにあるファイルの設定
      why:
        en: It sets `current-context` in your kubeconfig, and sends no request.
        ja: kubeconfigの`current-context`を書き換えるだけで、リクエストは送りません。
    - wrong:
        en: Your session on the API server
        ja: APIサーバー上の自分のセッション
      why:
        en: There are no sessions. Each request carries its own credentials.
        ja: セッションはありません。リクエストごとに認証情報を送ります。
    - wrong:
        en: A variable in this one terminal
        ja: そのターミナルだけの環境変数
      why:
        en: Every terminal that reads the same kubeconfig is affected.
        ja: 同じkubeconfigを読むすべてのターミナルに影響します。
    - wrong:
        en: The default for all of the cluster's users
        ja: クラスターの全利用者のデフォルト
      why:
        en: The cluster knows nothing about contexts.
        ja: クラスターはコンテキストのことを知りません。

kubectl-file-removed-from-directory:
  source: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/declarative-config/
  ask:
    en: You deploy with `kubectl apply -f manifests/`. You delete `cache.yaml` from that directory, and run the command again. What happens to the cache's objects?
    ja: "`kubectl apply -f manifests/`でデプロイしています。ディレクトリから`cache.yaml`を削除してコマンドを再実行すると、キャッシュのオブジェクトはどうなりますか。"
  options:
    - right:
        en: They stay as they were
        ja: そのまま残る
      why:
        en: A plain `apply` touches only the objects that it is given.
        ja: 通常の`apply`は、渡されたオブジェクトにしか触れません。
    - wrong:
        en: They are deleted to match
        ja: 合わせて削除される
      why:
        en: That is pruning, which you have to ask for, or leave to a GitOps tool.
        ja: それはプルーニングで、明示的に指定するか、GitOpsのツールに任せる必要があります。
    - wrong:
        en: They are scaled down to zero
        ja: レプリカ数が0になる
      why:
        en: "`kubectl` does not know that they came from this directory."
        ja: "`kubectl`は、それらがこのディレクトリから作られたことを知りません。"
    - wrong:
        en: They make the command fail as out of sync
        ja: 不整合としてコマンドが失敗する
      why:
        en: No comparison is made with objects outside the files.
        ja: ファイルにないオブジェクトとの比較は行われません。

kubectl-run-makes-what:
  type: short
  source: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_run/
  ask:
    en: Name the kind of object that this command creates.
    ja: 次のコマンドで作成されるオブジェクトのkindを答えてください。
  syntax: console
  code: |
    $ kubectl run api --image=nginx:1.27 --restart=Always
  options:
    - right: Pod
      why:
        en: "`kubectl run` makes a Pod, whatever the restart policy."
        ja: 再起動ポリシーにかかわらず、`kubectl run`が作るのはPodです。
    - right:
        en: a Pod
        ja: ポッド
    - wrong: Deployment
      why:
        en: It did before Kubernetes 1.18. Now you need `kubectl create deployment`.
        ja: Kubernetes 1.18より前はそうでした。現在は`kubectl create deployment`を使います。

kubectl-context-holds:
  exam: true
  source: https://kubernetes.io/docs/concepts/configuration/organize-cluster-access-kubeconfig/
  ask:
    en: What does a context in a kubeconfig file bring together?
    ja: kubeconfigファイルのコンテキストは、何を組にしたものですか。
  options:
    - right:
        en: A cluster, a user and a namespace
        ja: クラスター、ユーザー、Namespace
      why:
        en: It says where to connect, as whom, and which namespace to assume.
        ja: 接続先、使う認証情報、デフォルトのNamespaceを指定します。
    - wrong:
        en: A user, a role and a namespace
        ja: ユーザー、Role、Namespace
      why:
        en: Permissions are kept in the cluster, not in the client's file.
        ja: 権限はクラスター側にあり、クライアントのファイルにはありません。
    - wrong:
        en: A cluster, a node and a container runtime
        ja: クラスター、ノード、コンテナランタイム
      why:
        en: "`kubectl` talks to the API server, and does not choose nodes."
        ja: "`kubectl`の相手はAPIサーバーで、ノードは選びません。"
    - wrong:
        en: A registry, a user and a password
        ja: レジストリ、ユーザー、パスワード
      why:
        en: Credentials for registries go in a Secret.
        ja: レジストリの認証情報はSecretに入れます。

kubectl-field-documentation:
  exam: true
  source: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_explain/
  ask:
    en: While writing a manifest, you need to know which fields a container's `resources` accepts. Which command tells you?
    ja: マニフェストを書いていて、コンテナの`resources`に指定できるフィールドを知りたくなりました。どのコマンドで調べられますか。
  options:
    - right: "`kubectl explain`"
      why:
        en: Given a path such as `pod.spec.containers.resources`, it prints the API's own documentation.
        ja: "`pod.spec.containers.resources`のようなパスを渡すと、APIの説明を表示します。"
    - wrong: "`kubectl describe`"
      why:
        en: It reports on objects that exist, not on the schema.
        ja: 既存のオブジェクトの状態を表示するもので、スキーマは表示しません。
    - wrong: "`kubectl api-resources`"
      why:
        en: It lists kinds, and not their fields.
        ja: 種類の一覧で、フィールドは表示しません。
    - wrong: "`kubectl top`"
      why:
        en: It shows current CPU and memory use.
        ja: 現在のCPUとメモリの使用量を表示します。

kubectl-delete-on-the-wire:
  exam: true
  source: https://kubernetes.io/docs/concepts/overview/kubernetes-api/
  ask:
    en: What does `kubectl` itself do when you run `kubectl delete pod web`?
    ja: "`kubectl delete pod web`を実行したとき、`kubectl`自身は何をしますか。"
  options:
    - right:
        en: It sends an HTTPS request to the API server
        ja: APIサーバーにHTTPSリクエストを送る
      why:
        en: It is a client of the REST API. The cluster's components do the rest.
        ja: REST APIのクライアントであり、残りはクラスターのコンポーネントが行います。
    - wrong:
        en: It tells the node's kubelet to stop it
        ja: ノードのkubeletに停止を指示する
      why:
        en: The kubelet learns of the deletion from the API server.
        ja: kubeletは、APIサーバーを通じて削除を知ります。
    - wrong:
        en: It removes the object's key from etcd
        ja: etcdからオブジェクトのキーを消す
      why:
        en: Clients have no access to etcd.
        ja: クライアントはetcdにアクセスできません。
    - wrong:
        en: It calls the container runtime over SSH
        ja: SSH経由でランタイムを呼び出す
      why:
        en: It needs no login on any node.
        ja: ノードへのログインは必要ありません。
