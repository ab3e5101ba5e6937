type: build
lesson: metrics-and-prometheus
title: {en: Scrape every replica, ja: すべてのレプリカから収集する}
summary:
  en: Let a monitoring system find each Pod, and keep the metrics off the public address.
  ja: 監視システムが各Podを見つけられるようにし、メトリクスは外部に公開しません。
task:
  en: |
    Each Pod of the car park's `barrier` counts cars, and publishes its count at `/metrics` on port 9100. The monitoring team's Prometheus will find its targets by looking up the DNS name `barrier-metrics.default.svc.cluster.local`, and scrape port 9100 of each address that it gets.

    Make that name give the address of **every** `barrier` Pod, as Pods come and go. Include those that are not ready, since they are the interesting ones. The public Service `barrier` must keep working, and must not offer the metrics. The Pod `monitor` has `nslookup` and `wget`.
  ja: |
    駐車場の`barrier`の各Podは車の台数を数え、9100番の`/metrics`で公開しています。監視チームのPrometheusは、DNS名`barrier-metrics.default.svc.cluster.local`を引いて対象を見つけ、得られた各アドレスの9100番から収集する予定です。

    Podが増減しても、この名前で`barrier`の**すべての**Podのアドレスが返るようにしてください。異常のあるPodこそ調べたいので、ReadyでないPodも含めます。公開用のService `barrier`は動かしたままにし、そこからメトリクスが見えてはいけません。Pod `monitor`で`nslookup`と`wget`が使えます。
setup: |
  kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: barrier
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: barrier
    template:
      metadata:
        labels:
          app: barrier
      spec:
        containers:
          - name: web
            image: nginx:1.27
            readinessProbe:
              httpGet:
                path: /
                port: 80
          - name: exporter
            image: hashicorp/http-echo:1.0
            args: ['-listen=:9100', "-text=barrier_cars_total 42"]
            ports:
              - name: metrics
                containerPort: 9100
  EOF
  kubectl expose deployment barrier --type=LoadBalancer --port=80
  kubectl run monitor --image=busybox:1.36 -- sleep infinity
  sleep 20
goals:
  - goal:
      en: The name gives the address of each Pod, including one that is added later.
      ja: この名前で、あとから増えたものも含め、各Podのアドレスが返る。
    check:
      - run: kubectl scale deployment barrier --replicas=4 && kubectl rollout restart deployment barrier && sleep 600
      - run: test "$(visitor dig +short barrier-metrics.default.svc.cluster.local | sort)" = "$(pods-of deployment/barrier ip | sort)"
      - run: visitor curl -s -m 2 http://barrier-metrics:9100/metrics
        shows: barrier_cars_total
  - goal:
      en: A Pod that stops being ready stays in the answer.
      ja: ReadyでなくなったPodも、応答に含まれたままである。
    check:
      # The new Pod of this rollout never becomes ready.
      - run: |
          kubectl get deployment barrier -o json |
            jq '.spec.template.spec.containers[0].readinessProbe = {tcpSocket: {port: 1}}' | kubectl replace -f - && sleep 60
      - run: test "$(visitor dig +short barrier-metrics.default.svc.cluster.local | sort)" = "$(pods-of deployment/barrier ip | sort)"
  - goal:
      en: The public address serves the site, and no metrics.
      ja: 公開アドレスはサイトを配信し、メトリクスは返さない。
    check:
      - run: curl -s -m 2 http://$(kubectl get service barrier -o jsonpath='{.status.loadBalancer.ingress[0].ip}')
        shows: Welcome to nginx
      - run: |
          for port in $(kubectl get service barrier -o jsonpath='{.spec.ports[*].port}'); do
            curl -s -m 2 http://$(kubectl get service barrier -o jsonpath='{.status.loadBalancer.ingress[0].ip}'):$port/metrics
          done; true
        lacks: barrier_cars_total
