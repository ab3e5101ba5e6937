about: A quota arrives after the Pods, blocks a rollout, and a LimitRange unblocks it.
files:
  limits.yaml: |
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: defaults
      namespace: team
    spec:
      limits:
      - type: Container
        default: {cpu: 200m, memory: 128Mi}
        defaultRequest: {cpu: 100m, memory: 64Mi}
      - type: PersistentVolumeClaim
        max: {storage: 2Gi}
        min: {storage: 100Mi}
  pvc.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: big
      namespace: team
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 5Gi}
steps:
- run: kubectl create ns team
  stdout: |
    namespace/team created
- run: kubectl -n team create deploy web --image=nginx:1.27 --replicas=3
  stdout: |
    deployment.apps/web created
- run: kubectl -n team rollout status deploy/web | tail -1
  stdout: |
    deployment "web" successfully rolled out
- run: kubectl -n team create quota team --hard=pods=2,requests.cpu=500m,limits.memory=512Mi,requests.storage=3Gi,services.nodeports=0
  stdout: |
    resourcequota/team created
- sleep 3
- run: kubectl -n team get quota
  stdout: |
    NAME   REQUEST                                                                             LIMIT                    AGE
    team   pods: 3/2, requests.cpu: 0/500m, requests.storage: 0/3Gi, services.nodeports: 0/0   limits.memory: 0/512Mi   3s
- run: kubectl -n team run test --image=nginx:1.27
  exit: 1
  stderr: |
    Error from server (Forbidden): pods "test" is forbidden: failed quota: team: must specify limits.memory for: test; requests.cpu for: test
- run: kubectl apply -f limits.yaml
  stdout: |
    limitrange/defaults created
- run: kubectl -n team run test --image=nginx:1.27
  exit: 1
  stderr: |
    Error from server (Forbidden): pods "test" is forbidden: exceeded quota: team, requested: pods=1, used: pods=3, limited: pods=2
- run: kubectl -n team expose deploy web --port=80 --type=NodePort
  exit: 1
  stderr: |
    Error from server (Forbidden): services "web" is forbidden: exceeded quota: team, requested: services.nodeports=1, used: services.nodeports=0, limited: services.nodeports=0
- run: kubectl apply -f pvc.yaml
  exit: 1
  stderr: |
    Error from server (Forbidden): error when creating "pvc.yaml": persistentvolumeclaims "big" is forbidden: maximum storage usage per PersistentVolumeClaim is 2Gi, but request is 5Gi
- run: sed 's/5Gi/2Gi/' pvc.yaml | kubectl apply -f -
  stdout: |
    persistentvolumeclaim/big created
- run: sed 's/5Gi/2Gi/; s/big/second/' pvc.yaml | kubectl apply -f -
  exit: 1
  stderr: |
    Error from server (Forbidden): error when creating "STDIN": persistentvolumeclaims "second" is forbidden: exceeded quota: team, requested: requests.storage=2Gi, used: requests.storage=2Gi, limited: requests.storage=3Gi
- run: kubectl -n team patch quota team -p '{"spec":{"hard":{"pods":"5"}}}'
  stdout: |
    resourcequota/team patched
- sleep 2
- run: kubectl -n team rollout restart deploy/web
  stdout: |
    deployment.apps/web restarted
- run: kubectl -n team rollout status deploy/web --timeout=60s | tail -1
  stdout: |
    deployment "web" successfully rolled out
- sleep 6
- run: kubectl -n team get pods -o custom-columns=NAME:.metadata.name,QOS:.status.qosClass,CPU:.spec.containers[0].resources.requests.cpu
  stdout: |
    NAME                   QOS         CPU
    web-79b95d5797-5qfxp   Burstable   100m
    web-79b95d5797-glq5b   Burstable   100m
    web-79b95d5797-s5td9   Burstable   100m
- run: kubectl describe ns team
  stdout: |
    Name:         team
    Labels:       kubernetes.io/metadata.name=team
    Annotations:  <none>
    Status:       Active

    Resource Quotas
      Name:               team
      Resource            Used   Hard
      --------            ---    ---
      limits.memory       384Mi  512Mi
      pods                3      5
      requests.cpu        300m   500m
      requests.storage    2Gi    3Gi
      services.nodeports  0      0

    Resource Limits
     Type                   Resource  Min    Max  Default Request  Default Limit  Max Limit/Request Ratio
     ----                   --------  ---    ---  ---------------  -------------  -----------------------
     Container              cpu       -      -    100m             200m           -
     Container              memory    -      -    64Mi             128Mi          -
     PersistentVolumeClaim  storage   100Mi  2Gi  -                -              -
- run: kubectl -n team scale deploy web --replicas=6
  stdout: |
    deployment.apps/web scaled
- sleep 4
- run: kubectl -n team get deploy web
  stdout: |
    NAME   READY   UP-TO-DATE   AVAILABLE   AGE
    web    4/6     4            4           49s
- run: kubectl -n team get deploy web -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}'
  stdout: |
    pods "web-79b95d5797-q4992" is forbidden: exceeded quota: team, requested: limits.memory=128Mi, used: limits.memory=512Mi, limited: limits.memory=512Mi
- run: kubectl -n team describe quota team
  stdout: |
    Name:               team
    Namespace:          team
    Resource            Used   Hard
    --------            ----   ----
    limits.memory       512Mi  512Mi
    pods                4      5
    requests.cpu        400m   500m
    requests.storage    2Gi    3Gi
    services.nodeports  0      0
recorded: v1.34.3
