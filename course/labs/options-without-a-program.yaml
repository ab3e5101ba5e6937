type: repair
lesson: images-and-registries
title: {en: It worked with docker run, ja: docker runでは動いたのに}
summary:
  en: The image is pulled, but its container never starts, and leaves no log.
  ja: イメージは取得できるのにコンテナが起動せず、ログも残りません。
task:
  en: |
    The swimming pool is closed for repairs, and a tiny server is to say so. On a laptop, this worked:

    `docker run hashicorp/http-echo:1.0 -listen=:8080 -text="Closed until Monday"`

    The same thing, written as `notice.yaml`, never starts. Make `http://notice` give that message, from the same image. You can fetch it from the Pod `client`.
  ja: |
    プールが改修工事で休館するため、小さなサーバーでお知らせを出すことになりました。手元のPCでは、次のコマンドで動きました。

    `docker run hashicorp/http-echo:1.0 -listen=:8080 -text="Closed until Monday"`

    ところが、同じ内容のつもりで書いた`notice.yaml`は起動しません。同じイメージを使い、`http://notice`がこのメッセージを返すようにしてください。確認にはPod `client`を使えます。
files:
  notice.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: notice
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: notice
      template:
        metadata:
          labels:
            app: notice
        spec:
          containers:
            - name: echo
              image: hashicorp/http-echo:1.0
              command: ['-listen=:8080', "-text=Closed until Monday"]
    ---
    apiVersion: v1
    kind: Service
    metadata:
      name: notice
    spec:
      selector:
        app: notice
      ports:
        - port: 80
          targetPort: 8080
setup: |
  kubectl apply -f notice.yaml
  kubectl run client --image=busybox:1.36 -- sleep infinity
  sleep 30
goals:
  - goal:
      en: A Pod of `notice` is ready, and runs the same image.
      ja: "`notice`のPodが、同じイメージのままReadyになっている。"
    check:
      - run: pods-of deployment/notice ready runs=hashicorp/http-echo:1.0 | sort -u
        is: True True
  - goal:
      en: "`http://notice` says just that: Closed until Monday."
      ja: "`http://notice`が「Closed until Monday」とだけ返す。"
    check:
      - run: pods-of service/notice runs=hashicorp/http-echo:1.0 | sort -u
        is: "True"
      - run: visitor sh -c 'for n in $(seq 20); do curl -s -m 2 http://notice; done' | uniq -c
        is: 20 Closed until Monday
moments: [1200, 1297, 1436]
hints:
  en: |
    A container that never started has no log. Read its last state in `kubectl describe pod -l app=notice`: what was the runtime asked to execute?
    The words after the image in `docker run` replace the image's `CMD` and leave its `ENTRYPOINT`. Which field of a container does that?
  ja: |
    起動していないコンテナにはログがありません。`kubectl describe pod -l app=notice`で直前の状態を読みましょう。ランタイムは何を実行しようとしたのでしょうか。
    `docker run`でイメージ名のあとに書いた内容は`CMD`を置き換え、`ENTRYPOINT`はそのまま残ります。コンテナのフィールドでこれに当たるのはどれでしょうか。
solution: |
  sed -i 's/command:/args:/' notice.yaml
  kubectl apply -f notice.yaml
explanation:
  en: |
    Despite its name, `command` does not stand for Docker's `CMD`: it replaces the `ENTRYPOINT`. So the runtime looked for a program called `-listen=:8080`. `args` replaces `CMD`, and is handed to the image's own entrypoint, `/http-echo`. Putting that program first in `command` works too, but ties the manifest to where the image keeps it.
  ja: |
    名前に反して、`command`が置き換えるのはDockerの`CMD`ではなく`ENTRYPOINT`です。そのためランタイムは`-listen=:8080`という名前のプログラムを探していました。`CMD`を置き換えるのは`args`で、イメージ本来のエントリーポイント`/http-echo`に引数として渡されます。`command`の先頭にそのプログラムを書いても動きますが、マニフェストがイメージ内のパスに依存してしまいます。
alternatives:
  the program named: |
    sed 's#command: \[#command: [/http-echo, #' notice.yaml | kubectl apply -f -
  the default port and two replicas: |
    sed "s/command: \['-listen=:8080', /args: [/; s/8080/5678/; s/replicas: 1/replicas: 2/" notice.yaml | kubectl apply -f -
  flags and values apart: |
    sed 's/command: .*/args: [-listen, ":8080", -text, Closed until Monday]/' notice.yaml | kubectl apply -f -
shortcuts:
  deleting the command: |
    sed '/command:/d' notice.yaml | kubectl apply -f -
  another image: |
    kubectl create configmap page --from-literal=index.html='Closed until Monday'
    kubectl patch deployment notice -p '
      spec:
        template:
          spec:
            volumes: [{name: page, configMap: {name: page}}]
            containers:
              - name: echo
                image: nginxinc/nginx-unprivileged:1.27
                command: null
                volumeMounts: [{name: page, mountPath: /usr/share/nginx/html}]'
  the wrong port: |
    sed "s/command: \['-listen=:8080', /args: [/" notice.yaml | kubectl apply -f -
  half of the message: |
    sed 's/command:/args:/; s/ until Monday//' notice.yaml | kubectl apply -f -
  quotes in the message: |
    sed "s/command:/args:/; s/\"-text=Closed until Monday\"/'-text=\"Closed until Monday\"'/" notice.yaml | kubectl apply -f -
  another deployment behind the service: |
    kubectl create deployment other --image=hashicorp/http-echo:1.0 -- /http-echo -listen=:8080 -text='Closed until Monday'
    kubectl set selector service notice app=other
