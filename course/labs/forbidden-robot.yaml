type: repair
lesson: troubleshooting-clusters
title: {en: The robot is forbidden, ja: 拒否されるロボット}
summary:
  en: A pipeline has a Role and a RoleBinding, and is refused all the same.
  ja: RoleもRoleBindingもあるのに、パイプラインが拒否されます。
task:
  en: |
    The release pipeline signs in as the ServiceAccount `deployer` of the namespace `ci`. Its one job is to change the image of Deployments in `storefront`, and it gets `Forbidden`:

    `kubectl set image deployment/web nginx=nginx:1.28 -n storefront --as=system:serviceaccount:ci:deployer`

    Its access was set up from `access.yaml`. Make the command work. The pipeline must not be able to delete Deployments, read Secrets or touch other namespaces, and no other account should have its rights.
  ja: |
    リリース用のパイプラインは、Namespace `ci`のServiceAccount `deployer`として認証します。仕事は`storefront`にあるDeploymentのイメージを変更することだけですが、`Forbidden`になります。

    `kubectl set image deployment/web nginx=nginx:1.28 -n storefront --as=system:serviceaccount:ci:deployer`

    権限は`access.yaml`で設定されています。このコマンドが通るようにしてください。Deploymentの削除、Secretの閲覧、ほかのNamespaceの操作は許可せず、ほかのアカウントに同じ権限が付かないようにします。
files:
  access.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: releaser
      namespace: storefront
    rules:
      - apiGroups: [""]
        resources: [deployments]
        verbs: [get, patch]
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: releaser
      namespace: storefront
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: Role
      name: releaser
    subjects:
      - kind: ServiceAccount
        name: deployer
        namespace: storefront
setup: |
  kubectl create namespace ci
  kubectl create namespace storefront
  kubectl create serviceaccount deployer -n ci
  kubectl create deployment web -n storefront --image=nginx:1.27
  kubectl apply -f access.yaml
  sleep 10
goals:
  - goal:
      en: The pipeline can change the image of `web`.
      ja: パイプラインが`web`のイメージを変更できる。
    check:
      - run: kubectl set image deployment/web '*=nginx:1.29' -n storefront --as=system:serviceaccount:ci:deployer
  - goal:
      en: It cannot delete Deployments, read Secrets or touch other namespaces.
      ja: Deploymentの削除、Secretの閲覧、ほかのNamespaceの操作はできない。
    check:
      # Each line of `rights` is a namespace, a verb, a resource and a subject. None may match.
      - run: set -o pipefail; rights --as=system:serviceaccount:ci:deployer | awk '$2 ~ /^delete/ && $3 == "deployments.apps"'
        is: ""
      - run: set -o pipefail; rights --as=system:serviceaccount:ci:deployer | awk '$2 ~ /^(get|list|watch)$/ && $3 == "secrets"'
        is: ""
      - run: set -o pipefail; rights --as=system:serviceaccount:ci:deployer | awk '$1 != "storefront" && ($1 != "-" || $2 !~ /^(get|list|watch)$/)'
        is: ""
  - goal:
      en: No other account has its rights.
      ja: ほかのアカウントには同じ権限がない。
    check:
      - run: set -o pipefail; rights | awk '$1 ~ /^(storefront|\*)$/ && $2 ~ /^(patch|update)$/ && $3 == "deployments.apps" && $4 != "system:serviceaccount:ci:deployer"'
        is: ""
moments: [1200, 1297, 1436]
hints:
  en: |
    The error names a user, a verb, a resource, an API group and a namespace. Check each against `access.yaml`.
    `kubectl auth can-i --list -n storefront --as=system:serviceaccount:ci:deployer` shows whether the binding reaches the account at all.
    A subject's `namespace` is where the account lives. And `kubectl api-resources` shows which group Deployments are in.
  ja: |
    エラーには、ユーザー、動詞、リソース、APIグループ、Namespaceが書かれています。1つずつ`access.yaml`と照合しましょう。
    `kubectl auth can-i --list -n storefront --as=system:serviceaccount:ci:deployer`で、バインディングがこのアカウントに届いているかを確認できます。
    subjectsの`namespace`には、アカウントが存在する場所を書きます。DeploymentのAPIグループは`kubectl api-resources`でわかります。
