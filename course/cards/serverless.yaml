lesson: serverless

cards:
  knative:
    name: Knative
    category: project
    summary:
      en: A serverless layer for Kubernetes. Serving scales HTTP containers with demand, down to zero, and Eventing routes events to them.
      ja: Kubernetes上のサーバーレス基盤です。ServingはHTTPのコンテナを需要に応じてゼロまでスケールさせ、Eventingはイベントを配送します。
    aliases:
      - serverless
      - faas
      - scale to zero
    source: https://knative.dev/docs/

  cloudevents:
    name: CloudEvents
    category: project
    summary:
      en: A specification for describing events with common attributes, whatever produces or carries them. It is not a broker.
      ja: 送り手や運び方によらず、イベントを共通の属性で記述するための仕様です。ブローカーではありません。
    source: https://cloudevents.io/
