about: describe with prefixes, selectors and its own flags.
files:
  app.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: shop-front
      labels: {app: shop, tier: front}
      annotations:
        description: |
          Serves the shop.
          Owned by the web team.
    spec:
      priorityClassName: ""
      hostname: front
      nodeSelector: {kubernetes.io/os: linux}
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 1
      containers:
      - name: web
        image: nginx:1.27
        ports:
        - {name: http, containerPort: 80}
        - {name: dns, containerPort: 53, protocol: UDP}
        resources:
          requests: {cpu: 0.1, memory: 0.125Gi, ephemeral-storage: 10Mi}
        readinessProbe:
          httpGet: {path: /, port: http}
          periodSeconds: 1
        volumeMounts:
        - {name: cache, mountPath: /cache, readOnly: true}
      volumes:
      - name: cache
        emptyDir: {medium: Memory, sizeLimit: 16Mi}
steps:
- run: kubectl apply -f app.yaml
  stdout: |
    pod/shop-front created
- run: kubectl wait -f app.yaml --for=condition=ready
  stdout: |
    pod/shop-front condition met
- run: kubectl describe pod shop --show-events=false
  stdout: |+
    Name:             shop-front
    Namespace:        default
    Priority:         0
    Service Account:  default
    Node:             worker-1/172.18.0.3
    Start Time:       Fri, 01 Jan 2027 08:20:22 +0000
    Labels:           app=shop
                      tier=front
    Annotations:      description:
                        Serves the shop.
                        Owned by the web team.
    Status:           Running
    IP:               10.244.1.2
    IPs:
      IP:  10.244.1.2
    Containers:
      web:
        Container ID:   containerd://fb9ee99725a7078fd43d665f74ca191d19092a1b4cbd05ea798000fc960ab7e3
        Image:          nginx:1.27
        Image ID:       docker.io/library/nginx@sha256:d9043aa41d3c2bee5b68830e99612d28020209214b1eb88b33cbd6a7446fa2b4
        Ports:          80/TCP (http), 53/UDP (dns)
        Host Ports:     0/TCP (http), 0/UDP (dns)
        State:          Running
          Started:      Fri, 01 Jan 2027 08:20:23 +0000
        Ready:          True
        Restart Count:  0
        Requests:
          cpu:                100m
          ephemeral-storage:  10Mi
          memory:             128Mi
        Readiness:            http-get http://:http/ delay=0s timeout=1s period=1s #success=1 #failure=3
        Environment:          <none>
        Mounts:
          /cache from cache (ro)
    Conditions:
      Type                        Status
      PodReadyToStartContainers   True
      Initialized                 True
      Ready                       True
      ContainersReady             True
      PodScheduled                True
    Volumes:
      cache:
        Type:        EmptyDir (a temporary directory that shares a pod's lifetime)
        Medium:      Memory
        SizeLimit:   16Mi
    QoS Class:       Burstable
    Node-Selectors:  kubernetes.io/os=linux
    Tolerations:     node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                     node.kubernetes.io/unreachable:NoExecute op=Exists for 300s

- run: kubectl describe shop-front
  exit: 1
  stderr: |
    error: the server doesn't have a resource type "shop-front"
- run: kubectl describe pod shop-front -o yaml
  exit: 1
  stderr: |
    error: unknown shorthand flag: 'o' in -o
    See 'kubectl describe --help' for usage.
- run: kubectl describe pod shop-front -n kube-system
  exit: 1
  stderr: |
    Error from server (NotFound): pods "shop-front" not found
- run: 'kubectl describe pods -A | grep ^Name:'
  stdout: |
    Name:             shop-front
- run: kubectl describe pod shop-front -A
  exit: 1
  stderr: |
    error: a resource cannot be retrieved by name across all namespaces
- run: kubectl describe deploy
  stderr: |
    No resources found in default namespace.
- run: kubectl decribe pod shop-front
  exit: 1
  stderr: |
    error: unknown command "decribe" for "kubectl"

    Did you mean this?
            describe
- run: kubectl expose pod shop-front --type=NodePort; kubectl describe svc/shop-front
  stdout: |
    service/shop-front exposed
    Name:                     shop-front
    Namespace:                default
    Labels:                   app=shop
                              tier=front
    Annotations:              <none>
    Selector:                 app=shop,tier=front
    Type:                     NodePort
    IP Family Policy:         SingleStack
    IP Families:              IPv4
    IP:                       10.96.12.197
    IPs:                      10.96.12.197
    Port:                     port-1  80/TCP
    TargetPort:               80/TCP
    NodePort:                 port-1  32327/TCP
    Endpoints:                10.244.1.2:80
    Port:                     port-2  53/UDP
    TargetPort:               53/UDP
    NodePort:                 port-2  30506/UDP
    Endpoints:                10.244.1.2:53
    Session Affinity:         None
    External Traffic Policy:  Cluster
    Internal Traffic Policy:  Cluster
    Events:                   <none>
- run: kubectl describe all -l tier=front | grep -E '^(Name|Type):'
  stdout: |
    Name:             shop-front
    Name:                     shop-front
    Type:                     NodePort
- run: 'kubectl describe nodes | grep -E ''^(Name|Taints|Unschedulable):'' # exact nodes'
  stdout: |
    Name:               control-plane
    Taints:             node-role.kubernetes.io/control-plane:NoSchedule
    Unschedulable:      false
    Name:               worker-1
    Taints:             <none>
    Unschedulable:      false
    Name:               worker-2
    Taints:             <none>
    Unschedulable:      false
    Name:               worker-3
    Taints:             <none>
    Unschedulable:      false
- run: kubectl describe clusterrolebinding cluster-admin
  stdout: |
    Name:         cluster-admin
    Labels:       kubernetes.io/bootstrapping=rbac-defaults
    Annotations:  rbac.authorization.kubernetes.io/autoupdate: true
    Role:
      Kind:  ClusterRole
      Name:  cluster-admin
    Subjects:
      Kind   Name            Namespace
      ----   ----            ---------
      Group  system:masters
- run: kubectl describe ns kube-public
  stdout: |
    Name:         kube-public
    Labels:       kubernetes.io/metadata.name=kube-public
    Annotations:  <none>
    Status:       Active

    No resource quota.

    No LimitRange resource.
- run: kubectl get Pod,SERVICE shop-front -o wide
  stdout: |
    NAME             READY   STATUS    RESTARTS   AGE   IP           NODE       NOMINATED NODE   READINESS GATES
    pod/shop-front   1/1     Running   0          4s    10.244.1.2   worker-1   <none>           <none>

    NAME                 TYPE       CLUSTER-IP     EXTERNAL-IP   PORT(S)                     AGE   SELECTOR
    service/shop-front   NodePort   10.96.12.197   <none>        80:32327/TCP,53:30506/UDP   1s    app=shop,tier=front
- run: kubectl events --for pod/shop-front -o json | jq -r '.items[].reason' | grep -v Pull
  stdout: |
    Scheduled
    Created
    Started
recorded: v1.34.3
