category: concept
lesson: kubectl

cards:
  kubectl:
    category: component
    name: kubectl
    summary:
      en: The command-line client for Kubernetes. It turns commands into HTTPS requests to the API server.
      ja: Kubernetesのコマンドラインクライアントです。コマンドを、APIサーバーへのHTTPSリクエストに変換します。
    aliases: [cli, apply, dry-run]
    source: https://kubernetes.io/docs/reference/kubectl/

  kubeconfig:
    name: kubeconfig
    summary:
      en: The file that tells a client which clusters there are and how to sign in. Each context in it joins a cluster, a user and a default namespace.
      ja: 接続先のクラスターと認証方法をクライアントに伝えるファイルです。その中のコンテキストは、クラスター、ユーザー、デフォルトのNamespaceの組です。
    body:
      en: "`kubectl` reads `~/.kube/config`, unless `--kubeconfig` or the `KUBECONFIG` variable names another file."
      ja: "`--kubeconfig`や環境変数`KUBECONFIG`で指定しないかぎり、`kubectl`は`~/.kube/config`を読みます。"
    aliases: [context, kubectx, kubens, コンテキスト]
    source: https://kubernetes.io/docs/concepts/configuration/organize-cluster-access-kubeconfig/
