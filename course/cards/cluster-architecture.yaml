category: component
lesson: cluster-architecture

labels:
  job: {en: Job, ja: 役割}
  talks: {en: Connects to, ja: 接続先}

cards:
  control-plane:
    category: concept
    name: {en: Control plane, ja: コントロールプレーン}
    summary:
      en: "The components that hold a cluster's state and make its decisions: the API server, etcd, the scheduler and the controller managers."
      ja: クラスターの状態を保持し、判断を下すコンポーネントの総称です。APIサーバー、etcd、スケジューラー、コントローラーマネージャーからなります。
    aliases: [master, マスター]
    source: https://kubernetes.io/docs/concepts/architecture/#control-plane-components

  kube-apiserver:
    name: kube-apiserver
    summary:
      en: The front end of the control plane. It serves the Kubernetes API to users and components alike, checks each request, and stores objects in etcd.
      ja: コントロールプレーンの窓口です。利用者にも各コンポーネントにもKubernetesのAPIを提供し、リクエストを検査してオブジェクトをetcdに保存します。
    aliases: [api server, APIサーバー]
    source: https://kubernetes.io/docs/concepts/architecture/#kube-apiserver
    facts:
      job: {en: Serves the API, ja: APIを提供する}
      talks: {en: "etcd; kubelets, for logs and exec", ja: etcd、kubelet(ログやexec)}

  etcd:
    name: etcd
    summary:
      en: The consistent key-value store that holds all of a cluster's objects. Its members agree through Raft, and a write needs a majority of them.
      ja: クラスターの全オブジェクトを保存する、一貫性のあるキーバリューストアです。メンバーはRaftで合意し、書き込みには過半数が必要です。
    aliases: [raft, quorum, クォーラム]
    source: https://kubernetes.io/docs/concepts/architecture/#etcd
    facts:
      job: {en: Stores the objects, ja: オブジェクトを保存する}
      talks: {en: Other etcd members, ja: ほかのetcdメンバー}

  kube-scheduler:
    name: kube-scheduler
    summary:
      en: The control plane component that chooses a node for each Pod that has none. It records the choice, and starts nothing.
      ja: ノードが未定のPodにノードを選ぶ、コントロールプレーンのコンポーネントです。選んだ結果を記録するだけで、起動はしません。
    aliases: [scheduler, スケジューラー]
    source: https://kubernetes.io/docs/concepts/architecture/#kube-scheduler
    facts:
      job: {en: Assigns Pods to nodes, ja: Podをノードに割り当てる}
      talks: {en: The API server, ja: APIサーバー}

  kube-controller-manager:
    name: kube-controller-manager
    summary:
      en: The one process that runs the built-in controllers, such as those for Deployments, ReplicaSets, Jobs and nodes.
      ja: Deployment、ReplicaSet、Job、ノードなどを担当する組み込みのコントローラーを、1つのプロセスでまとめて動かします。
    aliases: [controller manager, コントローラーマネージャー]
    source: https://kubernetes.io/docs/concepts/architecture/#kube-controller-manager
    facts:
      job: {en: Runs the control loops, ja: 制御ループを動かす}
      talks: {en: The API server, ja: APIサーバー}

  cloud-controller-manager:
    name: cloud-controller-manager
    summary:
      en: The optional control plane component whose controllers call a cloud provider's API, for load balancers, routes and the state of nodes' machines.
      ja: クラウド事業者のAPIを呼び、ロードバランサー、経路、ノードのマシンの状態を扱う、任意のコントロールプレーンコンポーネントです。
    aliases: [ccm, クラウドコントローラーマネージャー]
    source: https://kubernetes.io/docs/concepts/architecture/cloud-controller/
    facts:
      job: {en: Manages cloud resources, ja: クラウドのリソースを管理する}
      talks: {en: The API server and the cloud's API, ja: APIサーバーとクラウドのAPI}
