type: build
lesson: multi-container-pods
title: {en: Fetch first and serve later, ja: 取得してから配信する}
summary:
  en: Have one container prepare the page that another one serves.
  ja: あるコンテナが用意したページを、別のコンテナから配信します。
task:
  en: |
    A station's departure board should show the timetable that head office publishes at `http://timetable`. For now, the Deployment `board` in `board.yaml` shows nginx's welcome page.

    Make each Pod of `board` download the timetable **before nginx starts**, and serve it as `/usr/share/nginx/html/index.html`. While the timetable cannot be fetched, a new Pod must not start nginx at all. The image `busybox:1.36` has `wget`.
  ja: |
    駅の発車案内板には、本社が`http://timetable`で公開している時刻表を表示する予定です。今のところ、`board.yaml`のDeployment `board`はnginxの初期ページを表示しています。

    `board`の各Podが、**nginxの起動前に**時刻表をダウンロードし、`/usr/share/nginx/html/index.html`として配信するようにしてください。時刻表を取得できない間は、新しいPodでnginxを起動してはいけません。`wget`はイメージ`busybox:1.36`に入っています。
files:
  board.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: board
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: board
      template:
        metadata:
          labels:
            app: board
        spec:
          containers:
            - name: web
              image: nginx:1.27
setup: |
  kubectl create deployment timetable --image=hashicorp/http-echo:1.0 -- /http-echo -text='08:15 Harbour'
  kubectl expose deployment timetable --port=80 --target-port=5678
  kubectl apply -f board.yaml
  sleep 10
goals:
  - goal:
      en: A new Pod of `board` serves the timetable as it is at that moment.
      ja: "`board`の新しいPodが、その時点の時刻表を配信する。"
    check:
      - run: kubectl patch deployment timetable -p '{"spec":{"template":{"spec":{"containers":[{"name":"http-echo","command":["/http-echo","-text=09:40 Airport"]}]}}}}' && sleep 60
      - run: kubectl delete pod $(pods-of deployment/board) && sleep 300
      - run: visitor curl -s -m 2 $(pods-of deployment/board ip)
        shows: 09:40 Airport
  - goal:
      en: While the timetable is down, a new Pod does not start nginx.
      ja: 時刻表が停止している間は、新しいPodでnginxが起動しない。
    check:
      - run: kubectl scale deployment timetable --replicas=0 && sleep 60
      - run: kubectl scale deployment board --replicas=1 && kubectl delete pod $(pods-of deployment/board) && sleep 600
      - run: pods-of deployment/board node
        lacks: None
      - run: for previous in false true; do kubectl logs deployment/board --all-containers --ignore-errors --previous=$previous; done; true
        lacks: start worker processes
moments: [1200, 1297, 1436]
hints:
  en: |
    One kind of container must finish successfully before the others may start.
    Containers do not share files unless they mount the same volume. An `emptyDir` will do.
    Under `initContainers`, run `wget -O /page/index.html http://timetable` with the volume at `/page`. Mount it in nginx at `/usr/share/nginx/html`.
  ja: |
    正常に終了するまで、ほかのコンテナを起動させない種類のコンテナがあります。
    コンテナ間でファイルを共有するには、同じボリュームをマウントします。`emptyDir`で十分です。
    `initContainers`でボリュームを`/page`にマウントし、`wget -O /page/index.html http://timetable`を実行します。nginx側では`/usr/share/nginx/html`にマウントします。
solution: |
  cat > board.yaml <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: board
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: board
    template:
      metadata:
        labels:
          app: board
      spec:
        initContainers:
          - name: fetch
            image: busybox:1.36
            command: [wget, -O, /page/index.html, 'http://timetable']
            volumeMounts:
              - name: page
                mountPath: /page
        containers:
          - name: web
            image: nginx:1.27
            volumeMounts:
              - name: page
                mountPath: /usr/share/nginx/html
        volumes:
          - name: page
            emptyDir: {}
  EOF
  kubectl apply -f board.yaml
