about: The variables, short flags and slips of someone who practises for speed.
steps:
- run: export do="--dry-run=client -o yaml"; kubectl run web --image nginx:1.27 --port 80 $do
  stdout: |
    apiVersion: v1
    kind: Pod
    metadata:
      labels:
        run: web
      name: web
    spec:
      containers:
      - image: nginx:1.27
        name: web
        ports:
        - containerPort: 80
        resources: {}
      dnsPolicy: ClusterFirst
      restartPolicy: Always
    status: {}
- run: kubectl run box --image=busybox:1.36 -- sleep 3600 --dry-run=client -o yaml
  stdout: |
    pod/box created
- run: kubectl get po box -ojsonpath='{.spec.containers[0].args}{"\n"}'
  stdout: |
    ["sleep","3600","--dry-run=client","-o","yaml"]
- run: kubectl run web --image=nginx:1.27 --dry-run -oyaml | head -5
  stdout: |
    apiVersion: v1
    kind: Pod
    metadata:
      labels:
        run: web
  stderr: |
    W0101 08:20:40.509651   30422 helpers.go:731] --dry-run is deprecated and can be replaced with --dry-run=client.
- run: kubectl run web --image=nginx:1.27 -dry-run=client
  exit: 1
  stderr: |
    error: unknown shorthand flag: 'd' in -dry-run=client
    See 'kubectl run --help' for usage.
- run: kubectl run web --image=nginx:1.27 --dry-run=client -o yml
  exit: 1
  stderr: |
    error: unable to match a printer suitable for the output format "yml", allowed formats are: go-template,go-template-file,json,jsonpath,jsonpath-as-json,jsonpath-file,name,template,templatefile,yaml
- run: kubectl run web image=nginx:1.27
  exit: 1
  stderr: |
    error: required flag(s) "image" not set
- run: kubectl run pod web --image=nginx:1.27 --dry-run=client -o yaml
  stdout: |
    apiVersion: v1
    kind: Pod
    metadata:
      labels:
        run: pod
      name: pod
    spec:
      containers:
      - args:
        - web
        image: nginx:1.27
        name: pod
        resources: {}
      dnsPolicy: ClusterFirst
      restartPolicy: Always
    status: {}
- run: kubectl create deploy web --image=nginx:1.27 --replica=3
  exit: 1
  stderr: |
    error: unknown flag: --replica
    See 'kubectl create deployment --help' for usage.
- run: kubectl create deploy web --image=nginx:1.27 --replicas=three
  exit: 1
  stderr: |
    error: invalid argument "three" for "-r, --replicas" flag: strconv.ParseInt: parsing "three": invalid syntax
    See 'kubectl create deployment --help' for usage.
- run: kubectl create deploy web --image=nginx:1.27 --labels=app=web
  exit: 1
  stderr: |
    error: unknown flag: --labels
    See 'kubectl create deployment --help' for usage.
- run: kubectl get pods -n
  exit: 1
  stderr: |
    error: flag needs an argument: 'n' in -n
    See 'kubectl get --help' for usage.
- run: kubectl -ndefault get po -oname
  stdout: |
    pod/box
- run: kubectl get pods –n default
  exit: 1
  stderr: |
    Error from server (NotFound): pods "–n" not found
    Error from server (NotFound): pods "default" not found
- run: kubectl get pod/box pod box
  exit: 1
  stderr: |
    error: there is no need to specify a resource type as a separate argument when passing arguments in resource/name form (e.g. 'kubectl get resource/<resource_name>' instead of 'kubectl get resource resource/<resource_name>'
- run: kubectl get pods, svc
  exit: 1
  stderr: |
    error: arguments in resource/name form must have a single resource and name
- run: now="--force --grace-period 0"; kubectl delete po box $now
  stdout: |
    pod "box" force deleted from default namespace
  stderr: |
    Warning: Immediate deletion does not wait for confirmation that the running resource has been terminated. The resource may continue to run on the cluster indefinitely.
recorded: v1.34.3
