init-status-one-of-three:
  source: https://kubernetes.io/docs/tasks/debug/debug-application/debug-init-containers/#understanding-pod-status
  ask:
    en: What is this Pod doing?
    ja: このPodは今どのような状態ですか。
  syntax: console
  code: |
    NAME   READY   STATUS     RESTARTS   AGE
    api    0/1     Init:1/3   0          40s
  options:
    - right:
        en: It is on its second init container
        ja: 2つ目のInitコンテナの段階にある
      why:
        en: One of three has completed, and they run one at a time.
        ja: 3つのうち1つが完了しており、Initコンテナは1つずつ実行されます。
    - wrong:
        en: It is on its first init container
        ja: 1つ目のInitコンテナの段階にある
      why:
        en: The figure counts those that have finished. The first would show `Init:0/3`.
        ja: 数字は完了した数です。1つ目の実行中なら`Init:0/3`になります。
    - wrong:
        en: It is running two init containers in parallel
        ja: 残り2つのInitコンテナを並行して実行している
      why:
        en: Ordinary init containers never overlap.
        ja: 通常のInitコンテナが同時に動くことはありません。
    - wrong:
        en: It has used one of its three tries to start
        ja: 3回まで試せる起動のうち1回を使った
      why:
        en: Retries appear under RESTARTS, and have no such limit.
        ja: 再試行はRESTARTSに表示され、そのような回数制限もありません。

sidecar-same-port-twice:
  source: https://kubernetes.io/docs/concepts/workloads/pods/#pod-networking
  ask:
    en: Two containers in one Pod each run a server that listens on port 8080 on all addresses. What happens?
    ja: 同じPodの2つのコンテナが、どちらも全アドレスのポート8080で待ち受けるサーバーを動かします。どうなりますか。
  options:
    - right:
        en: The later one cannot bind the port
        ja: 後のほうがポートを開けない
      why:
        en: They share one network namespace, like two programs on one machine.
        ja: 1台のマシンの2つのプログラムと同じで、ネットワークを共有しているからです。
    - wrong:
        en: Both work, as each has its own IP address
        ja: 別々のIPアドレスを持つので、両方とも動く
      why:
        en: The address belongs to the Pod.
        ja: アドレスはPodに1つです。
    - wrong:
        en: Both work, and connections alternate between them
        ja: 両方とも動き、接続が交互に振り分けられる
      why:
        en: Nothing balances load inside a Pod.
        ja: Podの内部に負荷分散の仕組みはありません。
    - wrong:
        en: The kubelet gives one of them another port
        ja: kubeletが片方に別のポートを割り当てる
      why:
        en: Kubernetes does not change the port that a program listens on.
        ja: プログラムが待ち受けるポートを、Kubernetesが変えることはありません。

sidecar-cannot-see-log-file:
  source: https://kubernetes.io/docs/tasks/access-application-cluster/communicate-containers-same-pod-shared-volume/
  ask:
    en: An app writes `/var/log/app.log`. A log shipper in the same Pod finds no such file. What is missing?
    ja: アプリケーションが`/var/log/app.log`に書き込んでいますが、同じPodのログ転送コンテナからはそのファイルが見えません。何が足りませんか。
  options:
    - right:
        en: A volume that both containers mount
        ja: 両方のコンテナがマウントするボリューム
      why:
        en: Each container has its own filesystem. An `emptyDir` gives them a directory in common.
        ja: ファイルシステムはコンテナごとに別です。`emptyDir`を使えばディレクトリを共有できます。
    - wrong:
        en: A Service that selects the Pod
        ja: そのPodを選択するService
      why:
        en: A Service carries network traffic, not files.
        ja: Serviceが扱うのは通信で、ファイルではありません。
    - wrong:
        en: The same base image for both containers
        ja: 両方のコンテナで共通のベースイメージ
      why:
        en: Even with one image, what each container writes is its own.
        ja: イメージが同じでも、書き込んだ内容はコンテナごとに別です。
    - wrong:
        en: A `containerPort` on the app's container
        ja: アプリケーション側の`containerPort`
      why:
        en: That describes a port, and shares no files.
        ja: ポートを記述するもので、ファイルは共有されません。

