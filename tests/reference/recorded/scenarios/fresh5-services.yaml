about: Services and an Ingress are made from the command line.
steps:
- run: kubectl run web --image=nginx:1.27 -l app=web; kubectl wait --for=condition=Ready pod/web --timeout=60s
  stdout: |
    pod/web created
    pod/web condition met
- run: kubectl expose pod web
  exit: 1
  stderr: |
    error: couldn't find port via --port flag or introspection
- run: kubectl expose pod web --port=8080 --target-port=80 --type=nodeport
  exit: 1
  stderr: |
    The Service "web" is invalid: spec.type: Unsupported value: "nodeport": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"
- run: kubectl expose pod web --port=8080 --target-port=80; sleep 2; kubectl describe svc web
  stdout: |
    service/web exposed
    Name:                     web
    Namespace:                default
    Labels:                   app=web
    Annotations:              <none>
    Selector:                 app=web
    Type:                     ClusterIP
    IP Family Policy:         SingleStack
    IP Families:              IPv4
    IP:                       10.96.248.69
    IPs:                      10.96.248.69
    Port:                     <unset>  8080/TCP
    TargetPort:               80/TCP
    Endpoints:                10.244.3.2:80
    Session Affinity:         None
    Internal Traffic Policy:  Cluster
    Events:                   <none>
- run: kubectl get ep web
  stdout: |
    NAME   ENDPOINTS       AGE
    web    10.244.3.2:80   2s
  stderr: |
    Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
- run: kubectl patch svc web -p '{"spec":{"type":"NodePort","ports":[{"port":8080,"nodePort":8080}]}}'
  exit: 1
  stderr: |
    The Service "web" is invalid: spec.ports[0].nodePort: Invalid value: 8080: provided port is not in the valid range. The range of valid ports is 30000-32767
- run: kubectl create svc externalname db --external-name db.example.com; kubectl get svc db -o wide
  stdout: |
    service/db created
    NAME   TYPE           CLUSTER-IP   EXTERNAL-IP      PORT(S)   AGE   SELECTOR
    db     ExternalName   <none>       db.example.com   <none>    0s    app=db
- run: kubectl create ingress web --class=nginx --rule='shop.example.com/*=web:8080' --rule='shop.example.com/api=api:80'; kubectl describe ing web
  stdout: |
    ingress.networking.k8s.io/web created
    Name:             web
    Labels:           <none>
    Namespace:        default
    Address:
    Ingress Class:    nginx
    Default backend:  <default>
    Rules:
      Host              Path  Backends
      ----              ----  --------
      shop.example.com
                        /      web:8080 (10.244.3.2:80)
                        /api   api:80 (<error: services "api" not found>)
    Annotations:        <none>
    Events:             <none>
- run: kubectl get ing
  stdout: |
    NAME   CLASS   HOSTS              ADDRESS   PORTS   AGE
    web    nginx   shop.example.com             80      0s
- run: kubectl create ingress bad --rule=shop.example.com=web
  exit: 1
  stderr: |
    error: rule shop.example.com=web is invalid and should be in format host/path=svcname:svcport[,tls[=secret]]
- run: kubectl set selector svc web app=other; sleep 2; kubectl get endpointslices -l kubernetes.io/service-name=web
  stdout: |
    service/web selector updated
    NAME        ADDRESSTYPE   PORTS     ENDPOINTS   AGE
    web-k29kh   IPv4          <unset>   <unset>     5s
- run: kubectl port-forward svc/web 9000:80
  exit: 1
  stderr: |
    error: timed out waiting for the condition
recorded: v1.34.3
