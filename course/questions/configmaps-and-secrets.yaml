config-edit-reaches-what:
  source: https://kubernetes.io/docs/concepts/configuration/configmap/#mounted-configmaps-are-updated-automatically
  ask:
    en: A running container takes one ConfigMap both through `envFrom` and as a volume without `subPath`. You edit a value. What has changed five minutes later?
    ja: 実行中のコンテナが、同じConfigMapを`envFrom`とボリューム(`subPath`なし)の両方で使っています。値を編集して5分後、変わっているのはどれですか。
  options:
    - right:
        en: Only the mounted file
        ja: マウントしたファイルのみ
      why:
        en: The kubelet refreshes volumes, but an environment is fixed when its process starts.
        ja: ボリュームはkubeletが更新しますが、環境変数はプロセスの起動時に固定されます。
    - wrong:
        en: Only the environment variable
        ja: 環境変数の値のみ
      why:
        en: Nothing outside a running process can change its environment.
        ja: 実行中のプロセスの環境変数は、外から変更できません。
    - wrong:
        en: Both, after an automatic restart
        ja: 自動で再起動され、両方
      why:
        en: Editing a ConfigMap restarts nothing.
        ja: ConfigMapを編集しても再起動は起きません。
    - wrong:
        en: Neither, until the Pod is replaced
        ja: Podを作り直すまで、どちらも同じ
      why:
        en: That is so for variables and `subPath` mounts, but ordinary mounts are updated.
        ja: 環境変数と`subPath`ではそうですが、通常のマウントは更新されます。

config-plain-text-in-data:
  source: https://kubernetes.io/docs/concepts/configuration/secret/#restriction-names-data
  ask:
    en: The API server rejects this Secret. Which change stores the password as it is written?
    ja: 次のSecretはAPIサーバーに拒否されます。書かれたとおりのパスワードを保存するには、どう直しますか。
  code: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: mail
    data:
      password: p@ss-word!
  options:
    - right:
        en: Rename `data` to `stringData`
        ja: "`data`を`stringData`に変える"
      why:
        en: "`stringData` takes plain text, and the API server encodes it."
        ja: "`stringData`には平文を書けます。APIサーバーがエンコードします。"
    - wrong:
        en: Rename `data` to `binaryData`
        ja: "`data`を`binaryData`に変える"
      why:
        en: That is a ConfigMap's field, and it takes base64 too.
        ja: これはConfigMapのフィールドで、やはりbase64で書きます。
    - wrong:
        en: "Add `type: Opaque`"
        ja: "`type: Opaque`を追加する"
      why:
        en: That is already the default, and `data` is base64 in every type.
        ja: もともとデフォルトです。`data`はどのtypeでもbase64です。
    - wrong:
        en: Put the value in double quotes
        ja: 値をダブルクォートで囲む
      why:
        en: The YAML is fine. The value is not valid base64.
        ja: YAMLとしては正しく、値がbase64でないことが問題です。

config-other-namespace:
  source: https://kubernetes.io/docs/concepts/configuration/configmap/#configmaps-and-pods
  ask:
    en: A Pod in the namespace `web` names the ConfigMap `flags` in `envFrom`. The one ConfigMap of that name is in `default`. What happens?
    ja: Namespace `web`のPodが、`envFrom`でConfigMap `flags`を参照しています。その名前のConfigMapは`default`にしかありません。どうなりますか。
  options:
    - right:
        en: The Pod is created, but its container cannot start
        ja: Podは作成されるが、コンテナは起動できない
      why:
        en: References stay within the namespace, so the kubelet reports `CreateContainerConfigError`.
        ja: 参照は同じNamespace内に限られ、kubeletが`CreateContainerConfigError`を報告します。
    - wrong:
        en: The API server refuses to create the Pod
        ja: APIサーバーがPodの作成を拒否する
      why:
        en: It does not check that the ConfigMap exists.
        ja: APIサーバーはConfigMapの有無を確認しません。
    - wrong:
        en: The kubelet falls back to the one in `default`
        ja: kubeletが代わりに`default`のものを使う
      why:
        en: There is no fallback. `default` is a namespace like any other.
        ja: そのような動作はありません。`default`も普通のNamespaceの1つです。
    - wrong:
        en: The container starts without those variables
        ja: その環境変数がないまま、コンテナが起動する
      why:
        en: "That needs `optional: true` on the reference."
        ja: "そうなるのは、参照に`optional: true`がある場合です。"