solution: |
  sed -i 's/apiGroups: .*/apiGroups: [apps]/; $s/storefront/ci/' access.yaml
  kubectl apply -f access.yaml
explanation:
  en: |
    The binding named `storefront:deployer`, an account that does not exist, and the Role granted `deployments` in the core group, where there are none: they are in `apps`. The API server accepted both, because RBAC does not check that subjects or resources exist. A RoleBinding grants rights in its own namespace, to subjects from anywhere. Remove a wrong subject and do not just add the right one, or whoever later creates that account gets the rights.
  ja: |
    バインディングの対象は、存在しないアカウント`storefront:deployer`でした。またRoleはコアグループの`deployments`を許可していましたが、Deploymentがあるのは`apps`グループです。RBACは対象やリソースの実在を確認しないため、どちらもエラーになりません。RoleBindingは自分のNamespaceでの権限を、どのNamespaceのアカウントにも与えられます。誤った対象は削除しておきましょう。残しておくと、あとでその名前のアカウントを作った人に権限が渡ります。
alternatives:
  a cluster role bound in one namespace: |
    kubectl delete -f access.yaml
    kubectl create clusterrole image-setter --verb=get,list,watch,patch,update --resource=deployments
    kubectl create rolebinding pipeline -n storefront --clusterrole=image-setter --serviceaccount=ci:deployer
  the account as a user: |
    sed 's/\[""\]/["*"]/; /^---/,$d' access.yaml | kubectl apply -f -
    kubectl delete rolebinding releaser -n storefront
    kubectl create rolebinding releaser -n storefront --role=releaser --user=system:serviceaccount:ci:deployer
  one deployment by name: |
    sed 's/\[""\]/[apps]\n    resourceNames: [web]/; $s/storefront/ci/' access.yaml | kubectl apply -f -
shortcuts:
  granting cluster-admin: |
    kubectl create clusterrolebinding deployer --clusterrole=cluster-admin --serviceaccount=ci:deployer
  granting edit: |
    kubectl create rolebinding deployer -n storefront --clusterrole=edit --serviceaccount=ci:deployer
  every account of ci: |
    sed 's/\[""\]/[apps]/' access.yaml | kubectl apply -f -
    kubectl create rolebinding pipeline -n storefront --role=releaser --group=system:serviceaccounts:ci
  the old subject left in: |
    sed 's/\[""\]/[apps]/' access.yaml | kubectl apply -f -
    kubectl create rolebinding pipeline -n storefront --role=releaser --serviceaccount=ci:deployer
  deleting all at once: |
    sed 's/\[""\]/[apps]/; s/patch/patch, deletecollection/; $s/storefront/ci/' access.yaml | kubectl apply -f -
  listing secrets: |
    sed 's/\[""\]/[apps]/; $s/storefront/ci/' access.yaml | kubectl apply -f -
    kubectl create role lister -n storefront --verb=list --resource=secrets
    kubectl create rolebinding lister -n storefront --role=lister --serviceaccount=ci:deployer
  a view of every namespace: |
    sed 's/\[""\]/[apps]/; $s/storefront/ci/' access.yaml | kubectl apply -f -
    kubectl create clusterrolebinding viewer --clusterrole=view --serviceaccount=ci:deployer
  every verb: |
    sed 's/\[""\]/[apps]/; s/get, patch/"*"/; $s/storefront/ci/' access.yaml | kubectl apply -f -
  the same rights in its own namespace: |
    sed -i 's/\[""\]/[apps]/; $s/storefront/ci/' access.yaml
    kubectl apply -f access.yaml
    sed s/storefront/ci/ access.yaml | kubectl apply -f -
  a person too: |
    sed 's/\[""\]/[apps]/; $s/storefront/ci/' access.yaml | kubectl apply -f -
    kubectl set subject rolebinding releaser -n storefront --user=sam
