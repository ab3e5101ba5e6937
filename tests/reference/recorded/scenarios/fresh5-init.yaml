about: An init container writes the page that a web server serves.
files:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: site
    spec:
      volumes:
      - name: html
        emptyDir: {}
      initContainers:
      - name: fill
        image: busybox:1.36
        command: [sh, -c, 'echo hello | tee /out/index.html']
        volumeMounts:
        - {name: html, mountPath: /out}
      containers:
      - name: web
        image: nginx:1.27
        volumeMounts:
        - {name: html, mountPath: /usr/share/nginx/html}
      - name: tools
        image: busybox:1.36
        command: [sleep, '600']
steps:
- run: kubectl apply -f pod.yaml; kubectl wait --for=condition=Ready -f pod.yaml --timeout=60s
  stdout: |
    pod/site created
    pod/site condition met
- run: kubectl get pod site
  stdout: |
    NAME   READY   STATUS    RESTARTS   AGE
    site   2/2     Running   0          2s
- run: kubectl logs site -c fill
  stdout: |
    hello
- run: kubectl exec site -- cat /usr/share/nginx/html/index.html
  stdout: |
    hello
  stderr: |
    Defaulted container "web" out of: web, tools, fill (init)
- run: kubectl exec site -c tools -- wget -qO- localhost
  stdout: |
    hello
- run: kubectl exec site -c fill -- ls
  exit: 1
  stderr: |
    error: Internal error occurred: unable to upgrade connection: container not found ("fill")
- run: kubectl logs site -c sidecar
  exit: 1
  stderr: |
    error: container sidecar is not valid for pod site
- run: kubectl get pod site -o jsonpath='{range .status.initContainerStatuses[*]}{.name} {.state.terminated.reason}{end}'
  stdout: |
    fill Completed
- run: kubectl set image pod/site nginx=nginx:1.28
  exit: 1
  stderr: |
    error: unable to find container named "nginx"
- run: kubectl exec site -c tools -- ls /usr/share/nginx
  exit: 1
  stderr: |
    ls: /usr/share/nginx: No such file or directory
    command terminated with exit code 1
- run: kubectl get pod site -o custom-columns='INIT:.spec.initContainers[*].image,MAIN:.spec.containers[*].image'
  stdout: |
    INIT           MAIN
    busybox:1.36   nginx:1.27,busybox:1.36
- run: kubectl debug site
  exit: 1
  stderr: |
    error: you must specify --image when not using --copy-to.
recorded: v1.34.3
