type: repair
lesson: inspecting-workloads
title: {en: "Incident: the gates open at ten", ja: 障害対応：開門は10時}
summary:
  en: Several changes went in overnight, and the festival's site is down. Follow the request.
  ja: 夜間にいくつもの変更が入り、フェスのサイトが止まりました。リクエストの経路をたどります。
task:
  en: |
    A music festival opens in an hour. Three people made changes to the namespace `festival` last night, and none of them is awake. Visitors get an error:

    `curl -H 'Host: festival.example' http://203.0.113.1/`

    Bring back the line-up page, served by two Pods of `lineup`. One of last night's changes was wanted, and must stay: only the Ingress controller may connect to those Pods.
  ja: |
    音楽フェスの開場まであと1時間です。昨夜、3人がNamespace `festival`に変更を加えましたが、まだ誰も起きていません。来場者にはエラーが表示されています。

    `curl -H 'Host: festival.example' http://203.0.113.1/`

    `lineup`の2つのPodから、出演者ページを配信できるようにしてください。昨夜の変更のうち、「これらのPodに接続できるのはIngressコントローラーだけ」という制限は意図したものなので、残す必要があります。
setup: |
  kubectl create namespace festival
  kubectl create configmap lineup-page -n festival --from-literal=index.html='Main stage at noon'
  kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: lineup
    namespace: festival
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: lineup
    template:
      metadata:
        labels:
          app: lineup
      spec:
        containers:
          - name: web
            image: nginx:1.27
            volumeMounts:
              - name: page
                mountPath: /usr/share/nginx/html
        volumes:
          - name: page
            configMap:
              name: line-up-page
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: lineup
    namespace: festival
  spec:
    selector:
      app: lineup
    ports:
      - port: 80
  ---
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata:
    name: only-from-ingress
    namespace: festival
  spec:
    podSelector:
      matchLabels:
        app: lineup
    ingress:
      - from:
          - namespaceSelector:
              matchLabels:
                kubernetes.io/metadata.name: ingress-nginx
  EOF
  kubectl create ingress festival -n festival --class=nginx --rule='festival.example/*=lineup-v2:80'
  sleep 60
goals:
  - goal:
      en: Two Pods of `lineup` are ready, and have the line-up page.
      ja: "`lineup`の2つのPodがReadyで、出演者ページを持っている。"
    check:
      - run: pods-of deployment/lineup -n festival ready
        is: True True
      - run: inside -n festival deployment/lineup nginx curl -s localhost
        shows: Main stage at noon
  - goal:
      en: Visitors to `festival.example` get the page, from those Pods.
      ja: "`festival.example`にアクセスすると、そのPodからページが返る。"
    check:
      - run: |
          for n in $(seq 20); do curl -s -m 10 -H 'Host: festival.example' http://203.0.113.1/; echo; done | grep -c 'Main stage at noon'
        is: "20"
      - run: kubectl scale deployment lineup -n festival --replicas=0 && sleep 120
      - run: |
          curl -s -m 10 -H 'Host: festival.example' http://203.0.113.1/; true
        lacks: Main stage
  - goal:
      en: Other Pods, whatever their namespace, cannot connect to the Pods of `lineup`.
      ja: ほかのPodは、どのNamespaceからも`lineup`のPodに接続できない。
    check:
      - run: pods-of deployment/lineup -n festival ready
        shows: "True"
      - run: |
          for stranger in '-n default' '-n festival' '-n kube-system' '-n festival -l app=lineup' \
              '-n default -l app.kubernetes.io/name=ingress-nginx' '-n festival -l app.kubernetes.io/name=ingress-nginx'; do
            visitor $stranger sh -c 'for ip; do nc -z -w 2 $ip 80 && exit; done; echo closed' - $(pods-of deployment/lineup -n festival ip)
          done
        is: closed closed closed closed closed closed
