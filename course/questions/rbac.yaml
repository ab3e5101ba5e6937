rbac-cluster-role-in-role-binding:
  source: https://kubernetes.io/docs/reference/access-authn-authz/rbac/#rolebinding-and-clusterrolebinding
  ask:
    en: Sam has no other bindings. After this command, where can Sam change Deployments?
    ja: samにはほかのバインディングがありません。次のコマンドの後、samがDeploymentを変更できる範囲はどれですか。
  syntax: console
  code: |
    $ kubectl create rolebinding sam-edit -n staging --clusterrole edit --user sam
  options:
    - right:
        en: In `staging` only
        ja: "`staging`の中だけ"
      why:
        en: A RoleBinding grants its role within its own namespace, even when the role is a ClusterRole.
        ja: 参照先がClusterRoleでも、RoleBindingが権限を与えるのは自分のNamespaceの中です。
    - wrong:
        en: In every namespace
        ja: すべてのNamespace
      why:
        en: That would take a ClusterRoleBinding.
        ja: それにはClusterRoleBindingが必要です。
    - wrong:
        en: In `staging` and `default`
        ja: "`staging`と`default`"
      why:
        en: The `default` namespace has no special place in RBAC.
        ja: RBACで`default`が特別扱いされることはありません。
    - wrong:
        en: Nowhere, as the kinds do not match
        ja: 種類が合わないため、どこにもない
      why:
        en: A RoleBinding may refer to a ClusterRole. It is a ClusterRoleBinding to a Role that is rejected.
        ja: RoleBindingはClusterRoleを参照できます。拒否されるのは、ClusterRoleBindingからRoleを参照する場合です。

rbac-wrong-api-group:
  source: https://kubernetes.io/docs/reference/access-authn-authz/rbac/#role-examples
  ask:
    en: A user is bound to a Role with this rule, yet `kubectl get deployments` in its namespace is forbidden. What is the fix?
    ja: 次のルールを持つRoleをバインドしたのに、そのNamespaceでの`kubectl get deployments`が拒否されます。どう直しますか。
  code: |
    - apiGroups: [""]
      resources: [deployments]
      verbs: [get, list]
  options:
    - right:
        en: Put `apps` in `apiGroups`
        ja: "`apiGroups`を`apps`にする"
      why:
        en: The empty string means the core group, and Deployments are in `apps`.
        ja: 空文字列はコアグループを表します。Deploymentが属するのは`apps`です。
    - wrong:
        en: Put `apps/v1` in `apiGroups`
        ja: "`apiGroups`を`apps/v1`にする"
      why:
        en: Rules name a group without its version, and cover all its versions.
        ja: ルールにはバージョンを付けずにグループ名を書きます。全バージョンが対象になります。
    - wrong:
        en: Put `Deployment` in `resources`
        ja: "`resources`を`Deployment`にする"
      why:
        en: Rules use the lower-case plural, as this one already does.
        ja: ルールには小文字の複数形を書きます。この点はすでに正しい記述です。
    - wrong:
        en: Add `watch` to `verbs`
        ja: "`verbs`に`watch`を加える"
      why:
        en: Showing a collection once needs `list`, which is there.
        ja: 一覧を1回表示するのに必要なのは`list`で、すでに含まれています。

rbac-permissions-add-up:
  source: https://kubernetes.io/docs/reference/access-authn-authz/rbac/#role-and-clusterrole
  ask:
    en: Lee's group is bound to `edit` in a namespace. To restrict Lee, an administrator also binds Lee personally to `view` there. Can Lee delete a Pod in it?
    ja: leeの所属グループには、あるNamespaceで`edit`がバインドされています。管理者はleeを制限しようと、同じ場所でlee個人に`view`もバインドしました。leeはPodを削除できますか。
  options:
    - right:
        en: Yes, because the grants of all bindings are added together
        ja: できる。すべてのバインディングの権限が合算されるため
      why:
        en: RBAC has no way to deny. The group's grant stands until it is removed or Lee leaves the group.
        ja: RBACに拒否の仕組みはありません。グループの権限は、バインディングを消すかグループから外すまで有効です。
    - wrong:
        en: Yes, because the older of two bindings takes precedence
        ja: できる。先に作られたバインディングが優先されるため
      why:
        en: Age plays no part. One rule that allows the request is enough.
        ja: 作成順は関係ありません。許可するルールが1つあれば十分です。
    - wrong:
        en: No, because a user's binding overrides a group's
        ja: できない。個人への指定がグループより優先されるため
      why:
        en: Bindings never override each other.
        ja: バインディングがほかのバインディングを上書きすることはありません。
    - wrong:
        en: No, because only the narrower role applies
        ja: できない。狭いほうのロールだけが適用されるため
      why:
        en: Lee gets the union of the two roles, not their overlap.
        ja: 得られるのは2つのロールの和であり、共通部分ではありません。

