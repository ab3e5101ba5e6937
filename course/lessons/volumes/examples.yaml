restart:
  files:
    thumbs.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: thumbs
      spec:
        containers:
          - name: app
            image: busybox:1.36
            command:
              - sh
              - -c
              - |
                echo started >> /tmp/starts
                echo started >> /cache/starts
                if [ ! -f /cache/crashed ]; then touch /cache/crashed; exit 1; fi
                sleep 3600
            volumeMounts:
              - {name: cache, mountPath: /cache}
        volumes:
          - name: cache
            emptyDir: {}
  run: |
    kubectl apply -f thumbs.yaml
    sleep 30
    kubectl get pod thumbs
    kubectl exec thumbs -- grep -c started /tmp/starts /cache/starts
  shows: [Running 1, "/tmp/starts:1", "/cache/starts:2"]

new-pod:
  run: |
    kubectl delete pod thumbs
    kubectl apply -f thumbs.yaml
    sleep 30
    kubectl exec thumbs -- grep -c started /tmp/starts /cache/starts
  shows: "/cache/starts:2"

projected:
  files:
    info.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: info
        labels: {app: photos}
      spec:
        containers:
          - name: app
            image: busybox:1.36
            command: [sleep, "3600"]
            volumeMounts:
              - {name: info, mountPath: /etc/info}
        volumes:
          - name: info
            projected:
              sources:
                - configMap: {name: settings}
                - downwardAPI:
                    items:
                      - path: labels
                        fieldRef: {fieldPath: metadata.labels}
  run: |
    kubectl create configmap settings --from-literal width=200
    kubectl apply -f info.yaml
    sleep 10
    kubectl exec info -- ls /etc/info
    kubectl exec info -- cat /etc/info/labels
  shows: [width, app="photos"]

host-path:
  files:
    on-node.sh: |
      kubectl apply -f - <<END
      apiVersion: v1
      kind: Pod
      metadata:
        name: $1
      spec:
        nodeName: $2
        containers:
          - name: app
            image: busybox:1.36
            command: [sleep, "3600"]
            volumeMounts:
              - {name: data, mountPath: /data}
        volumes:
          - name: data
            hostPath: {path: /srv/photos, type: DirectoryOrCreate}
      END
  run: |
    sh on-node.sh writer worker-1
    sh on-node.sh reader-1 worker-1
    sh on-node.sh reader-2 worker-2
    sleep 10
    kubectl exec writer -- sh -c 'echo a sunset > /data/photo'
    kubectl exec reader-1 -- cat /data/photo
    kubectl exec reader-2 -- cat /data/photo
  shows: a sunset
  fails: No such file or directory
