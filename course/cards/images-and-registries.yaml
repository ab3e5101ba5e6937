category: project
lesson: images-and-registries

cards:
  container-image:
    category: concept
    name: {en: Container image, ja: コンテナイメージ}
    summary:
      en: Read-only layers of files, with settings such as the command to run, from which containers are started. It is named by a tag, which can move, or a digest, which cannot.
      ja: 読み取り専用のファイルのレイヤーに、実行するコマンドなどの設定を添えたもので、コンテナの元になります。付け替えられるタグか、不変のダイジェストで指定します。
    aliases: [image, layer, Dockerfile, tag, digest, registry, イメージ, レイヤー, ダイジェスト]
    source: https://kubernetes.io/docs/concepts/containers/images/

  harbor:
    name: Harbor
    summary:
      en: A CNCF project for hosting your own image registry, with access control, vulnerability scanning and replication between registries.
      ja: 自前のイメージレジストリを運用するためのCNCFプロジェクトです。アクセス制御、脆弱性スキャン、レジストリ間の複製などの機能があります。
    aliases: [private registry, プライベートレジストリ]
    source: https://goharbor.io/

  buildpacks:
    name: Cloud Native Buildpacks
    summary:
      en: A CNCF project that detects an application's language and builds a container image from its source code, with no Dockerfile.
      ja: アプリケーションの言語を検出し、Dockerfileなしでソースコードからコンテナイメージをビルドする、CNCFのプロジェクトです。
    aliases: [buildpack, pack, ビルドパック]
    source: https://buildpacks.io/