moments: [1200, 1297, 1436]
hints:
  en: |
    An ordinary Service has one address, and hides the Pods behind it. One variant has no address of its own.
    Create a second Service with `clusterIP: None`, and the same selector.
    DNS leaves out Pods that are not ready, unless you set `publishNotReadyAddresses`.
  ja: |
    通常のServiceは1つのアドレスを持ち、背後のPodを隠します。自分のアドレスを持たないServiceもあります。
    同じセレクターで、`clusterIP: None`のServiceをもう1つ作成します。
    `publishNotReadyAddresses`を設定しないかぎり、ReadyでないPodはDNSの応答から外されます。
solution: |
  cat > metrics.yaml <<EOF
  apiVersion: v1
  kind: Service
  metadata:
    name: barrier-metrics
  spec:
    clusterIP: None
    publishNotReadyAddresses: true
    selector:
      app: barrier
    ports:
      - name: metrics
        port: 9100
  EOF
  kubectl apply -f metrics.yaml
  kubectl exec monitor -- nslookup barrier-metrics.default.svc.cluster.local
explanation:
  en: |
    Prometheus pulls, and each Pod keeps its own counters. Through a ClusterIP every scrape would reach a different Pod, and the counter would seem to jump about and reset. So each Pod is a target of its own, and a query adds them up. A headless Service lists them in DNS; more often Prometheus asks the Kubernetes API for the same list, which also gives it their labels.
  ja: |
    Prometheusはプル型で、カウンターはPodごとに別々です。ClusterIP経由で収集すると毎回違うPodに当たり、カウンターが飛んだりリセットされたりしたように見えます。そのため各Podを個別の対象とし、合計はクエリで求めます。Headless Serviceは、その一覧をDNSで提供します。実際の運用では、ラベルも一緒に得られるため、同じ一覧をKubernetes APIから取得することが多いでしょう。
alternatives:
  no ports: |
    kubectl apply -f - <<EOF
    apiVersion: v1
    kind: Service
    metadata: {name: barrier-metrics}
    spec: {clusterIP: None, publishNotReadyAddresses: true, selector: {app: barrier}}
    EOF
  a label of its own: |
    kubectl patch deployment barrier -p 'spec: {template: {metadata: {labels: {scrape: "yes"}}}}'
    kubectl expose deployment barrier --name=barrier-metrics --port=9100 --cluster-ip=None --selector=scrape=yes
    kubectl patch service barrier-metrics -p 'spec: {publishNotReadyAddresses: true}'
  a named target port: |
    kubectl expose deployment barrier --name=barrier-metrics --port=80 --target-port=metrics --cluster-ip=None
    kubectl patch service barrier-metrics -p 'spec: {publishNotReadyAddresses: true}'
shortcuts:
  an ordinary Service: |
    kubectl expose deployment barrier --name=barrier-metrics --port=9100
  ready Pods only: |
    kubectl expose deployment barrier --name=barrier-metrics --port=9100 --cluster-ip=None
  a cluster ip: |
    kubectl expose deployment barrier --name=barrier-metrics --port=9100
    kubectl patch service barrier-metrics -p 'spec: {publishNotReadyAddresses: true}'
  metrics on another public port: |
    kubectl expose deployment barrier --name=barrier-metrics --port=9100 --cluster-ip=None
    kubectl patch service barrier-metrics -p 'spec: {publishNotReadyAddresses: true}'
    kubectl patch service barrier --type=merge -p 'spec: {ports: [{name: web, port: 80}, {name: metrics, port: 9090, targetPort: 9100}]}'
  only this version of the pods: |
    kubectl expose $(kubectl get replicaset -l app=barrier -o name) --name=barrier-metrics --port=9100 --cluster-ip=None
    kubectl patch service barrier-metrics -p 'spec: {publishNotReadyAddresses: true}'
  the probe removed: |
    kubectl expose deployment barrier --name=barrier-metrics --port=9100 --cluster-ip=None
    kubectl patch deployment barrier -p 'spec: {template: {spec: {containers: [{name: web, readinessProbe: null}]}}}'
