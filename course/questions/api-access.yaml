access-order-of-checks:
  type: order
  source: https://kubernetes.io/docs/concepts/security/controlling-access/
  ask:
    en: A request to create a Pod reaches the API server. Put what it goes through in order.
    ja: Podを作成するリクエストがAPIサーバーに届きました。通過する順に並べてください。
  options:
    - item:
        en: Authentication
        ja: 認証
      why:
        en: The credential is turned into a name and groups.
        ja: 認証情報からユーザー名とグループを割り出します。
    - item:
        en: Authorisation
        ja: 認可
      why:
        en: With a name, permissions can be looked up.
        ja: 名前が分かって初めて権限を調べられます。
    - item:
        en: Mutating admission
        ja: Mutatingアドミッション
      why:
        en: The object may be changed, for example to add a volume.
        ja: ボリュームの追加など、オブジェクトが書き換えられます。
    - item:
        en: Validating admission
        ja: Validatingアドミッション
      why:
        en: It comes after mutation so that it sees the final object.
        ja: 最終形を判定できるよう、書き換えの後に動きます。
    - item:
        en: Storage in etcd
        ja: etcdへの保存
      why:
        en: Only an object that passed every check is written.
        ja: すべての確認を通ったオブジェクトが書き込まれます。

access-unauthorized:
  source: https://kubernetes.io/docs/reference/access-authn-authz/authentication/
  ask:
    en: A command that worked yesterday now prints this. What is the likeliest cause?
    ja: 昨日まで使えたコマンドが、次のエラーを返します。最も考えられる原因はどれですか。
  syntax: console
  code: |
    $ kubectl get pods
    error: You must be logged in to the server (Unauthorized)
  options:
    - right:
        en: Your token has passed its expiry time
        ja: 使っているトークンの有効期限が切れた
      why:
        en: "`Unauthorized` is a 401: the credential itself was not accepted."
        ja: "`Unauthorized`は401で、認証情報そのものが受け付けられていません。"
    - wrong:
        en: Your RoleBinding has been deleted
        ja: 自分のRoleBindingが削除された
      why:
        en: You would still be recognised, and get `Forbidden`.
        ja: その場合は認証には成功し、`Forbidden`になります。
    - wrong:
        en: A validating webhook is unreachable
        ja: Validating Webhookに接続できない
      why:
        en: Reads do not go through admission.
        ja: 読み取りはアドミッションを通りません。
    - wrong:
        en: Your namespace has used up its quota
        ja: Namespaceのクォータを使い切った
      why:
        en: A quota limits what is created, and does not stop reads.
        ja: クォータが制限するのは作成で、読み取りは妨げません。

access-certificate-identity:
  source: https://kubernetes.io/docs/reference/access-authn-authz/authentication/#x509-client-certificates
  ask:
    en: A client presents a certificate with this subject, signed by the cluster's CA. Who does the API server take it to be?
    ja: クラスターのCAが署名した、次のサブジェクトの証明書をクライアントが提示しました。APIサーバーは誰だと判断しますか。
  syntax: text
  code: |
    Subject: O=payments, CN=aiko
  options:
    - right:
        en: The user `aiko`, in the group `payments`
        ja: グループ`payments`のユーザー`aiko`
      why:
        en: The common name is the user, and each organisation is a group.
        ja: コモンネームがユーザー名に、組織がグループになります。
    - wrong:
        en: The user `aiko`, in the namespace `payments`
        ja: Namespace `payments`のユーザー`aiko`
      why:
        en: Users do not belong to namespaces.
        ja: ユーザーはNamespaceに属しません。
    - wrong:
        en: The user `aiko`, holding the Role `payments`
        ja: Role `payments`を持つユーザー`aiko`
      why:
        en: A certificate gives an identity. Roles come from bindings.
        ja: 証明書が示すのは身元です。ロールはバインディングで与えます。
    - wrong:
        en: Nobody, until a User object `aiko` is created
        ja: Userオブジェクト`aiko`を作るまでは誰でもない
      why:
        en: There are no User objects. The CA's signature is enough.
        ja: Userオブジェクトは存在しません。CAの署名があれば十分です。

