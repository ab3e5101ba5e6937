category: resource
lesson: configmaps-and-secrets

cards:
  config-map:
    name: ConfigMap
    summary:
      en: Holds settings that are not confidential as keys and values, for Pods to read as environment variables or files.
      ja: 機密でない設定をキーと値で保持するリソースです。Podは環境変数やファイルとして読み込みます。
    aliases: [configuration, envFrom, 設定, 環境変数]
    source: https://kubernetes.io/docs/concepts/configuration/configmap/
    api_version: v1
    scope: namespaced
    short_name: cm
    manifest: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: shop
      data:
        LOG_LEVEL: info

  secret:
    name: Secret
    summary:
      en: Holds confidential values such as passwords and keys, for Pods to read as variables or files. The values are base64-encoded, and not encrypted by default.
      ja: パスワードや鍵などの機密情報を保持するリソースです。Podは環境変数やファイルとして読み込みます。値はbase64でエンコードされるだけで、デフォルトでは暗号化されません。
    aliases: [stringData, base64, Opaque, シークレット]
    source: https://kubernetes.io/docs/concepts/configuration/secret/
    api_version: v1
    scope: namespaced
    manifest: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: db
      stringData:
        password: open-sesame
