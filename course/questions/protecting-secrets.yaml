protect-committed-manifest:
  source: https://kubernetes.io/docs/concepts/security/secrets-good-practices/#avoid-sharing-secret-manifests
  ask:
    en: This manifest was pushed to a public repository by mistake. Which response deals with the risk?
    ja: 次のマニフェストを、誤って公開リポジトリにプッシュしました。リスクを解消できる対応はどれですか。
  code: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: payments
    data:
      apiKey: ZXhhbXBsZS1rZXk=
  options:
    - right:
        en: Revoke the API key and issue another
        ja: APIキーを失効させて再発行する
      why:
        en: Anyone could have decoded and copied it, so the value itself has to change.
        ja: 誰でもデコードして控えられるので、値そのものを変える必要があります。
    - wrong:
        en: Delete the file and push a new commit
        ja: 新しいコミットでファイルを削除する
      why:
        en: It stays in the history, and in every clone.
        ja: 履歴にも、クローンされた先にも残ります。
    - wrong:
        en: Rotate the key that the cluster encoded it with
        ja: クラスターがエンコードに使った鍵を交換する
      why:
        en: Base64 uses no key.
        ja: Base64は鍵を使いません。
    - wrong:
        en: Turn on encryption at rest in the cluster
        ja: クラスターで保存時の暗号化を有効にする
      why:
        en: That protects the copy in etcd, not the one in Git.
        ja: 守られるのはetcd内のデータで、Git上のものではありません。

protect-pod-author-reads:
  source: https://kubernetes.io/docs/concepts/security/secrets-good-practices/#least-privilege-secrets
  ask:
    en: A contractor may create Deployments and read logs in `shop`, but has no rule for Secrets. Which Secrets could they obtain?
    ja: ある委託先は`shop`でDeploymentの作成とログの閲覧ができますが、Secretに関するルールは持っていません。入手できてしまうSecretはどれですか。
  options:
    - right:
        en: Any that is in the same namespace
        ja: 同じNamespaceにあるものすべて
      why:
        en: Their Pods can refer to those Secrets and print them.
        ja: 作成したPodからSecretを参照し、ログに出力できます。
    - wrong:
        en: None, since RBAC refuses the mount
        ja: RBACがマウントを拒否するため、1つもない
      why:
        en: The author's right to read a Secret is not checked when a Pod uses it.
        ja: PodがSecretを使うとき、作成者の読み取り権限は確認されません。
    - wrong:
        en: Any that a Pod on the same node uses
        ja: 同じノードのPodが使っているものすべて
      why:
        en: A Pod refers to Secrets in its own namespace, whatever its node.
        ja: Podが参照できるのは、ノードに関係なく同じNamespaceのSecretです。
    - wrong:
        en: Those that are not encrypted at rest
        ja: 保存時に暗号化されていないもの
      why:
        en: Secrets are decrypted before they reach a Pod, so that makes no difference.
        ja: SecretはPodに届く前に復号されるので、違いはありません。

protect-old-secrets-after-encryption:
  source: https://kubernetes.io/docs/tasks/administer-cluster/encrypt-data/
  ask:
    en: You turn on encryption at rest and restart the API server. An etcd backup taken afterwards still shows older Secrets in the clear. Why?
    ja: 保存時の暗号化を有効にしてAPIサーバーを再起動しました。その後に取ったetcdのバックアップでも、以前からあるSecretが平文で見えます。なぜですか。
  options:
    - right:
        en: Objects are encrypted only when they are written
        ja: オブジェクトは書き込まれるときにだけ暗号化されるから
      why:
        en: Existing Secrets have to be rewritten for the new provider to apply.
        ja: 新しいプロバイダーを適用するには、既存のSecretを書き直す必要があります。
    - wrong:
        en: etcd decrypts its data when it makes a snapshot
        ja: スナップショットの作成時にetcdが復号するから
      why:
        en: etcd has no key. It stores whatever bytes the API server sends.
        ja: etcdは鍵を持たず、APIサーバーから届いたバイト列をそのまま保存します。
    - wrong:
        en: Each namespace must opt in with a label
        ja: Namespaceごとにラベルでの有効化が必要だから
      why:
        en: The configuration selects kinds of resource, across the cluster.
        ja: 設定はリソースの種類を指定するもので、クラスター全体に効きます。
    - wrong:
        en: The kubelets have to be restarted too
        ja: kubeletの再起動も必要だから
      why:
        en: Kubelets take no part in storing objects.
        ja: kubeletはオブジェクトの保存に関与しません。