explanation:
  en: |
    The kubelet retries an init container until it succeeds, and only then starts the app, so nginx never sees an empty folder. The `emptyDir` outlives the init container because it belongs to the Pod. The page is fetched once for each Pod; to keep it fresh you would add a sidecar that fetches it in a loop.
  ja: |
    kubeletはInitコンテナを成功するまで再試行し、そのあとでアプリを起動します。そのためnginxが空のディレクトリを配信することはありません。`emptyDir`はPodに属するので、Initコンテナの終了後も残ります。取得はPodごとに1回だけです。常に最新に保ちたい場合は、繰り返し取得するサイドカーを追加します。
alternatives:
  an init container that keeps trying: |
    cat >> board.yaml <<EOF
              volumeMounts: [{name: site, mountPath: /usr/share/nginx/html}]
          initContainers:
            - name: fetch
              image: busybox:1.36
              command: [sh, -c, "until wget -O /site/index.html http://timetable; do sleep 5; done"]
              volumeMounts: [{name: site, mountPath: /site}]
          volumes: [{name: site, emptyDir: {}}]
    EOF
    kubectl apply -f board.yaml
  a download in the command: |
    cat >> board.yaml <<EOF
              command:
                - sh
                - -c
                - curl -fo /usr/share/nginx/html/index.html http://timetable && exec nginx -g 'daemon off;'
    EOF
    kubectl apply -f board.yaml
  two steps: |
    cat >> board.yaml <<EOF
              volumeMounts: [{name: site, mountPath: /usr/share/nginx/html}]
          initContainers:
            - name: fetch
              image: busybox:1.36
              command: [sh, -c, "wget -O /tmp/page http://timetable.default.svc.cluster.local && mv /tmp/page /site/index.html"]
              volumeMounts: [{name: site, mountPath: /site}]
          volumes: [{name: site, emptyDir: {}}]
    EOF
    kubectl apply -f board.yaml
shortcuts:
  downloading into the running container: |
    kubectl exec deployment/board -- curl -s -o /usr/share/nginx/html/index.html http://timetable
  a failure ignored: |
    cat >> board.yaml <<EOF
              volumeMounts: [{name: site, mountPath: /usr/share/nginx/html}]
          initContainers:
            - name: fetch
              image: busybox:1.36
              command: [sh, -c, "wget -O /site/index.html http://timetable || true"]
              volumeMounts: [{name: site, mountPath: /site}]
          volumes: [{name: site, emptyDir: {}}]
    EOF
    kubectl apply -f board.yaml
  the timetable typed in: |
    cat >> board.yaml <<EOF
              volumeMounts: [{name: site, mountPath: /usr/share/nginx/html}]
          initContainers:
            - name: fetch
              image: busybox:1.36
              command: [sh, -c, "echo 08:15 Harbour > /site/index.html"]
              volumeMounts: [{name: site, mountPath: /site}]
          volumes: [{name: site, emptyDir: {}}]
    EOF
    kubectl apply -f board.yaml
  a sidecar: |
    cat >> board.yaml <<EOF
              volumeMounts: [{name: site, mountPath: /usr/share/nginx/html}]
            - name: fetch
              image: busybox:1.36
              command: [sh, -c, "wget -O /site/index.html http://timetable && sleep infinity"]
              volumeMounts: [{name: site, mountPath: /site}]
          volumes: [{name: site, emptyDir: {}}]
    EOF
    kubectl apply -f board.yaml
  a hook after the start: |
    cat >> board.yaml <<EOF
              lifecycle:
                postStart: {exec: {command: [curl, -fo, /usr/share/nginx/html/index.html, "http://timetable"]}}
    EOF
    kubectl apply -f board.yaml
  an init container with no volume: |
    cat >> board.yaml <<EOF
          initContainers: [{name: fetch, image: "busybox:1.36", command: [wget, "http://timetable"]}]
    EOF
    kubectl apply -f board.yaml
  a few tries and then on: |
    cat >> board.yaml <<EOF
              volumeMounts: [{name: site, mountPath: /usr/share/nginx/html}]
          initContainers:
            - name: fetch
              image: busybox:1.36
              command: [sh, -c, "for n in 1 2 3; do wget -O /site/index.html http://timetable && break; sleep 20; done"]
              volumeMounts: [{name: site, mountPath: /site}]
          volumes: [{name: site, emptyDir: {}}]
    EOF
    kubectl apply -f board.yaml
