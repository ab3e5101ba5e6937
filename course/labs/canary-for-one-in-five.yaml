type: build
lesson: release-strategies
title: {en: A canary for one in five, ja: 5回に1回のカナリア}
summary:
  en: Send a small share of requests to a new version, with only labels and replicas.
  ja: ラベルとレプリカ数だけで、リクエストの一部を新バージョンに流します。
task:
  en: |
    Version 2.0 of the bus company's journey planner is ready, but nobody wants to bet the morning rush on it.

    Run `gcr.io/google-samples/hello-app:2.0` in a second Deployment, `planner-canary`, so that the Service `planner` sends it about one request in five. Keep five Pods in all. Deleting `planner-canary` must be all that it takes to go back.
  ja: |
    バス会社の経路検索のバージョン2.0ができましたが、朝のラッシュをいきなり任せるのは不安です。

    2つ目のDeployment `planner-canary`で`gcr.io/google-samples/hello-app:2.0`を動かし、Service `planner`へのリクエストの約5分の1が届くようにしてください。Podは合計5つのままにします。`planner-canary`を削除するだけで元に戻せるようにしてください。
files:
  planner.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: planner
    spec:
      replicas: 5
      selector:
        matchLabels:
          app: planner
          track: stable
      template:
        metadata:
          labels:
            app: planner
            track: stable
        spec:
          containers:
            - name: app
              image: gcr.io/google-samples/hello-app:1.0
    ---
    apiVersion: v1
    kind: Service
    metadata:
      name: planner
    spec:
      selector:
        app: planner
        track: stable
      ports:
        - port: 80
          targetPort: 8080
setup: |
  kubectl apply -f planner.yaml
  kubectl run client --image=busybox:1.36 -- sleep infinity
  sleep 10
goals:
  - goal:
      en: Requests to `http://planner` are answered by both versions.
      ja: "`http://planner`へのリクエストに、両方のバージョンが応答する。"
    check:
      - run: visitor sh -c 'for n in $(seq 80); do curl -s -m 2 http://planner; done'
        shows: ["Version: 1.0", "Version: 2.0"]
  - goal:
      en: There are five Pods in all, behind the Service, and one of them is the canary.
      ja: Podは全部で5つあり、すべてServiceの背後にあって、そのうち1つがカナリアである。
    check:
      - run: pods-of service/planner owner runs=gcr.io/google-samples/hello-app:2.0 | sort | uniq -c
        is: 4 deployment/planner False 1 deployment/planner-canary True
      - run: (pods-of deployment/planner; pods-of deployment/planner-canary) | wc -l
        is: "5"
  - goal:
      en: Deleting `planner-canary` returns everyone to 1.0.
      ja: "`planner-canary`を削除すると、全員が1.0に戻る。"
    check:
      - run: kubectl delete deployment planner-canary && sleep 120
      - run: |
          visitor sh -c 'for n in $(seq 30); do curl -s -m 2 http://planner; done' | grep -c 'Version: 1.0'
        is: "30"
moments: [1200, 1297, 1436]
hints:
  en: |
    A Service shares requests about evenly among all the ready Pods that it selects, whoever owns them.
    Give the canary's Pods `app=planner` and a `track` of their own. Then read the Service's selector.
    The Service must select on `app` alone, and the stable Deployment must give up one replica.
  ja: |
    Serviceは、選択したReadyなPodに、所有者を問わずほぼ均等にリクエストを振り分けます。
    カナリアのPodには、`app=planner`と、別の値の`track`を付けます。そのうえでServiceのセレクターを確認しましょう。
    Serviceは`app`だけで選択するようにし、安定版のDeploymentはレプリカを1つ減らします。
solution: |
  cat > canary.yaml <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: planner-canary
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: planner
        track: canary
    template:
      metadata:
        labels:
          app: planner
          track: canary
      spec:
        containers:
          - name: app
            image: gcr.io/google-samples/hello-app:2.0
  EOF
  kubectl apply -f canary.yaml
  kubectl rollout status deployment planner-canary
  kubectl set selector service planner app=planner
  kubectl scale deployment planner --replicas=4
explanation:
  en: |
    The Service selects the label that both Deployments share, and `track` keeps their own selectors apart. The share is only the ratio of the replicas, and is drawn for each connection: one per cent would take a hundred Pods, and one passenger may meet both versions. For exact weights, or a canary chosen by a header, use the Gateway API or a service mesh.
  ja: |
    Serviceは2つのDeploymentに共通のラベルを選択し、Deployment同士は`track`で区別されます。割合はレプリカ数の比で決まるだけで、振り分けは接続ごとです。1%にするにはPodが100個必要ですし、同じ利用者が両方のバージョンに当たることもあります。正確な重み付けやヘッダーによる振り分けには、Gateway APIやサービスメッシュを使います。
alternatives:
  a canary that wears the stable labels: |
    sed '/^---/,$d; s/name: planner/name: planner-canary/; s/:1.0/:2.0/; s/replicas: 5/replicas: 1/' planner.yaml | kubectl apply -f -
    kubectl scale deployment planner --replicas=4
  a new label for the service: |
    kubectl create deployment planner-canary --image=gcr.io/google-samples/hello-app:2.0
    kubectl patch deployment planner planner-canary -p 'spec: {template: {metadata: {labels: {serves: journeys}}}}'
    kubectl scale deployment planner --replicas=4
    kubectl set selector service planner serves=journeys
  a canary with a slow probe: |
    sed '/^---/,$d; s/name: planner/name: planner-canary/; s/stable/canary/; s/replicas: 5/replicas: 1/; s/:1.0/:2.0\n          readinessProbe: {httpGet: {port: 8080}, initialDelaySeconds: 90}/' planner.yaml | kubectl apply -f -
    kubectl scale deployment planner --replicas=4
    kubectl set selector service planner app=planner
shortcuts:
  updating everyone at once: |
    kubectl set image deployment/planner app=gcr.io/google-samples/hello-app:2.0
  a canary that the Service does not select: |
    kubectl create deployment planner-canary --image=gcr.io/google-samples/hello-app:2.0
    kubectl scale deployment planner --replicas=4
  six pods in all: |
    sed '/^---/,$d; s/name: planner/name: planner-canary/; s/stable/canary/; s/:1.0/:2.0/; s/replicas: 5/replicas: 1/' planner.yaml | kubectl apply -f -
    kubectl set selector service planner app=planner
  two canaries: |
    sed '/^---/,$d; s/name: planner/name: planner-canary/; s/stable/canary/; s/:1.0/:2.0/; s/replicas: 5/replicas: 2/' planner.yaml | kubectl apply -f -
    kubectl scale deployment planner --replicas=3
    kubectl set selector service planner app=planner
  four canaries and one stable: |
    sed '/^---/,$d; s/name: planner/name: planner-canary/; s/stable/canary/; s/:1.0/:2.0/; s/replicas: 5/replicas: 4/' planner.yaml | kubectl apply -f -
    kubectl scale deployment planner --replicas=1
    kubectl set selector service planner app=planner