protect-identity-first:
  source: https://kubernetes.io/docs/tasks/administer-cluster/encrypt-data/
  ask:
    en: The API server's EncryptionConfiguration lists these providers for Secrets. How is a new Secret stored?
    ja: APIサーバーのEncryptionConfigurationで、Secretに次のプロバイダーを指定しています。新しいSecretはどう保存されますか。
  code: |
    providers:
      - identity: {}
      - kms:
          apiVersion: v2
          name: company-kms
          endpoint: unix:///run/kms/plugin.sock
  options:
    - right:
        en: Without encryption
        ja: 暗号化されずに保存される
      why:
        en: The first provider is used for writing, and `identity` leaves data as it is.
        ja: 書き込みには先頭のプロバイダーが使われます。`identity`はデータをそのまま保存します。
    - wrong:
        en: Encrypted by way of KMS
        ja: KMSで暗号化される
      why:
        en: Later providers are used for reading. For writing, `kms` would have to come first.
        ja: 2番目以降は読み取り用です。書き込みに使うには`kms`を先頭にします。
    - wrong:
        en: Encrypted twice
        ja: 二重に暗号化される
      why:
        en: One provider writes. They are not applied in turn.
        ja: 書き込みに使われるプロバイダーは1つで、順に適用されるわけではありません。
    - wrong:
        en: Encrypted with its author's key
        ja: 作成者の鍵で暗号化される
      why:
        en: Despite its name, `identity` has nothing to do with users.
        ja: "`identity`という名前ですが、ユーザーの身元とは無関係です。"

protect-rotation-reaches-env:
  type: true-false
  source: https://kubernetes.io/docs/concepts/configuration/secret/
  ask:
    en: You change a password in a Secret. A running container that took it as an environment variable gets the new value within a few minutes.
    ja: Secretのパスワードを変更すると、それを環境変数として受け取っている実行中のコンテナにも、数分以内に新しい値が届く。
  options:
    - wrong: true
      why:
        en: That holds for a Secret mounted as a volume, which the kubelet refreshes.
        ja: それは、kubeletが更新するボリュームとしてマウントした場合の話です。
    - right: false
      why:
        en: The environment is fixed when the container starts, so it needs a restart.
        ja: 環境変数はコンテナの起動時に決まるため、再起動が必要です。

protect-keep-out-of-etcd:
  source: https://secrets-store-csi-driver.sigs.k8s.io/
  ask:
    en: Policy says that a credential held in Vault may reach Pods as a file, but may not be stored in etcd in any form. Which approach fits?
    ja: Vaultにある認証情報をファイルとしてPodに渡します。規定により、どんな形でもetcdには保存できません。適した方法はどれですか。
  options:
    - right:
        en: Mount it with the Secrets Store CSI Driver
        ja: Secrets Store CSI Driverでマウントする
      why:
        en: The driver fetches it on the node, and needs no Secret object.
        ja: ドライバーがノード上で値を取得するため、Secretオブジェクトは要りません。
    - wrong:
        en: Sync it with the External Secrets Operator's defaults
        ja: External Secrets Operatorで同期する
      why:
        en: The operator copies it into a Secret, which lives in etcd.
        ja: 値はSecretにコピーされ、etcdに保存されます。
    - wrong:
        en: Commit it with Sealed Secrets
        ja: Sealed Secretsで暗号化してコミットする
      why:
        en: The controller turns it into an ordinary Secret.
        ja: コントローラーが通常のSecretに変換します。
    - wrong:
        en: Put it in an immutable Secret
        ja: immutableなSecretに入れてマウントする
      why:
        en: An immutable Secret cannot be changed, but is stored like any other.
        ja: 変更できなくなるものの、ほかのSecretと同じく保存されます。

