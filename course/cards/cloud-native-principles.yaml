lesson: cloud-native-principles

cards:
  cloud-native:
    name:
      en: cloud native
      ja: クラウドネイティブ
    category: concept
    summary:
      en: A way of building and running loosely coupled, resilient and observable systems through automation, in public, private or hybrid clouds.
      ja: 疎結合で回復力があり観測できるシステムを、自動化によって構築、運用する方法です。パブリック、プライベート、ハイブリッドのどのクラウドでも実践できます。
    aliases:
      - twelve-factor
      - immutable infrastructure
    source: https://github.com/cncf/toc/blob/main/DEFINITION.md

  microservices:
    name:
      en: microservices
      ja: マイクロサービス
    category: concept
    summary:
      en: An architecture of small services that each do one business job, own their data, and are deployed and scaled separately.
      ja: 1つの業務と自分のデータを受け持つ小さなサービスを、別々にデプロイしてスケールさせるアーキテクチャです。
    aliases:
      - monolith
    source: https://glossary.cncf.io/microservices-architecture/

  grpc:
    name: gRPC
    category: project
    summary:
      en: A framework for remote procedure calls over HTTP/2. By default it defines and encodes its messages with Protocol Buffers.
      ja: HTTP/2を使うリモートプロシージャコールのフレームワークです。メッセージの定義と符号化には、標準でProtocol Buffersを使います。
    aliases:
      - protobuf
      - rpc
    source: https://grpc.io/docs/what-is-grpc/introduction/