sidecar-job-never-completes:
  source: https://kubernetes.io/docs/concepts/workloads/pods/sidecar-containers/#jobs-with-sidecar-containers
  ask:
    en: A batch Pod never completes, because a proxy listed under `containers` runs on after the task ends. The task needs the proxy while it runs. What is the fix?
    ja: バッチ処理のPodが完了しません。`containers`に書いたプロキシが、処理の終了後も動き続けるためです。処理の実行中はプロキシが必要です。どう直しますか。
  options:
    - right:
        en: "Move it to `initContainers`, with `restartPolicy: Always`"
        ja: "`initContainers`に移し、`restartPolicy: Always`を付ける"
      why:
        en: That makes it a native sidecar, which is stopped when the task has ended.
        ja: ネイティブのサイドカーになり、処理が終わると停止されます。
    - wrong:
        en: Move it to `initContainers`, with no other change
        ja: "`initContainers`に移し、ほかは何も変えない"
      why:
        en: The task would wait for the proxy to exit, and never start.
        ja: プロキシの終了を待ち続け、処理が始まりません。
    - wrong:
        en: Keep it in `containers`, listed after the task
        ja: "`containers`のまま、処理の後ろに書く"
      why:
        en: Order there does not make one container a helper.
        ja: 順序を変えても、補助役として扱われることはありません。
    - wrong:
        en: "Keep it there, and give the Pod `restartPolicy: Never`"
        ja: "そのままにして、Podを`restartPolicy: Never`にする"
      why:
        en: That governs containers that exit, and the proxy does not.
        ja: これは終了したコンテナの扱いを決めるもので、プロキシは終了しません。

sidecar-pattern-for-shards:
  source: https://kubernetes.io/blog/2015/06/the-distributed-system-toolkit-patterns/
  ask:
    en: An old app can only connect to a database at `localhost`. A second container accepts those connections, and routes them to the right remote server. Which pattern is this?
    ja: 古いアプリケーションは、`localhost`のデータベースにしか接続できません。そこで別のコンテナが接続を受け、適切なリモートのサーバーへ中継します。このパターンはどれですか。
  options:
    - right:
        en: Ambassador
        ja: アンバサダー
      why:
        en: It represents the outside world to the app, by proxying its outgoing connections.
        ja: 外向きの接続を中継し、アプリケーションに対して外の世界の窓口になります。
    - wrong:
        en: Adapter
        ja: アダプター
      why:
        en: An adapter converts the app's output for others to read.
        ja: アダプターは、アプリケーションの出力を外部向けに変換するものです。
    - wrong:
        en: Init container
        ja: Initコンテナ
      why:
        en: It would have exited before the app made a connection.
        ja: アプリケーションが接続する前に終了してしまいます。
    - wrong:
        en: Operator
        ja: オペレーター
      why:
        en: An operator is a controller that manages an application through the API.
        ja: オペレーターは、APIを通じてアプリケーションを管理するコントローラーです。

sidecar-start-and-stop-order:
  type: order
  source: https://kubernetes.io/docs/concepts/workloads/pods/sidecar-containers/#sidecar-containers-and-pod-lifecycle
  ask:
    en: Put the events of this Pod's life in order.
    ja: このPodで起きることを順に並べてください。
  code: |
    initContainers:
      - {name: fetch, image: example/fetch:1.0}
      - {name: proxy, image: example/proxy:1.0, restartPolicy: Always}
    containers:
      - {name: task, image: example/task:1.0}
    restartPolicy: Never
  options:
    - item:
        en: "`fetch` exits with 0"
        ja: "`fetch`が正常に終了する"
      why:
        en: It is an ordinary init container, and first in the list.
        ja: 通常のInitコンテナで、リストの先頭にあります。
    - item:
        en: "`proxy` starts"
        ja: "`proxy`が起動する"
      why:
        en: A sidecar takes its turn among the init containers.
        ja: サイドカーは、Initコンテナの並び順に従って起動します。
    - item:
        en: "`task` starts"
        ja: "`task`が起動する"
      why:
        en: It waits for the sidecar to start, but not to finish.
        ja: サイドカーの起動は待ちますが、終了は待ちません。
    - item:
        en: "`proxy` is stopped"
        ja: "`proxy`が停止される"
      why:
        en: That happens once the app containers have ended.
        ja: アプリケーションコンテナが終了した後です。