rbac-logs-subresource:
  source: https://kubernetes.io/docs/reference/access-authn-authz/rbac/#referring-to-resources
  ask:
    en: A developer can get and list Pods, but `kubectl logs` is forbidden. What does their Role lack?
    ja: ある開発者はPodのgetとlistができますが、`kubectl logs`は拒否されます。Roleに足りないものはどれですか。
  options:
    - right:
        en: The verb `get` on `pods/log`
        ja: "`pods/log`に対する動詞`get`"
      why:
        en: Logs are a subresource, which a rule has to name separately.
        ja: ログはサブリソースなので、ルールに別途書く必要があります。
    - wrong:
        en: The verb `logs` on `pods`
        ja: "`pods`に対する動詞`logs`"
      why:
        en: "`logs` is a kubectl command, and not one of the API's verbs."
        ja: "`logs`はkubectlのコマンドであり、APIの動詞ではありません。"
    - wrong:
        en: The verb `watch` on `pods`
        ja: "`pods`に対する動詞`watch`"
      why:
        en: That follows changes to Pod objects, which do not contain the logs.
        ja: これはPodオブジェクトの変更を監視する権限です。オブジェクトにログは含まれません。
    - wrong:
        en: The verb `create` on `pods/exec`
        ja: "`pods/exec`に対する動詞`create`"
      why:
        en: That allows running commands in containers, which `kubectl logs` does not do.
        ja: これはコンテナ内でコマンドを実行する権限で、`kubectl logs`には使われません。

rbac-change-role-ref:
  source: https://kubernetes.io/docs/reference/access-authn-authz/rbac/#clusterrolebinding-example
  ask:
    en: A RoleBinding gives a team `view`. You change its `roleRef` to `edit` and apply the file as cluster administrator. What happens?
    ja: チームに`view`を与えているRoleBindingの`roleRef`を`edit`に書き換え、クラスター管理者としてapplyしました。どうなりますか。
  options:
    - right:
        en: It is rejected, and the binding must be created anew
        ja: 拒否され、バインディングの作り直しが必要になる
      why:
        en: "`roleRef` is immutable, so that a list of subjects cannot quietly be given a different role."
        ja: 既存のサブジェクトに別のロールが不用意に渡らないよう、`roleRef`は変更不可になっています。
    - wrong:
        en: It is accepted, and takes effect on the next request
        ja: 受理され、次のリクエストから反映される
      why:
        en: That is true of changes to subjects or to a role's rules, but not of `roleRef`.
        ja: サブジェクトやロールのルールの変更ならそうなりますが、`roleRef`は変更できません。
    - wrong:
        en: It is accepted, and takes effect when members sign in again
        ja: 受理され、メンバーが再ログインした時点で反映される
      why:
        en: The change is refused. Besides, permissions are looked up for each request, not at sign-in.
        ja: 変更は拒否されます。また、権限はログイン時ではなくリクエストごとに確認されます。
    - wrong:
        en: It is accepted, and both roles then apply
        ja: 受理され、両方のロールが有効になる
      why:
        en: A binding refers to exactly one role.
        ja: 1つのバインディングが参照できるロールは1つです。

