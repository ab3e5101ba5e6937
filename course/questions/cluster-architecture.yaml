plane-pods-without-nodes:
  source: https://kubernetes.io/docs/concepts/architecture/#kube-scheduler
  ask:
    en: The nodes are healthy and nearly empty, yet every new Pod looks like this, and has no events. Which component is probably down?
    ja: ノードは正常でほぼ空いているのに、新しいPodはすべて次の状態で、イベントもありません。停止していると考えられるのはどれですか。
  syntax: console
  code: |
    NAME    STATUS    NODE
    web-1   Pending   <none>
  options:
    - right: kube-scheduler
      why:
        en: The Pod exists, but nothing has assigned it a node, or even tried to.
        ja: Podはできていますが、ノードの割り当てが試みられてさえいません。
    - wrong: kubelet
      why:
        en: A kubelet acts only after a Pod has been assigned to its node.
        ja: kubeletが動くのは、Podが自分のノードに割り当てられた後です。
    - wrong: kube-controller-manager
      why:
        en: Controllers create Pods, and this one has been created.
        ja: コントローラーの仕事はPodの作成で、それは済んでいます。
    - wrong: kube-apiserver
      why:
        en: Without it, you could not have listed the Pod.
        ja: これが止まっていたら、Podの一覧も表示できません。

plane-scale-with-no-new-pods:
  source: https://kubernetes.io/docs/concepts/architecture/#kube-controller-manager
  ask:
    en: You scale a Deployment from 2 to 5. The command succeeds, but no new Pods are listed, not even `Pending` ones. What should you suspect?
    ja: Deploymentを2から5にスケールしました。コマンドは成功しましたが、新しいPodは`Pending`のものすら現れません。まず疑うべきなのはどれですか。
  options:
    - right:
        en: The controller manager has stopped
        ja: コントローラーマネージャーの停止
      why:
        en: Its controllers turn a replica count into Pod objects.
        ja: レプリカ数をもとにPodのオブジェクトを作るのは、コントローラーです。
    - wrong:
        en: The scheduler has stopped
        ja: スケジューラーの停止
      why:
        en: The Pods would then exist, and be `Pending`.
        ja: その場合、Podは作られて`Pending`になります。
    - wrong:
        en: The workers have run out of memory
        ja: ワーカーのメモリ不足
      why:
        en: Pods that fit nowhere are still created, and wait.
        ja: どこにも載らないPodも、作成されたうえで待機します。
    - wrong:
        en: etcd has lost a majority of its members
        ja: etcdのメンバーの過半数の喪失
      why:
        en: Then the change could not have been stored, and the command would have failed.
        ja: それなら変更を保存できず、コマンドが失敗します。

plane-etcd-six-members:
  source: https://etcd.io/docs/v3.5/faq/
  ask:
    en: An etcd cluster has six members. How many can fail while it still accepts writes?
    ja: メンバーが6つのetcdクラスターは、いくつまで故障しても書き込みを続けられますか。
  options:
    - right: "2"
      why:
        en: A majority of six is four. Five members would survive as many failures.
        ja: 6の過半数は4です。メンバーが5つの場合と、耐えられる数は変わりません。
    - wrong: "3"
      why:
        en: Three of six is half, and half is not a majority.
        ja: 6つのうち3つはちょうど半数で、過半数ではありません。
    - wrong: "1"
      why:
        en: That is the figure for three or four members.
        ja: それはメンバーが3つか4つの場合です。
    - wrong: "5"
      why:
        en: One member alone may not accept writes, even if it was the leader.
        ja: たとえリーダーでも、1つだけでは書き込みを確定できません。

plane-outage-and-running-pods:
  source: https://kubernetes.io/docs/concepts/architecture/
  ask:
    en: A cluster's single control plane node is switched off for ten minutes. The workers stay up. What happens to a website that runs on them?
    ja: 1台しかないコントロールプレーンのノードを10分間停止します。ワーカーは動いたままです。そこで動いているWebサイトはどうなりますか。
  options:
    - right:
        en: It keeps serving, but cannot be scaled or updated
        ja: 応答は続くが、スケールや更新はできない
      why:
        en: Running containers do not need the control plane. Changes do.
        ja: 稼働中のコンテナにコントロールプレーンは不要ですが、変更には必要です。
    - wrong:
        en: It stops, as its requests use the API server
        ja: リクエストがAPIサーバーを通るため停止する
      why:
        en: The API server handles management requests, not your application's traffic.
        ja: APIサーバーが扱うのは管理用のリクエストで、アプリケーションの通信ではありません。
    - wrong:
        en: It stops, as the kubelets shut their Pods down
        ja: kubeletがPodを終了させるため停止する
      why:
        en: A kubelet that loses contact keeps its Pods running.
        ja: 連絡が取れなくなっても、kubeletはPodを動かし続けます。
    - wrong:
        en: It keeps serving, and a worker takes control
        ja: 応答は続き、ワーカーの1台が制御を引き継ぐ
      why:
        en: Workers are not promoted. For that protection, run several control plane nodes.
        ja: ワーカーが昇格することはありません。備えるには、コントロールプレーンを複数台にします。

