type: build
lesson: configmaps-and-secrets
title: {en: A menu and a key, ja: メニューとAPIキー}
summary:
  en: Hand a container a file that can change and a value that must stay private.
  ja: 書き換わるファイルと、秘密にすべき値をコンテナに渡します。
task:
  en: |
    The Deployment `cafe` runs plain nginx. It needs two things from outside its image.

    - **The menu.** Store the file `index.html` in a ConfigMap `menu`, under the key `index.html`, and serve it from `/usr/share/nginx/html`. When the ConfigMap changes, the page must follow without a restart.
    - **The payment key**, `demo-7f3a`. Store it in a Secret `payments`, under the key `api-key`. The container reads it from the variable `PAYMENT_KEY`. The value must not appear in the Deployment.
  ja: |
    Deployment `cafe`では素のnginxが動いています。イメージの外から、次の2つを渡してください。

    - **メニュー。** ファイル`index.html`をConfigMap `menu`のキー`index.html`に保存し、`/usr/share/nginx/html`から配信します。ConfigMapを変更したら、再起動なしでページにも反映されるようにします。
    - **決済用のキー**`demo-7f3a`。Secret `payments`のキー`api-key`に保存し、コンテナには環境変数`PAYMENT_KEY`として渡します。値をDeploymentに書いてはいけません。
files:
  index.html: |
    <h1>Today: pumpkin soup</h1>
  cafe.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: cafe
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: cafe
      template:
        metadata:
          labels:
            app: cafe
        spec:
          containers:
            - name: web
              image: nginx:1.27
setup: |
  kubectl apply -f cafe.yaml
  sleep 10
goals:
  - goal:
      en: The café serves the menu, and follows a change to the ConfigMap without a restart.
      ja: メニューが配信され、ConfigMapの変更も再起動なしで反映される。
    check:
      - run: kubectl delete pod $(pods-of deployment/cafe) && sleep 300
      - run: visitor curl -s -m 2 $(pods-of deployment/cafe ip)
        shows: pumpkin soup
      - run: |
          kubectl patch configmap menu -p 'data: {index.html: onion tart}' && sleep 300
      - run: visitor curl -s -m 2 $(pods-of deployment/cafe ip)
        shows: onion tart
      - run: pods-of deployment/cafe restarts=nginx | sort -u
        is: "0"
  - goal:
      en: "`PAYMENT_KEY` holds the key, which comes from the Secret and appears nowhere in the Deployment."
      ja: "`PAYMENT_KEY`にSecretから取得したキーが入っていて、その値はDeploymentのどこにも書かれていない。"
    check:
      # The brackets show up a stray line break.
      - run: inside deployment/cafe nginx sh -c 'echo "<$PAYMENT_KEY>"'
        is: <demo-7f3a>
      - run: kubectl get deployment cafe -o json
        lacks: demo-7f3a
      # A Secret that is immutable can only be made again.
      - run: kubectl get secret payments -o json | jq '.data["api-key"] = ("rotated" | @base64)' | kubectl replace --force -f -
      - run: kubectl delete pod $(pods-of deployment/cafe) && sleep 300
      - run: inside deployment/cafe nginx printenv PAYMENT_KEY
        is: rotated
moments: [1200, 1297, 1436]
hints:
  en: |
    `kubectl create configmap` takes `--from-file`, and `kubectl create secret generic` takes `--from-literal`.
    Mount the ConfigMap as a volume over the whole folder. A `subPath` mount is never updated.
    An entry under `env` can have `valueFrom.secretKeyRef`, with a `name` and a `key`.
  ja: |
    `kubectl create configmap`には`--from-file`、`kubectl create secret generic`には`--from-literal`が使えます。
    ConfigMapはボリュームとして、ディレクトリごとマウントします。`subPath`でマウントすると更新されません。
    `env`の項目には、`name`と`key`を持つ`valueFrom.secretKeyRef`を指定できます。
solution: |
  kubectl create configmap menu --from-file=index.html
  kubectl create secret generic payments --from-literal=api-key=demo-7f3a
  cat > cafe.yaml <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cafe
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cafe
    template:
      metadata:
        labels:
          app: cafe
      spec:
        containers:
          - name: web
            image: nginx:1.27
            env:
              - name: PAYMENT_KEY
                valueFrom:
                  secretKeyRef:
                    name: payments
                    key: api-key
            volumeMounts:
              - name: menu
                mountPath: /usr/share/nginx/html
        volumes:
          - name: menu
            configMap:
              name: menu
  EOF
  kubectl apply -f cafe.yaml
explanation:
  en: |
    The kubelet keeps a mounted ConfigMap up to date, after a short delay, so tomorrow's menu needs no rollout. A variable is read once, when the container starts, so a new key needs `kubectl rollout restart`. The Secret is only base64-encoded. Its use is that you can let people read the Deployment without letting them read the key.
  ja: |
    マウントしたConfigMapは、少し遅れてkubeletが更新するため、明日のメニューにロールアウトは要りません。一方、環境変数はコンテナの起動時に一度だけ読まれるので、キーを変えたら`kubectl rollout restart`が必要です。Secretはbase64でエンコードされているだけですが、Deploymentは読めてもキーは読めない、という権限の分け方ができるようになります。
