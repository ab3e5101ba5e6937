build-then-serve:
  files:
    site.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: site
      spec:
        volumes:
          - name: pages
            emptyDir: {}
        initContainers:
          - name: build
            image: busybox:1.36
            command: [sh, -c, "sleep 10; echo Open for business > /out/index.html"]
            volumeMounts:
              - {name: pages, mountPath: /out}
        containers:
          - name: nginx
            image: nginx:1.27
            volumeMounts:
              - {name: pages, mountPath: /usr/share/nginx/html}
          - name: watcher
            image: busybox:1.36
            command: [sh, -c, "while sleep 30; do wget -qO- localhost; done"]
  run: |
    kubectl apply -f site.yaml
    sleep 5
    kubectl get pod site
    sleep 10
    kubectl get pod site
  shows: ["site 0/2 Init:0/1", site 2/2 Running]

through-localhost:
  run: |
    sleep 30
    kubectl logs site -c watcher
  shows: Open for business

two-helpers:
  fresh: true
  files:
    tasks.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: plain
      spec:
        restartPolicy: Never
        containers:
          - name: helper
            image: busybox:1.36
            command: [sleep, "3600"]
          - name: task
            image: busybox:1.36
            command: [sleep, "5"]
      ---
      apiVersion: v1
      kind: Pod
      metadata:
        name: native
      spec:
        restartPolicy: Never
        initContainers:
          - name: helper
            image: busybox:1.36
            command: [sleep, "3600"]
            restartPolicy: Always
        containers:
          - name: task
            image: busybox:1.36
            command: [sleep, "5"]
  run: |
    kubectl apply -f tasks.yaml
    sleep 60
    kubectl get pods
  shows: [native 0/2 Completed, plain 1/2 NotReady]