plane-how-kubelet-learns:
  source: https://kubernetes.io/docs/concepts/architecture/control-plane-node-communication/
  ask:
    en: A Pod has just been assigned to `worker-2`. How does that node's kubelet find out?
    ja: Podが`worker-2`に割り当てられました。そのノードのkubeletは、どうやってそれを知りますか。
  options:
    - right:
        en: It watches the API server
        ja: APIサーバーを監視している
      why:
        en: Components cooperate by reading and writing objects through the API.
        ja: 各コンポーネントは、APIを通じたオブジェクトの読み書きで連携します。
    - wrong:
        en: The scheduler calls it directly
        ja: スケジューラーから直接呼び出される
      why:
        en: The scheduler only records its choice in the API.
        ja: スケジューラーは、選んだ結果をAPIに記録するだけです。
    - wrong:
        en: It polls etcd for new keys
        ja: etcdの新しいキーを定期的に調べる
      why:
        en: Only the API server talks to etcd.
        ja: etcdと通信するのはAPIサーバーだけです。
    - wrong:
        en: kubectl connects to it over SSH
        ja: kubectlがSSHで接続して伝える
      why:
        en: kubectl talks to the API server, and may have exited long before.
        ja: kubectlの相手はAPIサーバーで、この時点ではとうに終了していることもあります。

plane-journey-of-a-pod:
  type: order
  source: https://kubernetes.io/docs/concepts/overview/components/
  ask:
    en: You create a Deployment. Put what follows in order.
    ja: Deploymentを作成しました。その後に起きることを順に並べてください。
  options:
    - item:
        en: The API server stores the request in etcd
        ja: APIサーバーが依頼をetcdに保存する
      why:
        en: Nothing else can act until the desired state is recorded.
        ja: 望ましい状態が記録されるまで、ほかのものは動けません。
    - item:
        en: Controllers create a Pod object
        ja: コントローラーがPodのオブジェクトを作る
      why:
        en: They see that fewer Pods exist than are wanted.
        ja: 必要な数よりPodが少ないことに気づくからです。
    - item:
        en: The scheduler records a node for it
        ja: スケジューラーがノードを記録する
      why:
        en: It looks for Pods that have no node.
        ja: ノードが未定のPodを探しています。
    - item:
        en: The kubelet has the container started
        ja: kubeletがコンテナを起動させる
      why:
        en: It acts on the Pods assigned to its own node.
        ja: 自分のノードに割り当てられたPodを担当します。

plane-direct-etcd-client:
  exam: true
  source: https://kubernetes.io/docs/concepts/architecture/#etcd
  ask:
    en: You are writing firewall rules for etcd's client port in a standard cluster. Which component must be let through?
    ja: 標準的なクラスターで、etcdのクライアント用ポートにファイアウォールを設定します。接続を許可する必要があるコンポーネントはどれですか。
  options:
    - right: kube-apiserver
      why:
        en: It alone reads and writes etcd. The others go through it.
        ja: etcdを読み書きするのはこれだけで、ほかはこれを経由します。
    - wrong: kube-controller-manager
      why:
        en: Controllers read and change state through the API.
        ja: コントローラーは、APIを通じて状態を読み書きします。
    - wrong: kube-proxy
      why:
        en: It watches Services through the API.
        ja: ServiceをAPI経由で監視します。
    - wrong: kubelet
      why:
        en: Kubelets report to the API server, and have no access to etcd.
        ja: kubeletの報告先はAPIサーバーで、etcdにはアクセスしません。

plane-cloud-load-balancer:
  exam: true
  source: https://kubernetes.io/docs/concepts/architecture/cloud-controller/
  ask:
    en: A Service asks for an external load balancer, and one appears in your AWS account. Which component is designed to make such calls?
    ja: Serviceで外部のロードバランサーを要求すると、AWSのアカウントに作成されました。こうした呼び出しを担当するコンポーネントはどれですか。
  options:
    - right: cloud-controller-manager
      why:
        en: It holds the provider-specific controllers for load balancers, routes and nodes.
        ja: ロードバランサー、経路、ノードを扱う、事業者固有のコントローラーをまとめたものです。
    - wrong: kube-controller-manager
      why:
        en: Its controllers are independent of any provider.
        ja: こちらのコントローラーは、特定の事業者に依存しません。
    - wrong: kube-proxy
      why:
        en: It sets forwarding rules on nodes, and creates nothing in the cloud.
        ja: ノード上の転送ルールを設定するもので、クラウドには何も作りません。
    - wrong: kube-apiserver
      why:
        en: It stores the Service, and leaves the work to a controller.
        ja: Serviceを保存するだけで、実際の作業はコントローラーに任せます。

plane-what-etcd-holds:
  exam: true
  source: https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/
  ask:
    en: What does a backup of a cluster's etcd contain?
    ja: クラスターのetcdのバックアップに含まれるのはどれですか。
  options:
    - right:
        en: API objects, such as Deployments and Secrets
        ja: DeploymentやSecretなどのAPIオブジェクト
      why:
        en: etcd is the store behind the API, and holds every object.
        ja: etcdはAPIの保存先で、すべてのオブジェクトを保持します。
    - wrong:
        en: The images that the nodes have pulled
        ja: 各ノードが取得したコンテナイメージ
      why:
        en: Images stay in registries and on nodes. Objects only name them.
        ja: イメージはレジストリとノードにあり、オブジェクトには名前が書かれているだけです。
    - wrong:
        en: The files that applications keep in volumes
        ja: アプリケーションがボリュームに書いたファイル
      why:
        en: Volumes' data needs a backup of its own.
        ja: ボリュームのデータには、別途バックアップが必要です。
    - wrong:
        en: The logs that containers have printed
        ja: コンテナが出力したログ
      why:
        en: Logs are files on the nodes.
        ja: ログはノード上のファイルです。
