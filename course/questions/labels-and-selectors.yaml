label-notin-missing-key:
  source: https://kubernetes.io/docs/concepts/overview/working-with-objects/labels/#set-based-requirement
  ask:
    en: Which of these Pods match the selector `tier notin (cache)`?
    ja: 次のPodのうち、セレクター`tier notin (cache)`に一致するのはどれですか。
  syntax: text
  code: |
    POD   LABELS
    a     app=shop,tier=web
    b     app=shop,tier=cache
    c     app=shop
  options:
    - right:
        en: "`a` and `c`"
        ja: "`a`と`c`"
      why:
        en: "`notin` matches other values, and objects that lack the key."
        ja: "`notin`は、ほかの値を持つものにも、キーを持たないものにも一致します。"
    - wrong:
        en: "`a` alone"
        ja: "`a`のみ"
      why:
        en: To leave out `c`, you would also have to require that `tier` exists.
        ja: "`c`を除くには、`tier`が存在するという条件も必要です。"
    - wrong:
        en: "`c` alone"
        ja: "`c`のみ"
      why:
        en: That is the result of `!tier`.
        ja: それは`!tier`の結果です。
    - wrong:
        en: "`b` and `c`"
        ja: "`b`と`c`"
      why:
        en: "`b` has the very value that is excluded."
        ja: "`b`は、除外の対象の値を持っています。"

label-either-of-two-values:
  source: https://kubernetes.io/docs/concepts/overview/working-with-objects/labels/#set-based-requirement
  ask:
    en: You want one listing of the Pods whose `env` is either `dev` or `qa`. What do you pass to `-l`?
    ja: "`env`が`dev`または`qa`のPodを、一度に一覧したいと思います。`-l`に何を指定しますか。"
  options:
    - right: "`'env in (dev,qa)'`"
      why:
        en: One set-based requirement can allow several values.
        ja: 集合ベースの条件なら、1つで複数の値を許せます。
    - wrong: "`'env=dev,env=qa'`"
      why:
        en: A comma means *and*, and no Pod has both values.
        ja: カンマはANDの意味で、両方の値を持つPodはありません。
    - wrong: "`'env=dev or env=qa'`"
      why:
        en: Selectors have no *or* between requirements.
        ja: 条件どうしをORでつなぐ書き方はありません。
    - wrong: "`'env matches (dev|qa)'`"
      why:
        en: Selectors do not support patterns.
        ja: セレクターでパターンは使えません。

label-both-parts-of-selector:
  source: https://kubernetes.io/docs/concepts/overview/working-with-objects/labels/#resources-that-support-set-based-requirements
  ask:
    en: Which set of labels satisfies this selector?
    ja: 次のセレクターを満たすラベルの組はどれですか。
  code: |
    matchLabels:
      app: api
    matchExpressions:
      - {key: canary, operator: DoesNotExist}
  options:
    - right: "`app=api, team=payments`"
      why:
        en: It meets both requirements, and the extra label is ignored.
        ja: 両方の条件を満たしており、余分なラベルは無視されます。
    - wrong: "`app=api, canary=false`"
      why:
        en: The key exists, whatever its value says.
        ja: 値が何であれ、キーは存在しています。
    - wrong: "`app=web, team=blue`"
      why:
        en: It has no `canary`, but `matchLabels` has to hold as well.
        ja: "`canary`はありませんが、`matchLabels`も満たす必要があります。"
    - wrong: "`app=api-v2, env=prod`"
      why:
        en: Values must be equal. A shared beginning is not enough.
        ja: 値は完全に一致する必要があり、前方一致では足りません。

label-or-annotation-for-url:
  source: https://kubernetes.io/docs/concepts/overview/working-with-objects/annotations/
  ask:
    en: A pipeline should record on each Deployment the URL of the build that produced it. Where does that go?
    ja: パイプラインから各Deploymentに、元になったビルドのURLを記録したいと思います。どこに入れますか。
  options:
    - right:
        en: In `metadata.annotations`
        ja: "`metadata.annotations`"
      why:
        en: Annotations take any text, and are meant for information that nothing selects by.
        ja: アノテーションには任意の文字列を入れられ、選択に使わない情報に向いています。
    - wrong:
        en: In `metadata.labels`
        ja: "`metadata.labels`"
      why:
        en: A label's value cannot hold `:` or `/`.
        ja: ラベルの値に`:`や`/`は使えません。
    - wrong:
        en: In `spec.selector`
        ja: "`spec.selector`"
      why:
        en: That says which Pods are the Deployment's.
        ja: これは、どのPodがそのDeploymentのものかを示すフィールドです。
    - wrong:
        en: In a new `spec.build`
        ja: "`spec.build`を新設する"
      why:
        en: You cannot invent fields. It would be refused as unknown.
        ja: フィールドは勝手に増やせません。未知のフィールドとして拒否されます。