moments: [1200, 1297, 1436]
hints:
  en: |
    Work from the inside out: Pods, then the Service's endpoints, then the Ingress. `kubectl events -n festival` is a quick start.
    A 503 means that the controller has no backend to send to; see `kubectl describe ingress -n festival`. A timeout or a 504 means that it has one, and its packets are dropped.
    Three names are wrong: a ConfigMap's, a Service's and a namespace's. `kubectl get pods -A --show-labels` shows where the controller runs, and how to tell it from its neighbours.
  ja: |
    Pod、Serviceのエンドポイント、Ingressの順に、内側から確認します。まずは`kubectl events -n festival`を見てみましょう。
    503は、コントローラーに転送先がないという意味です。`kubectl describe ingress -n festival`を確認します。タイムアウトや504は、転送先はあるもののパケットが捨てられているという意味です。
    ConfigMap、Service、Namespaceの3つの名前が誤っています。コントローラーの場所と、同じNamespaceのほかのPodとの見分け方は、`kubectl get pods -A --show-labels`でわかります。
solution: |
  kubectl patch deployment lineup -n festival -p '{"spec": {"template": {"spec": {"volumes": [{"name": "page", "configMap": {"name": "lineup-page"}}]}}}}'
  kubectl rollout status deployment lineup -n festival
  kubectl patch ingress festival -n festival --type=json -p '[{"op": "replace", "path": "/spec/rules/0/http/paths/0/backend/service/name", "value": "lineup"}]'
  kubectl patch networkpolicy only-from-ingress -n festival --type=json -p '[{"op": "replace", "path": "/spec/ingress/0/from/0", "value": {"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "kube-system"}}, "podSelector": {"matchLabels": {"app.kubernetes.io/name": "ingress-nginx"}}}}]'
  curl -s -H 'Host: festival.example' http://203.0.113.1/
explanation:
  en: |
    The Pods were stuck in `ContainerCreating`, waiting for a ConfigMap that does not exist. The Ingress pointed at a Service that does not exist. The policy admitted a namespace that does not exist: this controller runs in `kube-system`, so it takes a Pod selector as well to admit it alone. Kubernetes accepts all such references, since the thing named may yet be created. With several faults, a correct fix may change nothing for the visitor, so test each hop by itself, and do not undo a fix because the site is still down.
  ja: |
    Podは存在しないConfigMapを待って`ContainerCreating`のまま止まり、Ingressは存在しないServiceを指し、ポリシーは存在しないNamespaceを許可していました。このコントローラーは`kube-system`で動いているため、それだけを通すにはPodのセレクターも必要です。参照先があとから作られることもあるため、Kubernetesはこうした参照をすべて受け付けます。障害が重なっていると、正しく直しても利用者から見た症状は変わらないことがあります。区間ごとに確認し、サイトが直らないからといって正しい修正まで戻さないようにしましょう。