init-wait-for-schema:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/pods/init-containers/
  ask:
    en: A configuration file must be generated by a separate tool before an application's process starts. Where should that tool run?
    ja: アプリケーションのプロセスが起動する前に、別のツールで設定ファイルを生成しておく必要があります。このツールはどこで実行すべきですか。
  options:
    - right:
        en: In an init container
        ja: Initコンテナ
      why:
        en: It must succeed before the app starts, and can leave the file in a shared volume.
        ja: 成功するまでアプリケーションは起動せず、ファイルは共有ボリュームで渡せます。
    - wrong:
        en: In a second app container
        ja: 2つ目のアプリケーションコンテナ
      why:
        en: The app would not wait for it to finish.
        ja: アプリケーションは、その完了を待ちません。
    - wrong:
        en: In an ephemeral container
        ja: エフェメラルコンテナ
      why:
        en: Those are added to an existing Pod, for debugging.
        ja: 既存のPodに後から追加する、デバッグ用のコンテナです。
    - wrong:
        en: In a `postStart` hook of the app
        ja: "`postStart`フック"
      why:
        en: The hook runs alongside the container's process, with no promise of being first.
        ja: フックはコンテナのプロセスと並行して動き、先に実行される保証はありません。

sidecar-pattern-for-metrics:
  exam: true
  source: https://kubernetes.io/blog/2015/06/the-distributed-system-toolkit-patterns/
  ask:
    en: Which of these helper containers is an example of the adapter pattern?
    ja: 次の補助コンテナのうち、アダプターパターンの例はどれですか。
  options:
    - right:
        en: One that republishes the app's statistics in Prometheus format
        ja: 独自形式の統計情報をPrometheusの形式で公開する
      why:
        en: An adapter gives the app's output a standard form.
        ja: アダプターは、アプリケーションの出力を標準の形式に変えます。
    - wrong:
        en: One that relays the app's calls to a remote cache
        ja: キャッシュへの接続をリモートへ中継する
      why:
        en: Proxying outgoing connections is the ambassador pattern.
        ja: 外向きの接続の中継は、アンバサダーパターンです。
    - wrong:
        en: One that pulls the app's pages from Git each minute
        ja: 配信するページを毎分Gitから取得する
      why:
        en: That adds a feature, as a plain sidecar does, and converts nothing.
        ja: 機能を足す一般的なサイドカーで、何も変換していません。
    - wrong:
        en: One that exits when the app's database is up
        ja: データベースの起動を待ってから終了する
      why:
        en: That is a typical init container.
        ja: 典型的なInitコンテナです。

sidecar-scale-separately:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/pods/#how-pods-manage-multiple-containers
  ask:
    en: A front end needs ten replicas, and the API that it calls needs two. How should they be deployed?
    ja: フロントエンドには10個、その呼び出し先のAPIには2個のレプリカが必要です。どのようにデプロイすべきですか。
  options:
    - right:
        en: As two Deployments, with a Service for the API
        ja: 別々のDeploymentにし、APIにServiceを作る
      why:
        en: Pods are the unit of scaling, so parts with different counts need different Pods.
        ja: スケールの単位はPodなので、数の異なるものは別のPodに分けます。
    - wrong:
        en: As one Deployment, with a replica count for each container
        ja: 1つのDeploymentで、コンテナごとにレプリカ数を指定する
      why:
        en: "`replicas` counts whole Pods. Containers have no count."
        ja: "`replicas`はPodの数で、コンテナごとの指定はありません。"
    - wrong:
        en: As one Deployment, with the API as a sidecar
        ja: 1つのDeploymentで、APIをサイドカーにする
      why:
        en: There would be as many APIs as front ends.
        ja: APIがフロントエンドと同じ数だけできてしまいます。
    - wrong:
        en: As one Deployment, with the API as an init container
        ja: 1つのDeploymentで、APIをInitコンテナにする
      why:
        en: The front end would wait for the API to exit.
        ja: フロントエンドがAPIの終了を待ち続けてしまいます。
