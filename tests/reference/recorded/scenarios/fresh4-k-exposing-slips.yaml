about: Services made with the wrong words.
steps:
- run: kubectl create deployment web --image=nginx:1.27; kubectl rollout status deployment web >/dev/null
  stdout: |
    deployment.apps/web created
- run: kubectl expose deployment web --port=80 --type=nodeport
  exit: 1
  stderr: |
    The Service "web" is invalid: spec.type: Unsupported value: "nodeport": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"
- run: kubectl expose deployment web --port=80 --type=NodePort --node-port=30080
  exit: 1
  stderr: |
    error: unknown flag: --node-port
    See 'kubectl expose --help' for usage.
- run: kubectl expose deployment web --port=80:8080
  exit: 1
  stderr: |
    error: strconv.Atoi: parsing "80:8080": invalid syntax
- run: kubectl expose deployment web --port=80 --targetPort=8080
  exit: 1
  stderr: |
    error: unknown flag: --targetPort
    See 'kubectl expose --help' for usage.
- run: kubectl expose deployment web --port=80,443 --name=both --dry-run=client -o yaml
  stdout: |
    apiVersion: v1
    kind: Service
    metadata:
      labels:
        app: web
      name: both
    spec:
      ports:
      - name: port-1
        port: 80
        protocol: TCP
        targetPort: 80
      - name: port-2
        port: 443
        protocol: TCP
        targetPort: 443
      selector:
        app: web
    status:
      loadBalancer: {}
- run: kubectl expose deployment web --port 80 --overrides '{"spec":{"type":"NodePort","ports":[{"port":80,"nodePort":30080}]}}'; kubectl get svc web
  stdout: |
    service/web exposed
    NAME   TYPE       CLUSTER-IP      EXTERNAL-IP   PORT(S)        AGE
    web    NodePort   10.96.138.249   <none>        80:30080/TCP   1s
- run: kubectl expose svc web --port=443 --target-port=8443 --name=web-tls -o jsonpath='{.spec.selector} {.spec.ports}'
  stdout: |
    {"app":"web"} [{"port":443,"protocol":"TCP","targetPort":8443}]
- run: kubectl create service web --tcp=80:80
  exit: 1
  stderr: |
    error: unknown flag: --tcp
    See 'kubectl create service --help' for usage.
- run: kubectl create service NodePort web --tcp=80:80
  exit: 1
  stderr: |
    error: unknown flag: --tcp
    See 'kubectl create service --help' for usage.
- run: kubectl create svc clusterip api --port=80
  exit: 1
  stderr: |
    error: unknown flag: --port
    See 'kubectl create service clusterip --help' for usage.
- run: kubectl get service web -o go-template='{{(index .spec.ports 0).nodePort}}'
  stdout: |
    30080
- run: kubectl patch svc web -p '{"spec":{"type":"ClusterIP"}}' -o jsonpath='{.spec.ports}'
  stdout: |
    [{"port":80,"protocol":"TCP","targetPort":80}]
- run: kubectl patch svc web -p {"spec":{"type":"NodePort"}}
  exit: 1
  stderr: |
    Error from server (BadRequest): invalid character 's' looking for beginning of object key string
- run: kubectl get endpoint web
  exit: 1
  stderr: |
    error: the server doesn't have a resource type "endpoint"
- run: kubectl get endpointslice web
  exit: 1
  stderr: |
    Error from server (NotFound): endpointslices.discovery.k8s.io "web" not found
- run: kubectl create ingress web --rule=web.example/=web
  exit: 1
  stderr: |
    error: rule web.example/=web is invalid and should be in format host/path=svcname:svcport[,tls[=secret]]
- run: kubectl create networkpolicy deny
  exit: 1
  stderr: |
    error: Unexpected args: [networkpolicy deny]
    See 'kubectl create -h' for help and examples
- run: kubectl set selector svc web app=web,tier=front -o jsonpath='{.spec.selector}'
  stdout: |
    {"app":"web","tier":"front"}
recorded: v1.34.3