access-no-token-secret:
  source: https://kubernetes.io/docs/concepts/security/service-accounts/#get-a-token
  ask:
    en: On Kubernetes 1.34 you create a ServiceAccount, but find no Secret for it. How will its Pods authenticate?
    ja: Kubernetes 1.34でServiceAccountを作成しましたが、対応するSecretが見当たりません。これを使うPodはどうやって認証されますか。
  options:
    - right:
        en: With an expiring token that the kubelet mounts
        ja: kubeletが渡す期限付きトークンを使う
      why:
        en: Tokens are requested for each Pod and projected into it. No Secret is involved.
        ja: トークンはPodごとに発行され、projectedボリュームで渡されます。Secretは使われません。
    - wrong:
        en: With a token that is stored when the first one starts
        ja: 最初の起動時に保存されるトークンを使う
      why:
        en: Starting a Pod stores no token. Automatic token Secrets ended in 1.24.
        ja: Podを起動してもトークンは保存されません。Secretの自動作成は1.24で終わりました。
    - wrong:
        en: With the client certificate of their node
        ja: ノードのクライアント証明書を借りて使う
      why:
        en: That is the kubelet's own identity, and Pods do not share it.
        ja: それはkubelet自身の身元で、Podとは共有されません。
    - wrong:
        en: With the credentials of the user who applied them
        ja: applyしたユーザーの認証情報を引き継いで使う
      why:
        en: A Pod inherits nothing from its creator.
        ja: Podが作成者の認証情報を引き継ぐことはありません。

access-webhook-down:
  source: https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/#failure-policy
  ask:
    en: "A validating webhook matches the creation of Pods, and has `failurePolicy: Fail`. Its server goes down. What do users see?"
    ja: "Podの作成を対象とするValidating Webhookに、`failurePolicy: Fail`が設定されています。そのサーバーが停止すると、どうなりますか。"
  options:
    - right:
        en: New Pods are refused, and existing ones keep running
        ja: 新しいPodは拒否され、既存のPodは動き続ける
      why:
        en: A failed call counts as a refusal, but admission acts on requests alone.
        ja: 呼び出しの失敗は拒否として扱われます。ただし、影響するのはリクエストに限られます。
    - wrong:
        en: New Pods are admitted, with nothing checked
        ja: 新しいPodは検査なしで受理される
      why:
        en: "That is what `failurePolicy: Ignore` does."
        ja: "それは`failurePolicy: Ignore`の動作です。"
    - wrong:
        en: New Pods are stored, and stay Pending until it is back
        ja: 新しいPodは保存され、復旧までPendingになる
      why:
        en: Admission comes before storage, so there is no Pod to wait.
        ja: アドミッションは保存より前なので、Podは作られません。
    - wrong:
        en: New Pods are refused, and listing fails too
        ja: 新しいPodは拒否され、一覧の取得も失敗する
      why:
        en: Reads never go through admission.
        ja: 読み取りはアドミッションを通りません。

access-rule-without-a-server:
  source: https://kubernetes.io/docs/reference/access-authn-authz/validating-admission-policy/
  ask:
    en: You want to refuse Deployments that have no `owner` label, without running any extra service. What do you use?
    ja: 追加のサービスを動かさずに、`owner`ラベルのないDeploymentを拒否したいと考えています。何を使いますか。
  options:
    - right:
        en: A ValidatingAdmissionPolicy and its binding
        ja: ValidatingAdmissionPolicyとバインディング
      why:
        en: The API server evaluates its CEL expressions itself.
        ja: CELの式をAPIサーバー自身が評価します。
    - wrong:
        en: A ValidatingWebhookConfiguration
        ja: ValidatingWebhookConfiguration
      why:
        en: It could express the rule, but points at a service that you have to run.
        ja: ルールは実現できますが、呼び出し先のサービスを動かす必要があります。
    - wrong:
        en: A ClusterRole and its binding
        ja: ClusterRoleとバインディング
      why:
        en: RBAC does not look at the contents of an object.
        ja: RBACはオブジェクトの中身を見ません。
    - wrong:
        en: A ResourceQuota with a scope selector
        ja: スコープセレクター付きのResourceQuota
      why:
        en: Quotas count resources, and cannot require labels.
        ja: クォータは量を制限するもので、ラベルは強制できません。

