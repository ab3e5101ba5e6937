type: repair
lesson: inspecting-workloads
title: {en: Stuck halfway, ja: 途中で止まったロールアウト}
summary:
  en: The release went out a quarter of an hour ago, and users still see the old version.
  ja: リリースから15分たっても、ユーザーには古いバージョンが見えています。
task:
  en: |
    The language school's `timetable` was updated to `nginx:1.28`, from `timetable.yaml`. The site is up, but it is still the old version, and `kubectl rollout status deployment timetable` reports a failure.

    Finish the release. A Pod that cannot serve its page must still be kept away from users.
  ja: |
    語学学校の`timetable`を、`timetable.yaml`で`nginx:1.28`に更新しました。サイトは動いていますが古いバージョンのままで、`kubectl rollout status deployment timetable`は失敗を報告します。

    リリースを完了させてください。ページを返せないPodにユーザーの通信が届かない仕組みは、そのまま残す必要があります。
files:
  timetable.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: timetable
    spec:
      replicas: 3
      selector:
        matchLabels:
          app: timetable
      template:
        metadata:
          labels:
            app: timetable
        spec:
          containers:
            - name: web
              image: nginx:1.28
              readinessProbe:
                httpGet:
                  path: /healthz
                  port: 8080
    ---
    apiVersion: v1
    kind: Service
    metadata:
      name: timetable
    spec:
      selector:
        app: timetable
      ports:
        - port: 80
setup: |
  sed 's/1.28/1.27/; s#/healthz#/#; s/8080/80/' timetable.yaml | kubectl apply -f -
  kubectl rollout status deployment timetable
  kubectl apply -f timetable.yaml
  sleep 900
goals:
  - goal:
      en: The rollout is complete, with three Pods of `nginx:1.28`.
      ja: ロールアウトが完了し、`nginx:1.28`のPodが3つ動いている。
    check:
      - run: pods-of deployment/timetable ready runs=nginx:1.28 | uniq -c
        is: 3 True True
      - run: visitor curl -sf -m 2 http://timetable
  - goal:
      en: A Pod that loses its page, or starts without it, gets no requests from the Service.
      ja: ページを返せなくなったPodにも、最初から返せないPodにも、Serviceはリクエストを送らない。
    check:
      - run: inside service/timetable nginx rm /usr/share/nginx/html/index.html && sleep 300
      - run: visitor sh -c 'for n in $(seq 40); do curl -sf -m 2 http://timetable || exit; done'
      # Now every new Pod starts without its page.
      - run: |
          kubectl get deployment timetable -o json |
            jq '.spec.paused = false | .spec.strategy = {type: "Recreate"} |
              (.spec.template.spec.containers[] | select(.image | contains("nginx"))).command =
              ["sh", "-c", "rm /usr/share/nginx/html/index.html; exec nginx -g \"daemon off;\""]' |
            kubectl replace -f -
      - run: pods-of service/timetable; true
        throughout: 180
        lacks: timetable-
moments: [1200, 1297, 1436]
hints:
  en: |
    `kubectl get replicasets` and `kubectl get pods` show which Pod the rollout is waiting for. Describe it.
    `kubectl rollout history deployment timetable --revision=1` shows the template that worked. The image is not all that changed.
    nginx listens on port 80, and has a page at `/` only.
  ja: |
    ロールアウトがどのPodを待っているかは、`kubectl get replicasets`と`kubectl get pods`でわかります。そのPodをdescribeしましょう。
    `kubectl rollout history deployment timetable --revision=1`で、動いていたころのテンプレートを確認できます。変わったのはイメージだけではありません。
    nginxが待ち受けるのは80番で、ページがあるのは`/`だけです。
solution: |
  sed -i 's#path: /healthz#path: /#; s/port: 8080/port: 80/' timetable.yaml
  kubectl apply -f timetable.yaml
  kubectl rollout status deployment timetable
explanation:
  en: |
    The release also changed the readiness probe, to a port where nothing listens and a path that gives 404. The new Pod never became ready, so the Deployment removed no old one: the rolling update did its job, and kept the site up. After ten minutes it reported `ProgressDeadlineExceeded`, and that is all that it does. It never rolls back by itself. `kubectl rollout undo` is the quick way out when you cannot find the fault, but delivers nothing.
  ja: |
    今回のリリースではReadiness Probeも変更され、何も待ち受けていないポートと、404を返すパスを指していました。新しいPodがReadyにならないため、Deploymentは古いPodを1つも減らしませんでした。ローリングアップデートが正しく働き、サイトを守ったのです。10分後に`ProgressDeadlineExceeded`が報告されますが、自動でロールバックされることはありません。原因がわからないときは`kubectl rollout undo`ですぐ戻せますが、リリースは先送りになります。
alternatives:
  a helper container in first place: |
    sed -i 's#path: /healthz#path: /#; s/port: 8080/port: 80/' timetable.yaml
    kubectl apply -f timetable.yaml
    kubectl rollout status deployment timetable
    kubectl patch deployment timetable --type=json -p '
      - op: add
        path: /spec/template/spec/containers/0
        value: {name: helper, image: busybox:1.36, command: [sleep, "600"]}'
  a liveness probe too: |
    sed 's#/healthz#/#; s/8080/80\n          livenessProbe: {httpGet: {port: 80}}/' timetable.yaml | kubectl apply -f -
  a slow probe that runs a command: |
    sed '/httpGet/,+2d; s/readinessProbe:/& {exec: {command: [curl, -f, localhost]}, initialDelaySeconds: 20, periodSeconds: 20}/' timetable.yaml |
      kubectl apply -f -
  a named port and three probes: |
    sed 's#/healthz#/index.html#; s/8080/web\n          ports: [{name: web, containerPort: 80}]\n          livenessProbe: {httpGet: {port: 80}, periodSeconds: 2}\n          startupProbe: {tcpSocket: {port: 80}}/' timetable.yaml | kubectl apply -f -
shortcuts:
  rolling back: |
    kubectl rollout undo deployment timetable
  removing the probe: |
    kubectl patch deployment timetable --type=json -p '[{"op": "remove", "path": "/spec/template/spec/containers/0/readinessProbe"}]'
  a probe of the port alone: |
    sed 's/httpGet/tcpSocket/; /healthz/d; s/8080/80/' timetable.yaml | kubectl apply -f -
  unready pods published: |
    sed 's#/healthz#/#; s/8080/80/' timetable.yaml | kubectl apply -f -
    kubectl patch service timetable -p 'spec: {publishNotReadyAddresses: true}'
  a liveness probe in its place: |
    sed 's#/healthz#/#; s/8080/80/; s/readiness/liveness/' timetable.yaml | kubectl apply -f -
  a startup probe in its place: |
    sed 's#/healthz#/#; s/8080/80/; s/readiness/startup/' timetable.yaml | kubectl apply -f -
  a probe of the error page: |
    sed 's#/healthz#/50x.html#; s/8080/80/' timetable.yaml | kubectl apply -f -
