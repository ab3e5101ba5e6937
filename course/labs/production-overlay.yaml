type: build
lesson: kustomize
title: {en: An overlay for production, ja: 本番用のオーバーレイ}
summary:
  en: Adapt shared manifests to one environment without editing them.
  ja: 共通のマニフェストには手を加えず、環境に合わせて調整します。
task:
  en: |
    The manifests of a seed catalogue are in `base/`. Every environment shares them, so they must not change.

    Write a Kustomize overlay in the folder `production/` that builds on the base and:

    - puts everything in the namespace `production`, which exists;
    - runs three replicas;
    - uses the tag `1.28` of the `nginx` image.

    Then apply it. A later change to the base must reach production through the overlay.
  ja: |
    種苗カタログのマニフェストは`base/`にあります。すべての環境で共有しているため、変更してはいけません。

    このベースをもとに、次の調整を行うKustomizeのオーバーレイをディレクトリ`production/`に作成してください。

    - すべてをNamespace `production`（作成済み）に置く。
    - レプリカを3つにする。
    - イメージ`nginx`のタグを`1.28`にする。

    できたら適用します。あとでベースを変更したときも、オーバーレイを通じて本番に反映されるようにしてください。
files:
  base/kustomization.yaml: |
    resources:
      - deployment.yaml
      - service.yaml
  base/deployment.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: catalogue
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: catalogue
      template:
        metadata:
          labels:
            app: catalogue
        spec:
          containers:
            - name: web
              image: nginx:1.27
  base/service.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: catalogue
    spec:
      selector:
        app: catalogue
      ports:
        - port: 80
setup: |
  kubectl create namespace production
goals:
  - goal:
      en: Three Pods of nginx 1.28 serve the catalogue in `production`.
      ja: "`production`で、nginx 1.28の3つのPodがカタログを配信している。"
    check:
      - run: pods-of $(kubectl get services -n production -o name | grep catalogue) -n production runs=nginx:1.28
        is: True True True
      - run: visitor curl -sf -m 2 $(kubectl get services -n production -o jsonpath='{.items[0].spec.clusterIP}')
  - goal:
      en: The overlay alone rebuilds production, and passes on a change to the base.
      ja: オーバーレイだけで本番を再現でき、ベースの変更も反映される。
    check:
      - run: kubectl delete deployments,services --all -n production
      - run: kubectl set env -f ~/base/deployment.yaml --local EDITION=second -o yaml > /tmp/edited.yaml && cp /tmp/edited.yaml ~/base/deployment.yaml
      - run: kubectl apply -k ~/production && sleep 300
      - run: pods-of $(kubectl get services -n production -o name | grep catalogue) -n production runs=nginx:1.28
        is: True True True
      - run: kubectl get deployments -n production -o jsonpath='{.items[*].spec}'
        shows: EDITION
  - goal:
      en: The base is unchanged.
      ja: ベースが変更されていない。
    check:
      - run: kubectl kustomize ~/base
        unchanged: true
moments: [1200, 1297, 1436]
hints:
  en: |
    An overlay is a folder with its own `kustomization.yaml`, whose `resources` name `../base`.
    The fields `namespace`, `replicas` (with `name` and `count`) and `images` (with `name` and `newTag`) need no patch. Quote the tag, or YAML reads it as a number.
    `kubectl kustomize production` prints the result, and `kubectl apply -k production` applies it.
  ja: |
    オーバーレイは、独自の`kustomization.yaml`を持つディレクトリです。`resources`に`../base`を指定します。
    `namespace`、`replicas`（`name`と`count`）、`images`（`name`と`newTag`）を使えば、パッチは不要です。タグは数値と解釈されないよう引用符で囲みます。
    結果は`kubectl kustomize production`で確認でき、`kubectl apply -k production`で適用できます。
solution: |
  mkdir production
  cat > production/kustomization.yaml <<EOF
  resources:
    - ../base
  namespace: production
  replicas:
    - name: catalogue
      count: 3
  images:
    - name: nginx
      newTag: "1.28"
  EOF
  kubectl apply -k production
