about: One-line Pods that test a Service and go.
steps:
- run: kubectl create deployment web --image=nginx:1.27 --port=80; kubectl expose deploy/web; kubectl rollout status deploy/web >/dev/null
  stdout: |
    deployment.apps/web created
    service/web exposed
- run: kubectl run client --image=busybox:1.36 --command -- sleep infinity; kubectl wait --for=condition=Ready pod/client
  stdout: |
    pod/client created
    pod/client condition met
- sleep 3
- run: kubectl exec client -- env | grep ^WEB_ | sort
  stdout: |
    WEB_PORT=tcp://10.96.105.17:80
    WEB_PORT_80_TCP=tcp://10.96.105.17:80
    WEB_PORT_80_TCP_ADDR=10.96.105.17
    WEB_PORT_80_TCP_PORT=80
    WEB_PORT_80_TCP_PROTO=tcp
    WEB_SERVICE_HOST=10.96.105.17
    WEB_SERVICE_PORT=80
- run: kubectl exec client -- sh -c 'wget -q -O /tmp/page http://$WEB_SERVICE_HOST:$WEB_SERVICE_PORT && grep -o "<title>.*</title>" /tmp/page'
  stdout: |
    <title>Welcome to nginx!</title>
- run: kubectl exec client -- wget -S -q -O /dev/null web 2>&1 | head -1
  stdout: |2
      HTTP/1.1 200 OK
- run: kubectl exec client -- wget -qO- http://web/nope
  exit: 1
  stderr: |
    wget: server returned error: HTTP/1.1 404 Not Found
    command terminated with exit code 1
- run: kubectl exec client -- sh -c 'printf "GET / HTTP/1.0\r\n\r\n" | nc web 80 | head -1'
  stdout: |
    HTTP/1.1 200 OK
- run: IP=$(kubectl get pod -l app=web -o jsonpath='{.items[0].status.podIP}'); kubectl exec client -- wget -qO- $IP:81
  exit: 1
  stderr: |
    wget: can't connect to remote host (10.244.1.2): Connection refused
    command terminated with exit code 1
- run: kubectl exec client -- sh -c 'for i in 1 2 3; do wget -qO- web | grep -c "<title>"; done'
  stdout: |
    1
    1
    1
- run: kubectl logs deploy/web | grep -c 'GET /nope'
  stdout: |
    2
- run: kubectl exec deploy/web -- curl -s -o /dev/null -o /dev/null -w '%{http_code} %{url_effective}\n' web web/a
  stdout: |
    200 http://web/
    404 http://web/a
- run: 'kubectl exec deploy/web -- curl -s -u me:secret -H ''Content-Type: application/json'' --data-raw ''{}'' -o /dev/null -w ''%{http_code}\n'' web'
  stdout: |
    405
- run: kubectl exec deploy/web -- curl -s -D - -o /dev/null web | head -1
  stdout: |
    HTTP/1.1 200 OK
- run: kubectl run tmp --image=busybox:1.36 --rm -- echo hi
  exit: 1
  stderr: |
    error: --rm should only be used for attached containers
    See 'kubectl run -h' for help and examples
- run: kubectl run client --image=busybox:1.36 -it --rm -- sh
  exit: 1
  stderr: |
    Error from server (AlreadyExists): pods "client" already exists
- run: kubectl run tmp --image=busybox:1.36 --restart=Never --attach -q -- sh -c 'sleep 3; echo done; exit 2'
  exit: 2
  stdout: |
    done
  stderr: |
    pod default/tmp terminated (Error)
- run: kubectl exec svc/web -- nginx -t
  stderr: |
    nginx: the configuration file /etc/nginx/nginx.conf syntax is ok
    nginx: configuration file /etc/nginx/nginx.conf test is successful
- run: kubectl exec -it client -c web -- sh
  exit: 1
  stderr: |
    Unable to use a TTY - input is not a terminal or the right kind of file
    Error from server (BadRequest): container web is not valid for pod client
recorded: v1.34.3
