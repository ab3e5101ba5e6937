about: curl's everyday flags against a Service, from a Pod and through a forwarded port.
steps:
- run: kubectl run web --image=nginx:1.27 --port=80 --expose
  stdout: |
    service/web created
    pod/web created
- run: kubectl wait --for=condition=Ready pod/web
  stdout: |
    pod/web condition met
- sleep 3
- kubectl exec web -- sh -c 'echo "<h1>Hello from $HOSTNAME</h1>" > /usr/share/nginx/html/index.html'
- run: kubectl exec web -- curl -sS http://web.default.svc:80/index.html
  stdout: |
    <h1>Hello from web</h1>
- run: kubectl exec web -- curl -sI web | grep -iE '^(HTTP|content-)'
  stdout: |
    HTTP/1.1 200 OK
    Content-Type: text/html
    Content-Length: 24
- run: kubectl exec web -- curl -s -o /dev/null -w '%{http_code} %{size_download} %{content_type}\n' web
  stdout: |
    200 24 text/html
- run: kubectl exec web -- curl -fsS web/missing
  exit: 22
  stderr: |
    curl: (22) The requested URL returned error: 404
    command terminated with exit code 22
- run: kubectl exec web -- curl -s -X POST -d 'a=1' -o /dev/null -w '%{http_code}\n' web
  stdout: |
    405
- run: kubectl exec web -- sh -c 'curl -sv web 2>&1 | grep -E "^(> (GET|Host)|< HTTP)"'
  stdout: |
    > GET / HTTP/1.1
    > Host: web
    < HTTP/1.1 200 OK
- run: kubectl exec web -- sh -c 'cd /tmp; curl -sO web/index.html; cat index.html'
  stdout: |
    <h1>Hello from web</h1>
- run: kubectl exec web -- sh -c 'curl -s --connect-timeout 2 --retry 1 localhost:8080; echo $?'
  stdout: |
    7
- run: kubectl exec web -- curl -sk https://kubernetes.default.svc/version
  stdout: |
    {
      "major": "1",
      "minor": "34",
      "emulationMajor": "1",
      "emulationMinor": "34",
      "minCompatibilityMajor": "1",
      "minCompatibilityMinor": "33",
      "gitVersion": "v1.34.3",
      "gitCommit": "df11db1c0f08fab3c0baee1e5ce6efbf816af7f1",
      "gitTreeState": "archive",
      "buildDate": "2025-12-11T01:26:27Z",
      "goVersion": "go1.25.5",
      "compiler": "gc",
      "platform": "linux/amd64"
    }
- run: kubectl exec web -- curl -sk https://kubernetes.default.svc/api/v1/namespaces/default/pods
  stdout: |
    {
      "kind": "Status",
      "apiVersion": "v1",
      "metadata": {},
      "status": "Failure",
      "message": "pods is forbidden: User \"system:anonymous\" cannot list resource \"pods\" in API group \"\" in the namespace \"default\"",
      "reason": "Forbidden",
      "details": {
        "kind": "pods"
      },
      "code": 403
    }
- run: 'kubectl exec web -- sh -c ''S=/var/run/secrets/kubernetes.io/serviceaccount; curl -s --cacert $S/ca.crt -H "Authorization: Bearer $(cat $S/token)" https://kubernetes.default.svc/api/v1/namespaces/default/pods'''
  exit: 60
  stderr: |
    command terminated with exit code 60
- run: kubectl exec web -- curl -sk https://kubernetes/healthz
  stdout: |
    ok
- run: kubectl port-forward svc/web 8080:80 >/dev/null & sleep 2; curl -s localhost:8080; kill $!
  stdout: |
    <h1>Hello from web</h1>
- run: kubectl port-forward svc/web 8080:81
  exit: 1
  stderr: |
    error: Service web does not have a service port 81
- run: kubectl port-forward web
  exit: 1
  stderr: |
    error: TYPE/NAME and list of ports are required for port-forward
    See 'kubectl port-forward -h' for help and examples
recorded: v1.34.3
