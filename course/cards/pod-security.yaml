category: concept
lesson: pod-security

cards:
  security-context:
    name:
      en: Security context
      ja: セキュリティコンテキスト
    summary:
      en: The settings of a Pod or container that decide its privileges, such as its user, its Linux capabilities and whether its root filesystem is writable.
      ja: 実行ユーザー、Linuxのケーパビリティ、ルートファイルシステムへの書き込みの可否など、Podやコンテナの権限を決める設定です。
    aliases: [securityContext, runAsUser, runAsNonRoot, fsGroup, capabilities, seccomp]
    source: https://kubernetes.io/docs/tasks/configure-pod-container/security-context/

  pod-security-standards:
    name:
      en: Pod Security Standards
      ja: Podセキュリティの標準
    summary:
      en: "Three levels of rules for Pods: privileged, baseline and restricted. Pod Security Admission applies them according to a namespace's labels."
      ja: privileged、baseline、restrictedという3レベルのPodのルールです。Namespaceのラベルに従ってPod Security Admissionが適用します。
    aliases: [PSS, PSA, Pod Security Admission, PodSecurityPolicy, baseline, restricted]
    source: https://kubernetes.io/docs/concepts/security/pod-security-standards/
