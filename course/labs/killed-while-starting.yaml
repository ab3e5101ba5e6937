type: repair
lesson: probes
title: {en: Never quite awake, ja: いつまでも起動しきらない}
summary:
  en: A search service restarts again and again, with no error in its log.
  ja: 検索サービスが、ログにエラーを残さないまま再起動を繰り返します。
task:
  en: |
    The Deployment `search` loads its index for about 40 seconds before it serves. Since the index grew to that size, no Pod has become ready, and the restart count keeps rising.

    Get it running from `search.yaml`. The loading cannot be shortened. The server does hang now and then, so once it is up, a container whose page stops answering must still be restarted within a minute.
  ja: |
    Deployment `search`は、インデックスを約40秒かけて読み込んでから応答を始めます。インデックスがこの大きさになって以来、PodはReadyにならず、再起動の回数だけが増えています。

    `search.yaml`を直して動くようにしてください。読み込み時間は短縮できません。また、このサーバーはときどき固まるため、起動後にページを返さなくなったコンテナは、これまでどおり1分以内に再起動される必要があります。
files:
  search.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: search
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: search
      template:
        metadata:
          labels:
            app: search
        spec:
          terminationGracePeriodSeconds: 2
          containers:
            - name: search
              image: nginx:1.27
              command:
                - sh
                - -c
                - |
                  echo 'Loading the index'
                  sleep 40
                  exec nginx -g 'daemon off;'
              readinessProbe:
                httpGet:
                  path: /
                  port: 80
                periodSeconds: 5
              livenessProbe:
                httpGet:
                  path: /
                  port: 80
                periodSeconds: 5
setup: |
  kubectl apply -f search.yaml
  sleep 70
goals:
  - goal:
      en: A new Pod loads its whole index and becomes ready with no restart.
      ja: 新しいPodがインデックスを最後まで読み込み、再起動なしでReadyになる。
    check:
      - run: |
          kubectl get deployment search -o json |
            jq '.spec.template.spec.containers[] | .command + .args | join(" ")' | grep -oE 'sleep 40[\\;]| sleep 40 &&'
      - run: kubectl delete pod $(pods-of deployment/search) && sleep 600
      - run: pods-of deployment/search ready restarts=nginx | sort -u
        is: True 0
  - goal:
      en: From the moment it is up, a container whose page stops answering is restarted within a minute.
      ja: 起動した直後もそれ以降も、ページを返さなくなったコンテナが1分以内に再起動される。
    check:
      - run: kubectl scale deployment search --replicas=1 && kubectl delete pod $(pods-of deployment/search)
      - run: pods-of deployment/search ready restarts=nginx | grep -x 'True 0' && inside deployment/search nginx curl -sf localhost
        within: 600
      - run: inside deployment/search nginx rm /usr/share/nginx/html/index.html && sleep 62
      - run: pods-of deployment/search restarts=nginx
        is: "1"
      - run: sleep 300 && inside deployment/search nginx rm /usr/share/nginx/html/index.html && sleep 62
      - run: pods-of deployment/search restarts=nginx
        is: "2"
moments: [1200, 1297, 1436]
hints:
  en: |
    The events in `kubectl describe pod -l app=search` say who stops the container.
    Three failures, five seconds apart, come long before the 40 seconds are up.
    A `startupProbe` holds the other probes back. It allows `failureThreshold` × `periodSeconds` for starting.
  ja: |
    コンテナを止めているのが誰かは、`kubectl describe pod -l app=search`のイベントでわかります。
    5秒間隔で3回失敗するまでの時間は、40秒よりずっと短いはずです。
    `startupProbe`が成功するまで、ほかのProbeは始まりません。起動の猶予は`failureThreshold` × `periodSeconds`です。
solution: |
  sed -i 's#^\( *\)livenessProbe:#\1startupProbe:\n\1  httpGet: {path: /, port: 80}\n\1  periodSeconds: 5\n\1  failureThreshold: 24\n&#' search.yaml
  kubectl apply -f search.yaml
  kubectl rollout status deployment search
explanation:
  en: |
    The liveness probe could not tell "still loading" from "hung", so the kubelet killed each container part-way through. A startup probe gives loading up to two minutes and hands over as soon as it passes, which leaves the liveness probe as quick as before. A long `initialDelaySeconds` works too, but it is always waited out in full, so a container that starts quickly goes unwatched until then.
  ja: |
    Liveness Probeは「読み込み中」と「固まっている」を区別できず、kubeletは毎回途中でコンテナを止めていました。Startup Probeを加えると、読み込みに最大2分の猶予ができ、成功した時点でLiveness Probeに引き継がれるので、異常の検出は遅くなりません。`initialDelaySeconds`を長くしても直りますが、毎回その時間を待ちきるため、早く起動したコンテナもそれまでは監視されません。
alternatives:
  a helper container in first place: |
    sed -i 's#^\( *\)livenessProbe:#\1startupProbe:\n\1  httpGet: {path: /, port: 80}\n\1  periodSeconds: 5\n\1  failureThreshold: 24\n&#' search.yaml
    kubectl apply -f search.yaml
    kubectl rollout status deployment search
    kubectl patch deployment search --type=json -p '
      - op: add
        path: /spec/template/spec/containers/0
        value: {name: helper, image: busybox:1.36, command: [sleep, "600"]}'
  an initial delay: |
    echo '            initialDelaySeconds: 50' >> search.yaml
    kubectl apply -f search.yaml
  a higher threshold: |
    echo '            failureThreshold: 10' >> search.yaml
    kubectl apply -f search.yaml
  a slow startup probe: |
    echo '          startupProbe: {exec: {command: [curl, -f, localhost]}, periodSeconds: 30, failureThreshold: 5}' >> search.yaml
    kubectl apply -f search.yaml
  a probe every 20 seconds after a startup probe: |
    sed -i '$s/5/20\n            failureThreshold: 2/' search.yaml
    echo '          startupProbe: {tcpSocket: {port: 80}, failureThreshold: 30}' >> search.yaml
    kubectl apply -f search.yaml
  a delay of a minute and no readiness probe: |
    echo '            initialDelaySeconds: 60' >> search.yaml
    sed '/readinessProbe/,+4d' search.yaml | kubectl apply -f -
shortcuts:
  removing the liveness probe: |
    kubectl patch deployment search --type=json -p '[{"op": "remove", "path": "/spec/template/spec/containers/0/livenessProbe"}]'
  making the liveness probe very patient: |
    kubectl patch deployment search --type=json -p '[{"op": "add", "path": "/spec/template/spec/containers/0/livenessProbe/failureThreshold", "value": 60}]'
  a liveness probe that is too patient: |
    echo '            failureThreshold: 20' >> search.yaml
    kubectl apply -f search.yaml
  shorter loading: |
    sed 's/sleep 40/sleep 5/' search.yaml | kubectl apply -f -
  a delay of ten minutes: |
    echo '            initialDelaySeconds: 600' >> search.yaml
    kubectl apply -f search.yaml
  a probe of the port alone: |
    sed -i '/livenessProbe/,$d' search.yaml
    echo '          livenessProbe: {tcpSocket: {port: 80}, initialDelaySeconds: 50}' >> search.yaml
    kubectl apply -f search.yaml
  a probe every half minute: |
    sed '$s/5/30/' search.yaml | kubectl apply -f -
  a delay of two minutes: |
    echo '            initialDelaySeconds: 120' >> search.yaml
    kubectl apply -f search.yaml
  loading in the background: |
    sed 's/sleep 40/& \&/' search.yaml | kubectl apply -f -
