category: rbac
lesson: rbac

labels:
  holds:
    en: Holds
    ja: 内容
  reach:
    en: Applies
    ja: 有効な範囲

cards:
  role:
    name: Role
    summary:
      en: A list of verbs allowed on resources in one namespace. It grants nothing until a RoleBinding refers to it.
      ja: 1つのNamespace内のリソースに対して許可する操作の一覧です。RoleBindingから参照されて初めて効力を持ちます。
    aliases: [rbac, ロール]
    source: https://kubernetes.io/docs/reference/access-authn-authz/rbac/#role-and-clusterrole
    api_version: rbac.authorization.k8s.io/v1
    scope: namespaced
    manifest: |
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata:
        name: pod-reader
      rules:
        - apiGroups: [""]
          resources: [pods]
          verbs: [get, list]
    facts:
      holds:
        en: Rules
        ja: ルール
      reach:
        en: In its own namespace
        ja: 自分のNamespace

  cluster-role:
    name: ClusterRole
    summary:
      en: A list of allowed verbs that belongs to no namespace. It can cover cluster-scoped resources, and be reused in many namespaces.
      ja: Namespaceに属さない、許可する操作の一覧です。クラスタースコープのリソースも対象にでき、複数のNamespaceで使い回せます。
    aliases: [rbac, aggregation, クラスターロール]
    source: https://kubernetes.io/docs/reference/access-authn-authz/rbac/#role-and-clusterrole
    api_version: rbac.authorization.k8s.io/v1
    scope: cluster
    manifest: |
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata:
        name: node-reader
      rules:
        - apiGroups: [""]
          resources: [nodes]
          verbs: [get, list]
    facts:
      holds:
        en: Rules, or a selector that gathers them
        ja: ルール、またはルールを集約するセレクター
      reach:
        en: Wherever its binding applies
        ja: バインディングによって決まる

  role-binding:
    name: RoleBinding
    summary:
      en: Gives one Role or ClusterRole to users, groups or ServiceAccounts, within the binding's own namespace.
      ja: 1つのRoleまたはClusterRoleを、自分のNamespaceの範囲でユーザー、グループ、ServiceAccountに与えます。
    aliases: [rbac, ロールバインディング]
    source: https://kubernetes.io/docs/reference/access-authn-authz/rbac/#rolebinding-and-clusterrolebinding
    api_version: rbac.authorization.k8s.io/v1
    scope: namespaced
    manifest: |
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata:
        name: support
      subjects:
        - {kind: User, name: mika}
      roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: pod-reader}
    facts:
      holds:
        en: Subjects, and one Role or ClusterRole
        ja: サブジェクトと、RoleかClusterRoleを1つ
      reach:
        en: In its own namespace
        ja: 自分のNamespace

  cluster-role-binding:
    name: ClusterRoleBinding
    summary:
      en: Gives one ClusterRole to users, groups or ServiceAccounts, in every namespace and for cluster-scoped resources.
      ja: 1つのClusterRoleを、すべてのNamespaceとクラスタースコープのリソースについて、ユーザー、グループ、ServiceAccountに与えます。
    aliases: [rbac, クラスターロールバインディング]
    source: https://kubernetes.io/docs/reference/access-authn-authz/rbac/#rolebinding-and-clusterrolebinding
    api_version: rbac.authorization.k8s.io/v1
    scope: cluster
    manifest: |
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRoleBinding
      metadata:
        name: auditors
      subjects:
        - {kind: Group, name: auditors}
      roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
    facts:
      holds:
        en: Subjects, and one ClusterRole
        ja: サブジェクトと、ClusterRoleを1つ
      reach:
        en: Throughout the cluster
        ja: クラスター全体