access-drop-the-token:
  source: https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/#opt-out-of-api-credential-automounting
  ask:
    en: A web server never calls the Kubernetes API. How do you keep API credentials out of its containers?
    ja: あるWebサーバーはKubernetes APIを呼び出しません。APIの認証情報がコンテナに入らないようにするには、どうしますか。
  options:
    - right:
        en: Set `automountServiceAccountToken` to false
        ja: "`automountServiceAccountToken`をfalseにする"
      why:
        en: The token volume is then not added to the Pod.
        ja: トークンのボリュームがPodに追加されなくなります。
    - wrong:
        en: Leave `serviceAccountName` out of the manifest
        ja: "`serviceAccountName`を省略する"
      why:
        en: The Pod then runs as `default`, and gets that account's token.
        ja: "`default`として動くことになり、そのトークンが渡されます。"
    - wrong:
        en: Set `readOnlyRootFilesystem` to true
        ja: "`readOnlyRootFilesystem`をtrueにする"
      why:
        en: The token is in a volume, and stays readable.
        ja: トークンはボリュームにあり、引き続き読めます。
    - wrong:
        en: Delete the RoleBindings of the account that it uses
        ja: 使用するServiceAccountのRoleBindingを削除しておく
      why:
        en: That removes permissions, but the token is still mounted.
        ja: 権限は減りますが、トークンはマウントされたままです。

access-four-cs:
  exam: true
  source: https://github.com/kubernetes/website/blob/release-1.28/content/en/docs/concepts/security/overview.md
  ask:
    en: In the 4Cs model of cloud native security, which order runs from the outermost layer to the innermost?
    ja: クラウドネイティブセキュリティの4Cを、外側の層から内側へ並べたものはどれですか。
  options:
    - right: Cloud, Cluster, Container, Code
      why:
        en: Code runs in a container, in a cluster, on infrastructure. Each relies on the layer around it.
        ja: コードはコンテナで、コンテナはクラスターで、クラスターはインフラの上で動きます。
    - wrong: Cluster, Cloud, Container, Code
      why:
        en: The cluster runs on the cloud's machines and networks, so it is inside.
        ja: クラスターはクラウドのマシンとネットワークの上で動くので、内側です。
    - wrong: Cloud, Container, Cluster, Code
      why:
        en: Containers run within the cluster, not around it.
        ja: コンテナはクラスターの内側で動きます。
    - wrong: Code, Container, Cluster, Cloud
      why:
        en: This is the order from the inside out.
        ja: これは内側から外側への順です。

access-rego-engine:
  exam: true
  source: https://www.openpolicyagent.org/
  ask:
    en: A company wants one policy language, Rego, for Kubernetes admission, its CI pipelines and its own APIs. Which project provides it?
    ja: Kubernetesのアドミッション、CIパイプライン、自社APIのポリシーを、Regoという1つの言語で書きたいと考えています。使うプロジェクトはどれですか。
  options:
    - right: OPA
      why:
        en: Open Policy Agent is a general-purpose engine, and Rego is its language.
        ja: Open Policy Agentは汎用のエンジンで、Regoはその言語です。
    - wrong: Kyverno
      why:
        en: It is a policy engine too, but its policies are YAML resources.
        ja: これもポリシーエンジンですが、ポリシーはYAMLのリソースで書きます。
    - wrong: Falco
      why:
        en: It detects suspicious behaviour at run time, with rules of its own.
        ja: 独自のルールで、実行時の不審な動作を検知するツールです。
    - wrong: SPIRE
      why:
        en: It issues identities to workloads.
        ja: ワークロードに身元を発行するツールです。

access-inject-a-container:
  exam: true
  source: https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/
  ask:
    en: Pods in a namespace turn out to have a proxy container that is not in their manifests. Which mechanism typically adds it?
    ja: あるNamespaceのPodに、マニフェストにないプロキシのコンテナが入っています。通常、これを追加する仕組みはどれですか。
  options:
    - right:
        en: A mutating admission webhook
        ja: MutatingアドミッションWebhook
      why:
        en: It can patch an object before the object is stored.
        ja: 保存される前のオブジェクトを書き換えられます。
    - wrong:
        en: A validating admission webhook
        ja: ValidatingアドミッションWebhook
      why:
        en: It can accept or refuse an object, but not change it.
        ja: 可否は返せますが、オブジェクトは変更できません。
    - wrong:
        en: An authorisation webhook
        ja: 認可Webhook
      why:
        en: It decides whether a request is allowed, and never sees the object.
        ja: リクエストの可否を決めるもので、オブジェクトの中身は見ません。
    - wrong:
        en: A scheduler plugin
        ja: スケジューラーのプラグイン
      why:
        en: The scheduler picks a node, and leaves the containers as they are.
        ja: スケジューラーはノードを選ぶだけで、コンテナは変更しません。