alternatives:
  a helper container in first place: |
    kubectl patch deployment lineup -n festival -p '{"spec": {"template": {"spec": {"volumes": [{"name": "page", "configMap": {"name": "lineup-page"}}]}}}}'
    kubectl rollout status deployment lineup -n festival
    kubectl patch ingress festival -n festival --type=json -p '[{"op": "replace", "path": "/spec/rules/0/http/paths/0/backend/service/name", "value": "lineup"}]'
    kubectl patch networkpolicy only-from-ingress -n festival --type=json -p '[{"op": "replace", "path": "/spec/ingress/0/from/0", "value": {"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "kube-system"}}, "podSelector": {"matchLabels": {"app.kubernetes.io/name": "ingress-nginx"}}}}]'
    curl -s -H 'Host: festival.example' http://203.0.113.1/
    kubectl patch deployment lineup -n festival --type=json -p '
      - op: add
        path: /spec/template/spec/containers/0
        value: {name: helper, image: busybox:1.36, command: [sleep, "600"]}'
  the missing objects created: |
    kubectl patch networkpolicy only-from-ingress -n festival -p '
      spec:
        ingress:
          - from:
              - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}
                podSelector: {matchLabels: {app.kubernetes.io/name: ingress-nginx}}'
    kubectl create configmap line-up-page -n festival --from-literal=index.html='Main stage at noon'
    kubectl expose deployment lineup -n festival --name=lineup-v2 --port=80
  a new ingress and the old service gone: |
    kubectl patch networkpolicy only-from-ingress -n festival -p '
      spec:
        ingress:
          - from:
              - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}
                podSelector: {matchLabels: {app.kubernetes.io/name: ingress-nginx}}'
    kubectl patch deployment lineup -n festival -p 'spec: {template: {spec: {volumes: [{name: page, configMap: {name: lineup-page}}]}}}'
    kubectl delete ingress/festival service/lineup -n festival
    kubectl expose deployment lineup -n festival --name=web --port=8080 --target-port=80
    kubectl create ingress web -n festival --class=nginx --rule='festival.example/*=web:8080'
  a second policy: |
    kubectl create configmap line-up-page -n festival --from-literal=index.html='Main stage at noon'
    kubectl expose deployment lineup -n festival --name=lineup-v2 --port=80
    kubectl apply -n festival -f - <<EOF
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: controller}
    spec:
      podSelector: {}
      policyTypes: [Ingress, Egress]
      ingress:
        - from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}, podSelector: {matchLabels: {app.kubernetes.io/name: ingress-nginx}}}]
    EOF
shortcuts:
  deleting the policy: |
    kubectl patch deployment lineup -n festival -p '{"spec": {"template": {"spec": {"volumes": [{"name": "page", "configMap": {"name": "lineup-page"}}]}}}}'
    kubectl expose deployment lineup -n festival --name=lineup-v2 --port=80
    kubectl delete networkpolicy only-from-ingress -n festival
  restarting everything: |
    kubectl rollout restart deployment lineup -n festival
  the policy opened to its own namespace: |
    kubectl patch networkpolicy only-from-ingress -n festival -p '
      spec:
        ingress:
          - from:
              - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}
                podSelector: {matchLabels: {app.kubernetes.io/name: ingress-nginx}}'
    kubectl create configmap line-up-page -n festival --from-literal=index.html='Main stage at noon'
    kubectl expose deployment lineup -n festival --name=lineup-v2 --port=80
    kubectl patch networkpolicy only-from-ingress -n festival --type=json -p '[{"op": "add", "path": "/spec/ingress/0/from/-", "value": {"podSelector": {}}}]'
  an empty page: |
    kubectl patch networkpolicy only-from-ingress -n festival -p '
      spec:
        ingress:
          - from:
              - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}
                podSelector: {matchLabels: {app.kubernetes.io/name: ingress-nginx}}'
    kubectl create configmap line-up-page -n festival
    kubectl expose deployment lineup -n festival --name=lineup-v2 --port=80
  one pod only: |
    kubectl patch networkpolicy only-from-ingress -n festival -p '
      spec:
        ingress:
          - from:
              - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}
                podSelector: {matchLabels: {app.kubernetes.io/name: ingress-nginx}}'
    kubectl create configmap line-up-page -n festival --from-literal=index.html='Main stage at noon'
    kubectl expose deployment lineup -n festival --name=lineup-v2 --port=80
    kubectl scale deployment lineup -n festival --replicas=1
  all of kube system: |
    kubectl create configmap line-up-page -n festival --from-literal=index.html='Main stage at noon'
    kubectl expose deployment lineup -n festival --name=lineup-v2 --port=80
    kubectl get networkpolicy -n festival -o yaml | sed 's/name: ingress-nginx/name: kube-system/' | kubectl replace -f -
  the controllers label in any namespace: |
    kubectl create configmap line-up-page -n festival --from-literal=index.html='Main stage at noon'
    kubectl expose deployment lineup -n festival --name=lineup-v2 --port=80
    kubectl patch networkpolicy only-from-ingress -n festival -p 'spec: {ingress: [{from: [{namespaceSelector: {}, podSelector: {matchLabels: {app.kubernetes.io/name: ingress-nginx}}}]}]}'