config-own-node-name:
  source: https://kubernetes.io/docs/concepts/workloads/pods/downward-api/
  ask:
    en: A program wants the name of the node that it runs on in an environment variable. Which source under `valueFrom` supplies it?
    ja: プログラムに、自分が動いているノードの名前を環境変数で渡します。`valueFrom`に指定する取得元はどれですか。
  options:
    - right: "`fieldRef`"
      why:
        en: It reads a field of the Pod, here `spec.nodeName`.
        ja: Podのフィールド(ここでは`spec.nodeName`)を読み取ります。
    - wrong: "`resourceFieldRef`"
      why:
        en: That gives a container's requests and limits.
        ja: これで得られるのは、コンテナのrequestsやlimitsです。
    - wrong: "`configMapKeyRef`"
      why:
        en: A ConfigMap gives every Pod the same value, wherever it runs.
        ja: ConfigMapの値は、どのノードのPodでも同じです。
    - wrong: "`nodeFieldRef`"
      why:
        en: There is no such source. The node's name is a field of the Pod.
        ja: この取得元はありません。ノード名はPodのフィールドです。

config-immutable:
  source: https://kubernetes.io/docs/concepts/configuration/configmap/#configmap-immutable
  ask:
    en: "A ConfigMap has `immutable: true`, and one of its values is wrong. How do you correct it?"
    ja: "`immutable: true`のConfigMapに、誤った値が見つかりました。どう修正しますか。"
  options:
    - right:
        en: Create a replacement, and have new Pods use it
        ja: 代わりを作成し、新しいPodに使わせる
      why:
        en: The data cannot be edited, so make another or delete and recreate this one.
        ja: データは編集できないため、別に作るか、削除して作り直します。
    - wrong:
        en: "Set `immutable: false`, and then edit the value"
        ja: "`immutable: false`に戻してから編集する"
      why:
        en: The flag cannot be reversed.
        ja: この指定は元に戻せません。
    - wrong:
        en: Stop the Pods that use it, and then edit the value
        ja: 使用中のPodをすべて止めてから編集する
      why:
        en: It is immutable whether or not anything uses it.
        ja: 使用中かどうかに関係なく、変更できません。
    - wrong:
        en: Edit the mounted file in one of the containers
        ja: コンテナ内でマウントされたファイルを編集する
      why:
        en: The mount is read-only, and nothing flows back to the ConfigMap.
        ja: マウントは読み取り専用で、ConfigMapに書き戻されることもありません。

config-facts-of-both:
  type: multiple
  source: https://kubernetes.io/docs/concepts/configuration/secret/
  ask:
    en: Which statements hold for both ConfigMaps and Secrets?
    ja: ConfigMapとSecretの両方に当てはまるものはどれですか。
  options:
    - right:
        en: One object holds at most 1 MiB
        ja: 1つのオブジェクトの容量は1MiBまで
      why:
        en: Larger data belongs in a volume or an outside store.
        ja: それより大きいデータは、ボリュームや外部のストレージに置きます。
    - right:
        en: Each key can be mounted as a file
        ja: 各キーをファイルとしてマウントできる
      why:
        en: The key is the file's name, and the value is its content.
        ja: キーがファイル名に、値が中身になります。
    - wrong:
        en: An edit starts a rollout of the Deployments that use it
        ja: 編集すると、使っているDeploymentのロールアウトが始まる
      why:
        en: The Pod template is unchanged, so there is no rollout.
        ja: Podテンプレートは変わらないので、ロールアウトは起きません。
    - wrong:
        en: The program has to decode the values from base64
        ja: プログラム側でbase64をデコードする必要がある
      why:
        en: Containers receive decoded values.
        ja: コンテナにはデコード済みの値が届きます。