protect-workload-identity:
  source: https://spiffe.io/docs/latest/spiffe-about/overview/
  ask:
    en: Services on Kubernetes and on virtual machines have to prove to each other who they are, without shared passwords. What is designed for that?
    ja: Kubernetes上と仮想マシン上のサービスが、共有パスワードなしで互いに身元を証明する必要があります。そのために設計されたものはどれですか。
  options:
    - right:
        en: SPIFFE and SPIRE
        ja: SPIFFEとSPIRE
      why:
        en: They give each workload an identity and a short-lived proof of it, on any platform.
        ja: プラットフォームを問わず、各ワークロードにIDとその短命な証明を与えます。
    - wrong:
        en: OPA and Gatekeeper
        ja: OPAとGatekeeper
      why:
        en: They evaluate policy, and issue no identities.
        ja: ポリシーを評価するもので、IDは発行しません。
    - wrong:
        en: SOPS and Sealed Secrets
        ja: SOPSとSealed Secrets
      why:
        en: They encrypt manifests, which would still hold shared passwords.
        ja: マニフェストを暗号化するもので、中身は共有パスワードのままです。
    - wrong:
        en: Roles and RoleBindings
        ja: RoleとRoleBinding
      why:
        en: They authorise calls to the Kubernetes API, not calls between services.
        ja: Kubernetes APIの呼び出しを認可するもので、サービス間の認証には使えません。

protect-default-storage:
  exam: true
  source: https://kubernetes.io/docs/concepts/configuration/secret/
  ask:
    en: With no extra configuration, how does Kubernetes store the values in a Secret?
    ja: 追加の設定をしていない場合、KubernetesはSecretの値をどのように保存しますか。
  options:
    - right:
        en: Unencrypted, in the etcd database
        ja: 暗号化せずにetcdに保存する
      why:
        en: Encryption at rest has to be configured on the API server.
        ja: 保存時の暗号化は、APIサーバーに設定しないと有効になりません。
    - wrong:
        en: Encrypted with the cluster CA's key
        ja: クラスターのCAの鍵で暗号化して保存する
      why:
        en: The CA signs certificates for TLS, and encrypts no stored data.
        ja: CAはTLSの証明書に署名するもので、保存データは暗号化しません。
    - wrong:
        en: As salted one-way hashes of each value
        ja: ソルト付きのハッシュにして保存する
      why:
        en: Pods need the original value, which a hash could not give back.
        ja: Podには元の値が必要ですが、ハッシュからは戻せません。
    - wrong:
        en: In the API server's memory, not on disk
        ja: APIサーバーのメモリ上に保持する
      why:
        en: Secrets are persisted like other objects. It is the copy on a node that is kept in memory.
        ja: Secretもほかのオブジェクトと同様に永続化されます。メモリに置かれるのはノード上のコピーです。

protect-renew-certificates:
  exam: true
  source: https://cert-manager.io/docs/
  ask:
    en: A site went down because nobody renewed its TLS certificate. Which CNCF project automates that in Kubernetes?
    ja: TLS証明書の更新を忘れたため、サイトが停止しました。Kubernetesでこの作業を自動化するCNCFのプロジェクトはどれですか。
  options:
    - right: cert-manager
      why:
        en: It requests certificates, stores them in Secrets and renews them in time.
        ja: 証明書を取得してSecretに保存し、期限前に更新します。
    - wrong: Notary Project
      why:
        en: It signs and verifies artefacts such as images.
        ja: イメージなどの成果物に署名し、検証するプロジェクトです。
    - wrong: CoreDNS
      why:
        en: It answers DNS queries, and issues no certificates.
        ja: DNSの問い合わせに答えるもので、証明書は発行しません。
    - wrong: Open Policy Agent
      why:
        en: It evaluates policies, and renews nothing.
        ja: ポリシーを評価するもので、証明書は更新しません。

protect-what-encryption-stops:
  exam: true
  source: https://kubernetes.io/docs/tasks/administer-cluster/encrypt-data/
  ask:
    en: Which threat to Secrets does encryption at rest address?
    ja: Secretに対する脅威のうち、保存時の暗号化で対処できるものはどれですか。
  options:
    - right:
        en: Someone copies a snapshot of the cluster's datastore
        ja: クラスターのデータストアのスナップショットを持ち出される
      why:
        en: What etcd holds is ciphertext, and useless without the key.
        ja: etcdの中身は暗号文なので、鍵がなければ読めません。
    - wrong:
        en: Someone has too broad a RoleBinding
        ja: 広すぎるRoleBindingを悪用される
      why:
        en: The API server decrypts for any authorised reader.
        ja: 権限のある相手には、APIサーバーが復号して返します。
    - wrong:
        en: Someone opens a shell in a Pod that mounts one
        ja: マウントしているPodでシェルを開かれる
      why:
        en: The container receives the plain value.
        ja: コンテナには平文の値が渡されます。
    - wrong:
        en: Someone listens to traffic between two nodes
        ja: ノード間を流れる通信を盗聴される
      why:
        en: That is data in transit, which TLS protects.
        ja: これは通信中のデータで、守るのはTLSです。