label-removed-from-served-pod:
  source: https://kubernetes.io/docs/concepts/overview/working-with-objects/labels/
  ask:
    en: A Service selects `app=shop`, and sends traffic to the Pod `shop-1`. What is the effect of this command?
    ja: "`app=shop`を選択するServiceが、Pod `shop-1`に通信を送っています。次のコマンドを実行するとどうなりますか。"
  syntax: console
  code: |
    $ kubectl label pod shop-1 app-
  options:
    - right:
        en: The Pod keeps running, and leaves the Service
        ja: Podは動き続けるが、Serviceの宛先から外れる
      why:
        en: The dash removes the label, and selectors are evaluated continuously.
        ja: ハイフンでラベルが削除され、セレクターは常に評価し直されます。
    - wrong:
        en: The Pod restarts, and then leaves the Service
        ja: Podが再起動し、その後Serviceの宛先から外れる
      why:
        en: Changing labels does not touch the containers.
        ja: ラベルを変えても、コンテナには影響しません。
    - wrong:
        en: The Pod stays in the Service until it is deleted
        ja: Podは削除されるまでServiceの宛先に残る
      why:
        en: Membership is not fixed at creation. It follows the labels.
        ja: 所属は作成時に固定されるのではなく、ラベルに追従します。
    - wrong:
        en: It is refused while the Service is using the Pod
        ja: Serviceが使用中のため、変更が拒否される
      why:
        en: Nothing locks a label that a selector depends on.
        ja: セレクターが参照していても、ラベルはロックされません。

label-valid-operators:
  type: multiple
  source: https://kubernetes.io/docs/concepts/overview/working-with-objects/labels/#resources-that-support-set-based-requirements
  ask:
    en: Which operators can you use in the `matchExpressions` of a Deployment's selector?
    ja: Deploymentのセレクターの`matchExpressions`で使える演算子はどれですか。
  options:
    - right: "`NotIn`"
      why:
        en: It takes a list of values to exclude.
        ja: 除外する値のリストを指定します。
    - right: "`Exists`"
      why:
        en: It tests for the key, and takes no values.
        ja: キーの有無を調べるもので、値は指定しません。
    - wrong: "`Equals`"
      why:
        en: For equality, use `matchLabels`, or `In` with one value.
        ja: 等しいことを調べるには、`matchLabels`か、値が1つの`In`を使います。
    - wrong: "`DoesNotExists`"
      why:
        en: "The real operator has no final s: `DoesNotExist`."
        ja: 正しくは末尾にsのない`DoesNotExist`です。

label-how-service-finds-pods:
  exam: true
  source: https://kubernetes.io/docs/concepts/services-networking/service/#defining-a-service
  ask:
    en: How does a Service normally decide which Pods receive its traffic?
    ja: Serviceは通常、通信を送るPodをどのように決めますか。
  options:
    - right:
        en: By matching their labels
        ja: ラベルの一致で決める
      why:
        en: Its selector picks Pods in its namespace, whatever created them.
        ja: 何が作ったPodかを問わず、同じNamespaceのPodをセレクターで選びます。
    - wrong:
        en: By matching their annotations
        ja: アノテーションの一致で決める
      why:
        en: Annotations cannot be selected by.
        ja: アノテーションは選択に使えません。
    - wrong:
        en: By the start of their names
        ja: 名前の先頭部分で決める
      why:
        en: Names play no part, even when they look alike.
        ja: 名前が似ていても、選択には関係しません。
    - wrong:
        en: By the Deployment that owns them
        ja: 所有するDeploymentで決める
      why:
        en: A Service does not refer to a Deployment at all.
        ja: ServiceがDeploymentを参照することはありません。

label-unquoted-number:
  exam: true
  source: https://kubernetes.io/docs/concepts/overview/working-with-objects/labels/#syntax-and-character-set
  ask:
    en: The API server refuses a manifest with this metadata. Why?
    ja: 次のメタデータを持つマニフェストが、APIサーバーに拒否されました。なぜですか。
  code: |
    labels:
      example.com/team: blue
      release: 3
      tier: ""
  options:
    - right:
        en: "`3` is read as a number, and values must be strings"
        ja: "`3`が数値として読まれ、文字列になっていない"
      why:
        en: Write it as `"3"`.
        ja: "`\"3\"`と引用符で囲みます。"
    - wrong:
        en: "`tier` is empty, and each key needs some value"
        ja: "`tier`の値が空で、値の指定がない"
      why:
        en: An empty string is a valid value.
        ja: 空文字列は有効な値です。
    - wrong:
        en: A key may not contain a dot or a slash
        ja: キーにドットやスラッシュが含まれている
      why:
        en: A DNS name and a slash make a valid prefix.
        ja: DNS名とスラッシュは、プレフィックスとして有効です。
    - wrong:
        en: "`release` is a key reserved for Kubernetes"
        ja: "`release`が予約済みのキーである"
      why:
        en: What is reserved is the prefixes `kubernetes.io/` and `k8s.io/`.
        ja: 予約されているのは、`kubernetes.io/`と`k8s.io/`というプレフィックスです。

label-filter-by-node:
  exam: true
  source: https://kubernetes.io/docs/concepts/overview/working-with-objects/field-selectors/
  ask:
    en: You want to list the Pods that run on `worker-2`. Which option to `kubectl get pods` does that?
    ja: "`worker-2`で動いているPodを一覧したいと思います。`kubectl get pods`に付けるオプションはどれですか。"
  options:
    - right: "`--field-selector spec.nodeName=worker-2`"
      why:
        en: The node's name is a field of the Pod, so it needs a field selector.
        ja: ノード名はPodのフィールドなので、フィールドセレクターを使います。
    - wrong: "`--selector spec.nodeName=worker-2`"
      why:
        en: That looks for a label whose key is `spec.nodeName`.
        ja: これは`spec.nodeName`というキーのラベルを探します。
    - wrong: "`--selector kubernetes.io/hostname=worker-2`"
      why:
        en: That label is on the Node. Its Pods do not inherit it.
        ja: このラベルはNodeに付いているもので、Podには引き継がれません。
    - wrong: "`--field-selector metadata.namespace=worker-2`"
      why:
        en: Namespaces have nothing to do with nodes.
        ja: Namespaceとノードは無関係です。