rbac-extend-view:
  source: https://kubernetes.io/docs/reference/access-authn-authz/rbac/#aggregated-clusterroles
  ask:
    en: You install a new custom resource. Everyone who holds the built-in `view` role should be able to read it. What is the intended way?
    ja: 新しいカスタムリソースを導入しました。組み込みの`view`を持つ全員が読めるようにするための、本来の方法はどれですか。
  options:
    - right:
        en: Create a ClusterRole labelled for aggregation
        ja: 集約用のラベルを付けたClusterRoleを作成する
      why:
        en: A controller copies the rules of ClusterRoles labelled `aggregate-to-view` into `view`.
        ja: "`aggregate-to-view`のラベルを持つClusterRoleのルールは、コントローラーが`view`に取り込みます。"
    - wrong:
        en: Append a rule to that ClusterRole by hand
        ja: そのClusterRoleに手作業でルールを書き足す
      why:
        en: The controller overwrites the rules of an aggregated ClusterRole.
        ja: 集約で作られるClusterRoleのルールは、コントローラーに上書きされます。
    - wrong:
        en: Create a Role of the same name in each namespace
        ja: 同じ名前のRoleを各Namespaceに作成する
      why:
        en: A Role and a ClusterRole that share a name are unrelated, and existing bindings would ignore it.
        ja: 同名でもRoleとClusterRoleは無関係で、既存のバインディングには影響しません。
    - wrong:
        en: List the readers in the definition's `spec`
        ja: 定義の`spec`に閲覧者を列挙する
      why:
        en: A CustomResourceDefinition describes a kind, and holds no permissions.
        ja: CustomResourceDefinitionは種類を定義するもので、権限は持ちません。

rbac-list-reveals-secrets:
  source: https://kubernetes.io/docs/concepts/security/rbac-good-practices/#listing-secrets
  ask:
    en: An inventory tool's only rule is this one. What can it learn about the namespace's Secrets?
    ja: ある棚卸しツールのルールは次の1つです。このツールは、NamespaceのSecretについて何を知ることができますか。
  code: |
    - apiGroups: [""]
      resources: [secrets]
      verbs: [list]
  options:
    - right:
        en: Everything, including the stored values
        ja: 保存された値を含む、すべての内容
      why:
        en: A list response holds whole objects, so `-o yaml` shows their data.
        ja: listの応答にはオブジェクト全体が入るため、`-o yaml`でデータまで見えます。
    - wrong:
        en: Their names, types and ages only
        ja: 名前、タイプ、経過時間だけ
      why:
        en: That is what kubectl's table shows, but the API returns more to whoever asks.
        ja: kubectlの表に出るのはその程度ですが、APIからは中身も取得できます。
    - wrong:
        en: Their keys, with the values masked
        ja: 値を伏せた状態のキー名
      why:
        en: RBAC allows or refuses a whole request. It does not hide fields.
        ja: RBACはリクエスト全体の可否を決めるもので、フィールドを隠しはしません。
    - wrong:
        en: Nothing, until it has `get` too
        ja: "`get`を追加するまでは何もない"
      why:
        en: Verbs are independent, and `list` works without `get`.
        ja: 動詞はそれぞれ独立しており、`get`がなくても`list`は使えます。

rbac-built-in-roles:
  type: match
  source: https://kubernetes.io/docs/reference/access-authn-authz/rbac/#user-facing-roles
  ask:
    en: Match each need to the least powerful built-in ClusterRole that meets it.
    ja: それぞれの用途を満たす、最も権限の小さい組み込みClusterRoleを選んでください。
  options:
    - item:
        en: Look at Deployments
        ja: Deploymentを見る
      match: "`view`"
      why:
        en: It reads most objects, and changes none.
        ja: 大半のオブジェクトを読めますが、変更はできません。
    - item:
        en: Update a Secret
        ja: Secretを更新する
      match: "`edit`"
      why:
        en: It changes most namespaced objects, Secrets included.
        ja: Secretを含め、Namespace内の大半のオブジェクトを変更できます。
    - item:
        en: Create a RoleBinding for a teammate
        ja: 同僚のためにRoleBindingを作る
      match: "`admin`"
      why:
        en: It adds the management of a namespace's roles and bindings.
        ja: Namespace内のロールとバインディングも管理できます。
    - item:
        en: Delete a node
        ja: ノードを削除する
      match: "`cluster-admin`"
      why:
        en: The other three do not cover nodes.
        ja: ほかの3つはノードを対象にしていません。

