about: A Pod is taken out of its Deployment for debugging, and other workloads share its labels.
files:
  rs.yaml: |
    apiVersion: apps/v1
    kind: ReplicaSet
    metadata:
      name: legacy
      labels: {app: shop}
    spec:
      replicas: 2
      selector:
        matchLabels: {app: shop}
      template:
        metadata:
          labels: {app: shop}
        spec:
          containers:
          - {name: nginx, image: "nginx:1.25"}
steps:
- run: kubectl apply -f rs.yaml
  stdout: |
    replicaset.apps/legacy created
- sleep 6
- run: kubectl create deployment shop --image=nginx:1.27 --replicas=2
  stdout: |
    deployment.apps/shop created
- sleep 14
- run: kubectl get rs -o wide
  stdout: |
    NAME             DESIRED   CURRENT   READY   AGE   CONTAINERS   IMAGES       SELECTOR
    legacy           0         0         0       21s   nginx        nginx:1.25   app=shop
    shop-c5cb49694   2         2         2       14s   nginx        nginx:1.27   app=shop,pod-template-hash=c5cb49694
- run: kubectl get rs legacy -o jsonpath='{.metadata.ownerReferences[0].kind}/{.metadata.ownerReferences[0].name}'
  stdout: |
    Deployment/shop
- run: kubectl rollout history deploy/shop
  stdout: |+
    deployment.apps/shop
    REVISION  CHANGE-CAUSE
    0         <none>
    1         <none>

- run: kubectl describe deploy shop | sed -n '/^OldReplicaSets/,$p'
  stdout: |
    OldReplicaSets:  legacy (0/0 replicas created)
    NewReplicaSet:   shop-c5cb49694 (2/2 replicas created)
    Events:
      Type    Reason             Age   From                   Message
      ----    ------             ----  ----                   -------
      Normal  ScalingReplicaSet  16s   deployment-controller  Scaled up replica set shop-c5cb49694 from 0 to 1
      Normal  ScalingReplicaSet  14s   deployment-controller  Scaled down replica set legacy from 2 to 1
      Normal  ScalingReplicaSet  14s   deployment-controller  Scaled up replica set shop-c5cb49694 from 1 to 2
      Normal  ScalingReplicaSet  12s   deployment-controller  Scaled down replica set legacy from 1 to 0
- run: kubectl expose deploy shop --port=80
  stdout: |
    service/shop exposed
- run: kubectl label $(kubectl get pods -l app=shop -o name | head -1) app=debug --overwrite
  stdout: |
    pod/shop-c5cb49694-b5t64 labeled
- sleep 6
- run: kubectl get pods -L app
  stdout: |
    NAME                   READY   STATUS    RESTARTS   AGE   APP
    shop-c5cb49694-b5t64   1/1     Running   0          25s   debug
    shop-c5cb49694-j98wd   1/1     Running   0          23s   shop
    shop-c5cb49694-skjg7   1/1     Running   0          6s    shop
- kubectl get pods -l app=debug -o jsonpath='{.items[0].metadata.ownerReferences}'
- run: kubectl get endpointslices -l kubernetes.io/service-name=shop
  stdout: |
    NAME         ADDRESSTYPE   PORTS   ENDPOINTS               AGE
    shop-kxwj6   IPv4          80      10.244.3.3,10.244.2.3   9s
- run: kubectl run stray --image=nginx:1.27 -l app=shop
  stdout: |
    pod/stray created
- sleep 5
- run: kubectl get pods -l app=shop
  stdout: |
    NAME                   READY   STATUS    RESTARTS   AGE
    shop-c5cb49694-j98wd   1/1     Running   0          30s
    shop-c5cb49694-skjg7   1/1     Running   0          13s
- run: kubectl get endpointslices -l kubernetes.io/service-name=shop -o jsonpath='{.items[0].endpoints[*].conditions.ready}'
  stdout: |
    true true
- run: kubectl scale rs -l app=shop,pod-template-hash --replicas=5
  stdout: |
    replicaset.apps/shop-c5cb49694 scaled
- sleep 8
- run: kubectl get rs
  stdout: |
    NAME             DESIRED   CURRENT   READY   AGE
    legacy           0         0         0       51s
    shop-c5cb49694   2         2         2       44s
- run: kubectl delete rs -l pod-template-hash
  stdout: |
    replicaset.apps "shop-c5cb49694" deleted from default namespace
- sleep 8
- run: kubectl get deploy,rs
  stdout: |
    NAME                   READY   UP-TO-DATE   AVAILABLE   AGE
    deployment.apps/shop   2/2     2            2           54s

    NAME                             DESIRED   CURRENT   READY   AGE
    replicaset.apps/legacy           0         0         0       61s
    replicaset.apps/shop-c5cb49694   2         2         2       9s
- run: kubectl delete deploy shop
  stdout: |
    deployment.apps "shop" deleted from default namespace
- sleep 5
- run: kubectl get all
  stdout: |
    NAME                       READY   STATUS    RESTARTS   AGE
    pod/shop-c5cb49694-b5t64   1/1     Running   0          61s

    NAME                 TYPE        CLUSTER-IP     EXTERNAL-IP   PORT(S)   AGE
    service/kubernetes   ClusterIP   10.96.0.1      <none>        443/TCP   82s
    service/shop         ClusterIP   10.96.169.48   <none>        80/TCP    44s
recorded: v1.34.3