alternatives:
  a helper container in first place: |
    kubectl create configmap menu --from-file=index.html
    kubectl create secret generic payments --from-literal=api-key=demo-7f3a
    cat > cafe.yaml <<EOF
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: cafe
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: cafe
      template:
        metadata:
          labels:
            app: cafe
        spec:
          containers:
            - name: web
              image: nginx:1.27
              env:
                - name: PAYMENT_KEY
                  valueFrom:
                    secretKeyRef:
                      name: payments
                      key: api-key
              volumeMounts:
                - name: menu
                  mountPath: /usr/share/nginx/html
          volumes:
            - name: menu
              configMap:
                name: menu
    EOF
    kubectl apply -f cafe.yaml
    kubectl patch deployment cafe --type=json -p '
      - op: add
        path: /spec/template/spec/containers/0
        value: {name: helper, image: busybox:1.36, command: [sleep, "600"]}'
  a projected volume: |
    kubectl create configmap menu --from-file=index.html
    kubectl create secret generic payments --from-literal=api-key=demo-7f3a
    cat >> cafe.yaml <<EOF
              env: [{name: PAYMENT_KEY, valueFrom: {secretKeyRef: {name: payments, key: api-key}}}]
              volumeMounts: [{name: site, mountPath: /usr/share/nginx/html}]
          volumes: [{name: site, projected: {sources: [{configMap: {name: menu}}]}}]
    EOF
    kubectl apply -f cafe.yaml
  mounted one folder up: |
    kubectl create configmap menu --from-file=index.html
    kubectl create secret generic payments --from-literal=api-key=demo-7f3a
    cat >> cafe.yaml <<EOF
              env: [{name: PAYMENT_KEY, valueFrom: {secretKeyRef: {name: payments, key: api-key}}}]
              volumeMounts: [{name: site, mountPath: /usr/share/nginx}]
          volumes: [{name: site, configMap: {name: menu, items: [{key: index.html, path: html/index.html}]}}]
    EOF
    sed 's/replicas: 1/replicas: 2/' cafe.yaml | kubectl apply -f -
  an immutable secret: |
    kubectl create configmap menu --from-file=index.html
    kubectl create secret generic payments --from-literal=api-key=demo-7f3a
    kubectl patch secret payments -p 'immutable: true'
    cat >> cafe.yaml <<EOF
              env: [{name: PAYMENT_KEY, valueFrom: {secretKeyRef: {name: payments, key: api-key}}}]
              volumeMounts: [{name: menu, mountPath: /usr/share/nginx/html, readOnly: true}]
          volumes: [{name: menu, configMap: {name: menu}}]
    EOF
    kubectl apply -f cafe.yaml
shortcuts:
  a line break after the key: |
    kubectl create configmap menu --from-file=index.html
    kubectl create secret generic payments --from-literal=api-key=demo-7f3a
    cat > cafe.yaml <<EOF
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: cafe
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: cafe
      template:
        metadata:
          labels:
            app: cafe
        spec:
          containers:
            - name: web
              image: nginx:1.27
              env:
                - name: PAYMENT_KEY
                  valueFrom:
                    secretKeyRef:
                      name: payments
                      key: api-key
              volumeMounts:
                - name: menu
                  mountPath: /usr/share/nginx/html
          volumes:
            - name: menu
              configMap:
                name: menu
    EOF
    kubectl apply -f cafe.yaml
    kubectl patch secret payments -p "data: {api-key: $(echo demo-7f3a | base64)}"
    kubectl rollout restart deployment cafe
  pasting the key into the Deployment: |
    kubectl create configmap menu --from-file=index.html
    kubectl create secret generic payments --from-literal=api-key=demo-7f3a
    kubectl patch deployment cafe -p '{"spec": {"template": {"spec": {"volumes": [{"name": "menu", "configMap": {"name": "menu"}}], "containers": [{"name": "web", "volumeMounts": [{"name": "menu", "mountPath": "/usr/share/nginx/html"}]}]}}}}'
    kubectl set env deployment/cafe PAYMENT_KEY=demo-7f3a
  a sub path: |
    kubectl create configmap menu --from-file=index.html
    kubectl create secret generic payments --from-literal=api-key=demo-7f3a
    cat >> cafe.yaml <<EOF
              env: [{name: PAYMENT_KEY, valueFrom: {secretKeyRef: {name: payments, key: api-key}}}]
              volumeMounts: [{name: menu, mountPath: /usr/share/nginx/html/index.html, subPath: index.html}]
          volumes: [{name: menu, configMap: {name: menu}}]
    EOF
    kubectl apply -f cafe.yaml
  another key in the secret: |
    kubectl create configmap menu --from-file=index.html
    kubectl create secret generic payments --from-literal=PAYMENT_KEY=demo-7f3a
    cat >> cafe.yaml <<EOF
              envFrom: [{secretRef: {name: payments}}]
              volumeMounts: [{name: menu, mountPath: /usr/share/nginx/html}]
          volumes: [{name: menu, configMap: {name: menu}}]
    EOF
    kubectl apply -f cafe.yaml
  the key in an annotation too: |
    kubectl create configmap menu --from-file=index.html
    kubectl create secret generic payments --from-literal=api-key=demo-7f3a
    cat >> cafe.yaml <<EOF
              env: [{name: PAYMENT_KEY, valueFrom: {secretKeyRef: {name: payments, key: api-key}}}]
              volumeMounts: [{name: menu, mountPath: /usr/share/nginx/html}]
          volumes: [{name: menu, configMap: {name: menu}}]
    EOF
    kubectl apply -f cafe.yaml
    kubectl annotate deployment cafe kubernetes.io/change-cause='Use the key demo-7f3a'
  the menu copied at the start: |
    kubectl create configmap menu --from-file=index.html
    kubectl create secret generic payments --from-literal=api-key=demo-7f3a
    cat >> cafe.yaml <<EOF
              env: [{name: PAYMENT_KEY, valueFrom: {secretKeyRef: {name: payments, key: api-key}}}]
              command: [sh, -c, "cp /menu/index.html /usr/share/nginx/html; exec nginx -g 'daemon off;'"]
              volumeMounts: [{name: menu, mountPath: /menu}]
          volumes: [{name: menu, configMap: {name: menu}}]
    EOF
    kubectl apply -f cafe.yaml