rbac-read-nodes:
  exam: true
  source: https://kubernetes.io/docs/reference/access-authn-authz/rbac/#role-and-clusterrole
  ask:
    en: A monitoring agent's ServiceAccount needs to list the cluster's nodes. Which objects grant that?
    ja: 監視エージェントのServiceAccountに、クラスターのノードを一覧する権限が必要です。どのオブジェクトで与えますか。
  options:
    - right:
        en: A ClusterRole and a ClusterRoleBinding
        ja: ClusterRoleとClusterRoleBinding
      why:
        en: Nodes are cluster-scoped, so both the rule and the grant have to be.
        ja: ノードはクラスタースコープなので、ルールもバインディングもクラスタースコープにします。
    - wrong:
        en: A ClusterRole and a RoleBinding in `kube-system`
        ja: ClusterRoleと、`kube-system`のRoleBinding
      why:
        en: A RoleBinding grants access within its namespace, and nodes are in none.
        ja: RoleBindingが有効なのは自分のNamespace内で、ノードはどのNamespaceにも属しません。
    - wrong:
        en: A Role in `default` and a ClusterRoleBinding
        ja: "`default`のRoleと、ClusterRoleBinding"
      why:
        en: A ClusterRoleBinding cannot refer to a Role.
        ja: ClusterRoleBindingからRoleは参照できません。
    - wrong:
        en: A Role and a RoleBinding in the agent's namespace
        ja: エージェントのNamespaceのRoleとRoleBinding
      why:
        en: Where the subject lives does not matter. A Role cannot reach cluster-scoped resources.
        ja: サブジェクトの場所は関係ありません。Roleではクラスタースコープのリソースを扱えません。

rbac-binding-subjects:
  exam: true
  source: https://kubernetes.io/docs/reference/access-authn-authz/rbac/#referring-to-subjects
  ask:
    en: Which kinds can appear as subjects in a RoleBinding?
    ja: RoleBindingのサブジェクトに指定できる種類はどれですか。
  options:
    - right:
        en: User, Group and ServiceAccount
        ja: User、Group、ServiceAccount
      why:
        en: These are the identities that authentication attaches to a request.
        ja: いずれも、認証によってリクエストに付けられる身元です。
    - wrong:
        en: User, Pod and ServiceAccount
        ja: User、Pod、ServiceAccount
      why:
        en: A Pod is not a subject. It acts as its ServiceAccount.
        ja: Podはサブジェクトではありません。ServiceAccountとして振る舞います。
    - wrong:
        en: Role, ClusterRole and ServiceAccount
        ja: Role、ClusterRole、ServiceAccount
      why:
        en: Roles are what a binding grants, and go in `roleRef`.
        ja: ロールは与えられる側ではなく、`roleRef`に書きます。
    - wrong:
        en: User, Group and Namespace
        ja: User、Group、Namespace
      why:
        en: A namespace limits where a binding applies, but makes no requests.
        ja: Namespaceは有効範囲を決めるもので、リクエストの主体ではありません。

rbac-check-for-another:
  exam: true
  source: https://kubernetes.io/docs/reference/access-authn-authz/authorization/#checking-api-access
  ask:
    en: An administrator wants to know whether the user `kim` may delete Pods, without deleting one. Which command answers that?
    ja: 管理者が、ユーザー`kim`にPodの削除が許可されているかを、実際には削除せずに調べます。使うコマンドはどれですか。
  options:
    - right: "`kubectl auth can-i delete pods --as kim`"
      why:
        en: "`can-i` asks for a verdict, and `--as` impersonates the user."
        ja: "`can-i`は可否だけを問い合わせ、`--as`でそのユーザーになりすまします。"
    - wrong: "`kubectl auth whoami --as kim --output yaml`"
      why:
        en: That prints a name and groups, but no permissions.
        ja: 表示されるのは名前とグループで、権限は分かりません。
    - wrong: "`kubectl describe user kim --show-roles`"
      why:
        en: Kubernetes has no User objects to describe.
        ja: KubernetesにUserというオブジェクトはありません。
    - wrong: "`kubectl get roles --user kim --verb delete`"
      why:
        en: Roles name no users, and `--user` picks credentials from your kubeconfig.
        ja: Roleにユーザー名は書かれていません。`--user`はkubeconfig内の認証情報を選ぶフラグです。
