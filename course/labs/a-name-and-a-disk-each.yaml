type: build
lesson: statefulsets
title: {en: A name and a disk each, ja: それぞれに名前とディスクを}
summary:
  en: Give three replicas identities that outlast their Pods.
  ja: 3つのレプリカに、Podが入れ替わっても変わらない名前とデータを持たせます。
task:
  en: |
    A newspaper splits its photo archive across three servers. Each holds different photos, so clients must be able to ask for one by name.

    Create a StatefulSet `archive` with three Pods of `nginx:1.27`.

    - Each has its own 1Gi volume at `/usr/share/nginx/html`, which outlasts the Pod.
    - Other Pods reach them as `archive-0.archive`, `archive-1.archive` and `archive-2.archive`.

    `archive.yaml` is a start. It has not been applied.
  ja: |
    ある新聞社は、写真アーカイブを3台のサーバーに分けて保管しています。それぞれ中身が違うため、クライアントはサーバーを名前で指定できなければなりません。

    `nginx:1.27`のPodを3つ持つStatefulSet `archive`を作成してください。

    - 各Podの`/usr/share/nginx/html`に専用の1Giのボリュームがあり、Podを削除しても残ること。
    - ほかのPodから`archive-0.archive`、`archive-1.archive`、`archive-2.archive`で接続できること。

    書きかけの`archive.yaml`があります。まだ適用されていません。
files:
  archive.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: archive
    spec:
      replicas: 3
      selector:
        matchLabels:
          app: archive
      template:
        metadata:
          labels:
            app: archive
        spec:
          containers:
            - name: web
              image: nginx:1.27
goals:
  - goal:
      en: Each of three Pods of `nginx:1.27` answers to its own name.
      ja: "`nginx:1.27`の3つのPodが、それぞれ自分の名前で応答する。"
    check:
      - run: pods-of statefulset/archive name runs=nginx:1.27
        is: archive-0 True archive-1 True archive-2 True
      - run: for n in 0 1 2; do inside pod/archive-$n nginx sh -c "echo shelf-$n > /usr/share/nginx/html/shelf.txt"; done
      - run: visitor sh -c 'for n in 0 1 2; do curl -s -m 2 archive-$n.archive/shelf.txt; done'
        within: 120
        is: shelf-0 shelf-1 shelf-2
  - goal:
      en: A Pod that is deleted comes back with its own files, on its own 1Gi volume.
      ja: 削除されたPodが、専用の1Giのボリュームにある自分のファイルを持ったまま戻ってくる。
    check:
      - run: for n in 0 1 2; do inside pod/archive-$n nginx sh -c "echo shelf-$n > /usr/share/nginx/html/shelf.txt"; done
      - run: kubectl delete pod archive-0 archive-1 archive-2 && sleep 600
      - run: for n in 0 1 2; do inside pod/archive-$n nginx cat /usr/share/nginx/html/shelf.txt; done
        is: shelf-0 shelf-1 shelf-2
      - run: kubectl get pvc $(pods-of statefulset/archive claim=/usr/share/nginx/html | sort -u) -o wide | grep -cwE '1Gi|1073741824'
        is: "3"
moments: [1200, 1297, 1436]
hints:
  en: |
    Names for single Pods come from a headless Service, which the StatefulSet names in `serviceName`.
    `volumeClaimTemplates` makes one claim for each Pod. Mount it by the template's name.
    Neither field can be changed later. If you have applied the StatefulSet already, delete it and apply it again.
  ja: |
    Podごとの名前はHeadless Serviceが提供します。StatefulSetの`serviceName`でそのServiceを指定します。
    `volumeClaimTemplates`は、Podごとに1つのPVCを作ります。テンプレートの名前でマウントします。
    どちらのフィールドもあとから変更できません。すでに適用した場合は、StatefulSetを削除してから適用し直します。
solution: |
  cat > archive.yaml <<EOF
  apiVersion: v1
  kind: Service
  metadata:
    name: archive
  spec:
    clusterIP: None
    selector:
      app: archive
    ports:
      - port: 80
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: archive
  spec:
    serviceName: archive
    replicas: 3
    volumeClaimTemplates:
      - metadata:
          name: photos
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests:
              storage: 1Gi
    selector:
      matchLabels:
        app: archive
    template:
      metadata:
        labels:
          app: archive
      spec:
        containers:
          - name: web
            image: nginx:1.27
            volumeMounts:
              - name: photos
                mountPath: /usr/share/nginx/html
  EOF
  kubectl apply -f archive.yaml