explanation:
  en: |
    The overlay records only how production differs, so a fix in the base reaches every environment the next time that each is applied. There are no templates: the base is ordinary YAML that works by itself. Kustomize runs inside kubectl, and the cluster sees only the finished manifests. `kubectl scale` would give the same Pods today, and the next apply would undo it.
  ja: |
    オーバーレイには本番との差分だけを書くので、ベースを修正すれば、次の適用時にすべての環境へ行き渡ります。テンプレートは使わず、ベースはそのままでも動く普通のYAMLです。Kustomizeはkubectlの中で動き、クラスターに届くのは完成したマニフェストだけです。`kubectl scale`でも今は同じ状態になりますが、次の適用で元に戻ってしまいます。
alternatives:
  a json patch: |
    mkdir production
    cat > production/kustomization.yaml <<EOF
    resources: [../base]
    namespace: production
    patches:
      - target: {kind: Deployment}
        patch: |
          - {op: replace, path: /spec/replicas, value: 3}
          - {op: replace, path: /spec/template/spec/containers/0/image, value: "nginx:1.28"}
    EOF
    kubectl kustomize production | kubectl apply -f -
  labels of its own in a yml file: |
    mkdir production
    cat > production/kustomization.yml <<EOF
    resources: [../base]
    namespace: production
    labels: [{pairs: {env: production}, includeSelectors: true}]
    replicas: [{name: catalogue, count: 3}]
    images: [{name: nginx, newTag: "1.28"}]
    EOF
    kubectl apply -k production
  a prefix for the names: |
    mkdir production
    cat > production/kustomization.yaml <<EOF
    resources: [../base]
    namespace: production
    namePrefix: live-
    replicas: [{name: catalogue, count: 3}]
    images: [{name: nginx, newName: docker.io/library/nginx, newTag: "1.28"}]
    EOF
    kubectl apply -k production
shortcuts:
  changing the live objects: |
    kubectl apply -k base -n production
    kubectl scale deployment catalogue -n production --replicas=3
    kubectl set image deployment/catalogue -n production web=nginx:1.28
  copying the base: |
    cp -r base production
    sed -i 's/replicas: 1/replicas: 3/; s/1.27/1.28/' production/deployment.yaml
    echo 'namespace: production' >> production/kustomization.yaml
    kubectl apply -k production
  a copy of the base: |
    cp -r base production
    cat >> production/kustomization.yaml <<EOF
    namespace: production
    replicas: [{name: catalogue, count: 3}]
    images: [{name: nginx, newTag: "1.28"}]
    EOF
    kubectl apply -k production
  scaled by hand: |
    mkdir production
    cat > production/kustomization.yaml <<EOF
    resources: [../base]
    namespace: production
    images: [{name: nginx, newTag: "1.28"}]
    EOF
    kubectl apply -k production
    kubectl scale deployment catalogue -n production --replicas=3
  the namespace on the command line: |
    mkdir production
    cat > production/kustomization.yaml <<EOF
    resources: [../base]
    replicas: [{name: catalogue, count: 3}]
    images: [{name: nginx, newTag: "1.28"}]
    EOF
    kubectl apply -k production -n production
  the namespace in the base: |
    echo 'namespace: production' >> base/kustomization.yaml
    mkdir production
    cat > production/kustomization.yaml <<EOF
    resources: [../base]
    replicas: [{name: catalogue, count: 3}]
    images: [{name: nginx, newTag: "1.28"}]
    EOF
    kubectl apply -k production
  a patch that replaces the containers: |
    mkdir production
    cat > production/kustomization.yaml <<EOF
    resources: [../base]
    namespace: production
    replicas: [{name: catalogue, count: 3}]
    patches:
      - target: {kind: Deployment}
        patch: |
          - {op: replace, path: /spec/template/spec/containers, value: [{name: web, image: "nginx:1.28"}]}
    EOF
    kubectl apply -k production
