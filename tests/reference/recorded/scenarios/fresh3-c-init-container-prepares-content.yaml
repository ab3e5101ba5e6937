about: An init container that fails for a missing file, seen through a Deployment, and repaired.
files:
  site.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: site
    spec:
      selector:
        matchLabels: {app: site}
      template:
        metadata:
          labels: {app: site}
        spec:
          initContainers:
          - name: render
            image: busybox:1.36
            command: [sh, -c, 'sed "s/NAME/$WHO/" /templates/index.tpl > /html/index.html']
            terminationMessagePolicy: FallbackToLogsOnError
            env:
            - {name: WHO, value: world}
            volumeMounts:
            - {name: templates, mountPath: /templates}
            - {name: html, mountPath: /html}
          containers:
          - name: nginx
            image: nginx:1.27
            ports:
            - {name: http, containerPort: 80}
            readinessProbe:
              httpGet: {path: /, port: http}
              periodSeconds: 2
            volumeMounts:
            - {name: html, mountPath: /usr/share/nginx/html}
          volumes:
          - name: templates
            configMap: {name: templates}
          - name: html
            emptyDir: {}
steps:
- run: kubectl apply -f site.yaml
  stdout: |
    deployment.apps/site created
- run: kubectl expose deploy site --port=80 --target-port=http
  stdout: |
    service/site exposed
- sleep 5
- run: kubectl get pods
  stdout: |
    NAME                    READY   STATUS     RESTARTS   AGE
    site-86b88dc77f-5tqkl   0/1     Init:0/1   0          8s
- run: kubectl logs deploy/site
  exit: 1
  stderr: |
    Defaulted container "nginx" out of: nginx, render (init)
    Error from server (BadRequest): container "nginx" in pod "site-86b88dc77f-5tqkl" is waiting to start: PodInitializing
- run: kubectl get endpointslices -l kubernetes.io/service-name=site
  stdout: |
    NAME         ADDRESSTYPE   PORTS     ENDPOINTS   AGE
    site-njv4q   IPv4          <unset>   <unset>     8s
- run: kubectl create configmap templates --from-literal=index.html='Hello NAME'
  stdout: |
    configmap/templates created
- sleep 16
- run: kubectl get pods
  stdout: |
    NAME                    READY   STATUS       RESTARTS      AGE
    site-86b88dc77f-5tqkl   0/1     Init:Error   1 (10s ago)   28s
- run: kubectl logs deploy/site -c render
  stdout: |
    sed: /templates/index.tpl: No such file or directory
- run: kubectl get pods -o jsonpath='{.items[0].status.initContainerStatuses[0].lastState.terminated.message}'
  stdout: |
    sed: /templates/index.tpl: No such file or directory
- run: kubectl describe pod -l app=site | grep -A6 '^Conditions'
  stdout: |
    Conditions:
      Type                        Status
      PodReadyToStartContainers   True
      Initialized                 False
      Ready                       False
      ContainersReady             False
      PodScheduled                True
- run: kubectl exec deploy/site -- ls /usr/share/nginx/html
  exit: 1
  stderr: |
    Defaulted container "nginx" out of: nginx, render (init)
    error: Internal error occurred: unable to upgrade connection: container not found ("nginx")
- run: kubectl get endpoints site -o jsonpath='{.subsets[0].notReadyAddresses[*].targetRef.kind} {.subsets[0].ports}'
  stdout: |
    Pod [{"port":80,"protocol":"TCP"}]
  stderr: |
    Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
- run: kubectl patch configmap templates -p '{"data":{"index.tpl":"Hello NAME"}}'
  stdout: |
    configmap/templates patched
- run: kubectl delete pod -l app=site
  stdout: |
    pod "site-86b88dc77f-5tqkl" deleted from default namespace
- run: kubectl rollout status deploy/site --timeout=60s | tail -1
  stdout: |
    deployment "site" successfully rolled out
- run: kubectl exec deploy/site -- curl -s localhost
  stdout: |
    Hello world
  stderr: |
    Defaulted container "nginx" out of: nginx, render (init)
- run: kubectl exec deploy/site -c render -- ls /html
  exit: 1
  stderr: |
    error: Internal error occurred: unable to upgrade connection: container not found ("render")
- kubectl exec deploy/site -c nginx -- rm /usr/share/nginx/html/index.html
- sleep 10
- run: kubectl get pods
  stdout: |
    NAME                    READY   STATUS    RESTARTS   AGE
    site-86b88dc77f-frp5b   0/1     Running   0          24s
- run: kubectl get deploy site
  stdout: |
    NAME   READY   UP-TO-DATE   AVAILABLE   AGE
    site   0/1     1            0           68s
- run: kubectl describe pod -l app=site | grep 'statuscode'
  stdout: |2
      Warning  Unhealthy  1s (x6 over 9s)  kubelet            Readiness probe failed: HTTP probe failed with statuscode: 403
recorded: v1.34.3