config-one-image-many-places:
  exam: true
  source: https://kubernetes.io/docs/concepts/configuration/configmap/#motivation
  ask:
    en: The same image must use a different, non-confidential API address in staging and in production. Where does the address belong?
    ja: 同じイメージを使い、ステージングと本番で異なるAPIのアドレス(機密ではない)を設定します。アドレスはどこに置くのが適切ですか。
  options:
    - right:
        en: In a ConfigMap in each environment
        ja: 各環境のConfigMap
      why:
        en: It separates settings from the image, so that one build runs everywhere.
        ja: 設定をイメージから分離でき、同じビルドをどこでも使えます。
    - wrong:
        en: In an `ENV` line of the Dockerfile
        ja: Dockerfileの`ENV`の行
      why:
        en: That is built into the image, and so is the same everywhere.
        ja: イメージに埋め込まれるため、どの環境でも同じ値になります。
    - wrong:
        en: In a label on each of the namespaces
        ja: 各Namespaceのラベル
      why:
        en: Labels are for selecting objects, and a namespace's are not passed to containers.
        ja: ラベルは選択のためのもので、Namespaceのラベルはコンテナに渡りません。
    - wrong:
        en: In each cluster's kubeconfig file
        ja: 各クラスターのkubeconfig
      why:
        en: That tells clients how to reach the Kubernetes API.
        ja: これはKubernetes APIへの接続方法をクライアントに伝えるファイルです。

config-secret-type-for-registry:
  exam: true
  source: https://kubernetes.io/docs/concepts/configuration/secret/#secret-types
  ask:
    en: Which type of Secret does `kubectl create secret docker-registry` make, for pulling private images?
    ja: プライベートなイメージの取得用に`kubectl create secret docker-registry`で作られるSecretのtypeはどれですか。
  options:
    - right: "`kubernetes.io/dockerconfigjson`"
      why:
        en: It holds registry logins, and a Pod names it in `imagePullSecrets`.
        ja: レジストリの認証情報を保持し、Podは`imagePullSecrets`で参照します。
    - wrong: "`kubernetes.io/basic-auth`"
      why:
        en: It holds a user name and password, but the kubelet does not pull with it.
        ja: ユーザー名とパスワードを保持しますが、イメージの取得には使われません。
    - wrong: "`kubernetes.io/service-account-token`"
      why:
        en: That is a credential for the Kubernetes API.
        ja: これはKubernetes API用の認証情報です。
    - wrong: "`kubernetes.io/tls`"
      why:
        en: That holds a certificate and its private key.
        ja: これは証明書と秘密鍵を保持します。

config-import-every-key:
  exam: true
  source: https://kubernetes.io/docs/tasks/configure-pod-container/configure-pod-configmap/
  ask:
    en: A ConfigMap has thirty keys, and a container needs them all as environment variables. What is the shortest way to write that?
    ja: 30個のキーを持つConfigMapがあり、そのすべてを環境変数としてコンテナに渡します。最も短く書ける方法はどれですか。
  options:
    - right:
        en: One `envFrom` entry with a `configMapRef`
        ja: "`envFrom`に`configMapRef`を1つ書く"
      why:
        en: Every key becomes a variable of the same name.
        ja: すべてのキーが同じ名前の環境変数になります。
    - wrong:
        en: One `env` entry with a wildcard as its key
        ja: "`env`にワイルドカードのキーを1つ書く"
      why:
        en: "`configMapKeyRef` takes one exact key."
        ja: "`configMapKeyRef`に指定できるのは、特定のキー1つです。"
    - wrong:
        en: One volume, mounted at `/etc/environment`
        ja: "`/etc/environment`にボリュームを1つマウントする"
      why:
        en: A volume makes files, and sets no variables.
        ja: ボリュームが作るのはファイルで、環境変数ではありません。
    - wrong:
        en: One label that the Pod and ConfigMap share
        ja: PodとConfigMapに同じラベルを1つ付ける
      why:
        en: ConfigMaps are referred to by name, and not selected by label.
        ja: ConfigMapは名前で参照するもので、ラベルでは選択されません。
