category: project
lesson: protecting-secrets

cards:
  cert-manager:
    name: cert-manager
    summary:
      en: A controller that obtains TLS certificates from an issuer such as Let's Encrypt, stores them in Secrets and renews them before they expire.
      ja: Let's Encryptなどの発行者からTLS証明書を取得してSecretに保存し、期限が切れる前に更新するコントローラーです。
    aliases: [ACME, TLS certificate, 証明書]
    source: https://cert-manager.io/docs/

  spiffe:
    name: SPIFFE
    summary:
      en: A standard for giving workloads identities that they prove with short-lived certificates or tokens. SPIRE implements it.
      ja: ワークロードにIDを与え、短命な証明書やトークンで証明できるようにする標準です。SPIREがこれを実装しています。
    aliases: [SPIRE, SVID, workload identity, zero trust, ゼロトラスト]
    source: https://spiffe.io/docs/latest/spiffe-about/overview/
