type: build
lesson: namespaces
title: {en: A second copy for staging, ja: ステージング用にもう1つ}
summary:
  en: Run the same application twice, under the same names, without a clash.
  ja: 同じアプリケーションを、同じ名前のまま衝突させずに2つ動かします。
task:
  en: |
    The recipe site runs in the namespace `production`, from `recipes.yaml`. The editors want to try a newer web server before the readers get it.

    Run a second copy in a new namespace, `staging`. Its Deployment and Service must also be named `recipes`, and its image must be `nginx:1.28`. Production stays on `nginx:1.27`.
  ja: |
    レシピサイトは、`recipes.yaml`をもとにNamespace `production`で動いています。編集部は、新しいWebサーバーを読者に公開する前に試したいと考えています。

    新しいNamespace `staging`に、もう1つ同じものを用意してください。DeploymentとServiceの名前は同じ`recipes`、イメージは`nginx:1.28`とします。本番は`nginx:1.27`のままにします。
files:
  recipes.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: recipes
      namespace: production
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: recipes
      template:
        metadata:
          labels:
            app: recipes
        spec:
          containers:
            - name: web
              image: nginx:1.27
    ---
    apiVersion: v1
    kind: Service
    metadata:
      name: recipes
      namespace: production
    spec:
      selector:
        app: recipes
      ports:
        - port: 80
setup: |
  kubectl create namespace production
  kubectl apply -f recipes.yaml
  sleep 10
goals:
  - goal:
      en: "`http://recipes.staging` is answered by the Deployment `recipes`, with `nginx:1.28`."
      ja: "`http://recipes.staging`に、`nginx:1.28`のDeployment `recipes`が応答する。"
    check:
      - run: pods-of service/recipes -n staging owner runs=nginx:1.28 | sort -u
        is: deployment/recipes True
      - run: visitor curl -sf -m 2 http://recipes.staging
  - goal:
      en: "`http://recipes.production` is still answered by nginx 1.27."
      ja: "`http://recipes.production`には引き続きnginx 1.27が応答する。"
    check:
      - run: |
          kubectl patch deployment recipes -n production -p 'spec: {paused: false}'
      - run: pods-of deployment/recipes -n production runs=nginx:1.27 | sort -u
        is: "True"
      - run: visitor curl -sI -m 2 http://recipes.production
        shows: nginx/1.27
moments: [1200, 1297, 1436]
hints:
  en: |
    A namespace must exist before anything can be put in it.
    `recipes.yaml` names its namespace twice, and `-n` cannot override that. Copy the file and change the copy.
  ja: |
    オブジェクトを作る前に、入れ先のNamespaceが必要です。
    `recipes.yaml`には2か所にNamespaceが書かれていて、`-n`では上書きできません。ファイルをコピーして書き換えましょう。
solution: |
  kubectl create namespace staging
  sed 's/namespace: production/namespace: staging/; s/nginx:1.27/nginx:1.28/' recipes.yaml > staging.yaml
  kubectl apply -f staging.yaml
explanation:
  en: |
    A name has to be unique only among objects of its kind in its namespace. Both Services select `app=recipes`, yet neither finds the other's Pods, because a Service looks only in its own namespace. Traffic is another matter: any Pod can reach both copies, since a namespace is no network boundary.
  ja: |
    名前は、同じNamespaceの同じ種類の中で一意であれば十分です。2つのServiceはどちらも`app=recipes`を選択しますが、探すのは自分のNamespaceの中だけなので、相手のPodが混ざることはありません。ただし通信は別です。Namespaceはネットワークの境界ではないため、どのPodからも両方に接続できます。
alternatives:
  commands alone: |
    kubectl create namespace staging
    kubectl create deployment recipes -n staging --image=docker.io/library/nginx:1.28 --replicas=2
    kubectl expose deployment recipes -n staging --port=80
  an overlay: |
    kubectl create namespace staging
    cat > kustomization.yaml <<EOF
    resources: [recipes.yaml]
    namespace: staging
    images: [{name: nginx, newTag: "1.28"}]
    EOF
    kubectl apply -k .
  a copy updated afterwards: |
    kubectl create namespace staging
    sed /namespace/d recipes.yaml | kubectl apply -n staging -f -
    kubectl set image deployment/recipes -n staging web=nginx:1.28
shortcuts:
  production changed behind a pause: |
    kubectl create namespace staging
    sed 's/namespace: production/namespace: staging/; s/nginx:1.27/nginx:1.28/' recipes.yaml > staging.yaml
    kubectl apply -f staging.yaml
    kubectl rollout pause deployment recipes -n production
    kubectl set image deployment/recipes web=nginx:1.28 -n production
  changing the image but not the namespace: |
    kubectl create namespace staging
    sed 's/nginx:1.27/nginx:1.28/' recipes.yaml | kubectl apply -f -
  the same version: |
    kubectl create namespace staging
    sed s/production/staging/ recipes.yaml | kubectl apply -f -
  production updated too: |
    kubectl create namespace staging
    sed -i s/1.27/1.28/ recipes.yaml
    kubectl apply -f recipes.yaml
    sed s/production/staging/ recipes.yaml | kubectl apply -f -
  a bare pod: |
    kubectl create namespace staging
    kubectl run recipes -n staging --image=nginx:1.28 --port=80 --expose
  another name for the deployment: |
    kubectl create namespace staging
    kubectl create deployment recipes-staging -n staging --image=nginx:1.28
    kubectl expose deployment recipes-staging -n staging --name=recipes --port=80
  production moved: |
    kubectl create namespace staging
    kubectl delete -f recipes.yaml
    sed 's/production/staging/; s/1.27/1.28/' recipes.yaml | kubectl apply -f -