explanation:
  en: |
    The ordinal ties everything together: the Pod `archive-1` always gets the DNS name `archive-1.archive` and the claim `photos-archive-1`, whatever its IP address. The StatefulSet does not create the headless Service for you, nor does it copy data between replicas. By default the claims remain even when the StatefulSet is deleted.
  ja: |
    すべてを結びつけているのは連番です。Pod `archive-1`は、IPアドレスが変わっても、DNS名`archive-1.archive`とPVC `photos-archive-1`を必ず受け取ります。StatefulSetはHeadless Serviceを自動では作らず、レプリカ間でデータを複製することもありません。デフォルトでは、StatefulSetを削除してもPVCは残ります。
alternatives:
  other labels and 1024Mi: |
    cat >> archive.yaml <<EOF
              volumeMounts: [{name: disk, mountPath: /usr/share/nginx/html}]
      serviceName: archive
      podManagementPolicy: Parallel
      volumeClaimTemplates:
        - metadata: {name: disk}
          spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1024Mi}}}
    ---
    apiVersion: v1
    kind: Service
    metadata: {name: archive}
    spec: {clusterIP: None, selector: {app: archive}}
    EOF
    sed 's/app: archive/role: photos/' archive.yaml | kubectl apply -f -
  a slow readiness probe: |
    kubectl create service clusterip archive --clusterip=None --tcp=80
    cat >> archive.yaml <<EOF
              readinessProbe: {tcpSocket: {port: 80}, initialDelaySeconds: 20}
              volumeMounts: [{name: photos, mountPath: /usr/share/nginx/html}]
      serviceName: archive
      volumeClaimTemplates:
        - metadata: {name: photos}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    EOF
    kubectl apply -f archive.yaml
  a page from an init container: |
    kubectl create service clusterip archive --clusterip=None --tcp=80
    cat >> archive.yaml <<EOF
              readinessProbe: {httpGet: {port: 80}}
              volumeMounts: [{name: photos, mountPath: /usr/share/nginx/html}]
          initContainers:
            - name: page
              image: busybox:1.36
              command: [sh, -c, "hostname > /html/index.html"]
              volumeMounts: [{name: photos, mountPath: /html}]
      serviceName: archive
      volumeClaimTemplates:
        - metadata: {name: photos}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    EOF
    kubectl apply -f archive.yaml
shortcuts:
  names without volumes: |
    kubectl create service clusterip archive --clusterip=None --tcp=80
    sed 's/^  replicas: 3/&\n  serviceName: archive/' archive.yaml | kubectl apply -f -
  volumes that go with the pod: |
    kubectl create service clusterip archive --clusterip=None
    kubectl patch -f archive.yaml --local -o yaml -p '
      spec:
        serviceName: archive
        template:
          spec:
            volumes: [{name: photos, emptyDir: {}}]
            containers: [{name: web, volumeMounts: [{name: photos, mountPath: /usr/share/nginx/html}]}]' |
      kubectl apply -f -
  volumes of 100Mi: |
    kubectl create service clusterip archive --clusterip=None
    cat >> archive.yaml <<EOF
              volumeMounts: [{name: photos, mountPath: /usr/share/nginx/html}]
      serviceName: archive
      volumeClaimTemplates:
        - metadata: {name: photos}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 100Mi}}}
    EOF
    kubectl apply -f archive.yaml
  one claim for all: |
    kubectl create service clusterip archive --clusterip=None
    cat >> archive.yaml <<EOF
              volumeMounts: [{name: photos, mountPath: /usr/share/nginx/html}]
          volumes: [{name: photos, persistentVolumeClaim: {claimName: photos}}]
      serviceName: archive
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: photos}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    EOF
    kubectl apply -f archive.yaml
  another version of nginx: |
    kubectl create service clusterip archive --clusterip=None
    cat >> archive.yaml <<EOF
              volumeMounts: [{name: photos, mountPath: /usr/share/nginx/html}]
      serviceName: archive
      volumeClaimTemplates:
        - metadata: {name: photos}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    EOF
    sed s/1.27/1.28/ archive.yaml | kubectl apply -f -
  a service with a cluster ip: |
    kubectl create service clusterip archive --tcp=80
    cat >> archive.yaml <<EOF
              volumeMounts: [{name: photos, mountPath: /usr/share/nginx/html}]
      volumeClaimTemplates:
        - metadata: {name: photos}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    EOF
    kubectl apply -f archive.yaml
