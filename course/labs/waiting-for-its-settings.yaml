type: repair
lesson: troubleshooting-pods
title: {en: Pulled but never started, ja: 取得済みなのに起動しない}
summary:
  en: The image is on the node, there are no restarts, and still nothing runs.
  ja: イメージはノードにあり、再起動もしていないのに、何も動きません。
task:
  en: |
    The choir's `newsletter` was moved to this cluster yesterday, together with its settings. Its Pod has been `0/1` ever since, with no restarts and no log.

    Get it running. The program needs `SMTP_HOST` and `SMTP_TOKEN`, with the values that were moved. Do not write those values into the Deployment.
  ja: |
    合唱団の`newsletter`は昨日、設定と一緒にこのクラスターへ移されました。それ以来Podは`0/1`のままで、再起動もログもありません。

    動くようにしてください。このプログラムには、移行済みの値が入った`SMTP_HOST`と`SMTP_TOKEN`が必要です。値をDeploymentに直接書いてはいけません。
files:
  newsletter.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: newsletter
      namespace: choir
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: newsletter
      template:
        metadata:
          labels:
            app: newsletter
        spec:
          containers:
            - name: app
              image: nginx:1.27
              env:
                - name: SMTP_HOST
                  valueFrom:
                    configMapKeyRef:
                      name: mail
                      key: smtp_host
                - name: SMTP_TOKEN
                  valueFrom:
                    secretKeyRef:
                      name: mail-login
                      key: token
setup: |
  kubectl create namespace choir
  kubectl create configmap mail -n choir --from-literal=smtp-host=post.choir.example
  kubectl create secret generic mail-login --from-literal=token=alto-1685
  kubectl apply -f newsletter.yaml
  sleep 20
goals:
  - goal:
      en: The Pod of `newsletter`, in the namespace `choir`, is ready.
      ja: Namespace `choir`で、`newsletter`のPodがReadyである。
    check:
      - run: kubectl delete pod -n choir $(pods-of deployment/newsletter -n choir) && sleep 250
      - run: pods-of deployment/newsletter -n choir ready | sort -u
        is: "True"
  - goal:
      en: Both variables have their values, and neither value is in the Deployment.
      ja: 2つの環境変数に値が入っていて、どちらの値もDeploymentには書かれていない。
    check:
      # The brackets show up a stray line break.
      - run: inside -n choir deployment/newsletter nginx sh -c 'echo "<$SMTP_HOST> <$SMTP_TOKEN>"'
        is: <post.choir.example> <alto-1685>
      - run: kubectl get deployment newsletter -n choir -o json
        lacks: [post.choir.example, alto-1685]
moments: [1200, 1297, 1436]
hints:
  en: |
    `kubectl describe pod -n choir` names the first thing that the kubelet could not find. There is a second.
    Compare each reference with what exists: `kubectl describe configmap mail -n choir` and `kubectl get secrets -A`.
    A Pod can use only the Secrets of its own namespace. Read the value with `-o jsonpath='{.data.token}'` and `base64 -d`, and create the Secret where it belongs.
  ja: |
    `kubectl describe pod -n choir`に、kubeletが最初に見つけられなかったものが表示されます。問題はもう1つあります。
    参照先と実物を見比べましょう。`kubectl describe configmap mail -n choir`と`kubectl get secrets -A`が役に立ちます。
    Podが使えるのは、同じNamespaceのSecretだけです。`-o jsonpath='{.data.token}'`と`base64 -d`で値を読み、正しい場所にSecretを作成します。
solution: |
  token=$(kubectl get secret mail-login -o jsonpath='{.data.token}' | base64 -d)
  kubectl create secret generic mail-login -n choir --from-literal=token="$token"
  kubectl delete secret mail-login
  sed -i 's/smtp_host/smtp-host/' newsletter.yaml
  kubectl apply -f newsletter.yaml
explanation:
  en: |
    `CreateContainerConfigError` means that the kubelet could not assemble the container's settings, so there is no container and no log. One reference had the wrong key, and the Secret had been created without `-n`, so it landed in `default`. The kubelet keeps trying, and starts the container once everything exists. `optional: true` would start it too, with the variables missing.
  ja: |
    `CreateContainerConfigError`は、kubeletがコンテナの設定を組み立てられなかったことを表します。コンテナがないので、ログもありません。1つ目は参照するキーの誤り、2つ目は`-n`を付け忘れてSecretが`default`に作られていたことでした。kubeletは再試行を続け、すべてがそろえばコンテナを起動します。`optional: true`でも起動はしますが、環境変数は設定されません。
alternatives:
  a helper container in first place: |
    token=$(kubectl get secret mail-login -o jsonpath='{.data.token}' | base64 -d)
    kubectl create secret generic mail-login -n choir --from-literal=token="$token"
    kubectl delete secret mail-login
    sed -i 's/smtp_host/smtp-host/' newsletter.yaml
    kubectl apply -f newsletter.yaml
    kubectl patch deployment newsletter -n choir --type=json -p '
      - op: add
        path: /spec/template/spec/containers/0
        value: {name: helper, image: busybox:1.36, command: [sleep, "600"]}'
  the config map made to fit: |
    kubectl create secret generic mail-login -n choir --from-literal=token=alto-1685
    kubectl patch configmap mail -n choir -p 'data: {smtp_host: post.choir.example}'
  one secret for both: |
    kubectl create secret generic smtp -n choir --from-literal=SMTP_HOST=post.choir.example --from-literal=SMTP_TOKEN=alto-1685
    sed -i '/env:/,$d' newsletter.yaml
    echo '          envFrom: [{secretRef: {name: smtp}}]' >> newsletter.yaml
    kubectl apply -f newsletter.yaml
  the secret copied: |
    kubectl get secret mail-login -o yaml | sed 's/namespace: default/namespace: choir/' | kubectl create -f -
    kubectl patch deployment newsletter -n choir --type=json -p '[{"op": "replace", "path": "/spec/template/spec/containers/0/env/0/valueFrom/configMapKeyRef/key", "value": "smtp-host"}]'
shortcuts:
  the secret deleted once it has started: |
    token=$(kubectl get secret mail-login -o jsonpath='{.data.token}' | base64 -d)
    kubectl create secret generic mail-login -n choir --from-literal=token="$token"
    kubectl delete secret mail-login
    sed -i 's/smtp_host/smtp-host/' newsletter.yaml
    kubectl apply -f newsletter.yaml
    kubectl delete secret mail-login -n choir
  making both optional: |
    sed 's/^\( *\)key: .*/&\n\1optional: true/' newsletter.yaml | kubectl apply -f -
  pasting the values: |
    kubectl set env deployment/newsletter -n choir SMTP_HOST=post.choir.example SMTP_TOKEN=alto-1685
  optional settings: |
    sed 's/key: .*/&\n                  optional: true/' newsletter.yaml | kubectl apply -f -
  the host typed in: |
    kubectl create secret generic mail-login -n choir --from-literal=token=alto-1685
    kubectl set env deployment/newsletter -n choir SMTP_HOST=post.choir.example
  the token encoded twice: |
    kubectl create secret generic mail-login -n choir --from-literal=token=$(kubectl get secret mail-login -o jsonpath='{.data.token}')
    sed s/smtp_host/smtp-host/ newsletter.yaml | kubectl apply -f -
  moved to where the secret is: |
    kubectl create configmap mail --from-literal=smtp_host=post.choir.example
    sed /namespace/d newsletter.yaml | kubectl apply -f -
