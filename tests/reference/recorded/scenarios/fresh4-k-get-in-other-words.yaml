about: Long names, groups, tables and lists from get.
files:
  columns.txt: |
    NAME          IMAGE
    metadata.name spec.template.spec.containers[0].image
  names.tmpl: |
    {{range .items}}{{.metadata.name}} {{if gt .spec.replicas 1}}many{{else}}one{{end}}{{"\n"}}{{end}}
steps:
- run: kubectl create deploy web --image=nginx:1.27 --replicas=2; kubectl create deploy api --image=nginx:1.26; kubectl wait deploy --all --for=condition=Available >/dev/null
  stdout: |
    deployment.apps/web created
    deployment.apps/api created
- run: kubectl get deployments.v1.apps
  stdout: |
    NAME   READY   UP-TO-DATE   AVAILABLE   AGE
    api    1/1     1            1           6s
    web    2/2     2            2           8s
- run: kubectl get deployments.extensions
  exit: 1
  stderr: |
    error: the server doesn't have a resource type "deployments"
- run: kubectl get apps/v1/deployments
  exit: 1
  stderr: |
    error: arguments in resource/name form may not have more than one slash
- run: kubectl get deploy -o custom-columns-file=columns.txt
  stdout: |
    NAME   IMAGE
    api    nginx:1.26
    web    nginx:1.27
- run: kubectl get deploy -o go-template-file=names.tmpl
  stdout: |+
    api one
    web many

- run: kubectl get deploy --sort-by=.spec.replicas -o name
  stdout: |
    deployment.apps/api
    deployment.apps/web
- run: kubectl get deploy --sort-by=name
  stderr: |
    No resources found in default namespace.
- run: kubectl get deploy -o custom-columns=NAME:metadata.name,LABELS:metadata.labels,PAUSED:spec.paused --no-headers
  stdout: |
    api   map[app:api]   <none>
    web   map[app:web]   <none>
- run: kubectl get deploy web -o=kyaml | grep -A4 '^  spec'
  exit: 1
  stderr: |
    error: unable to match a printer suitable for the output format "kyaml", allowed formats are: custom-columns,custom-columns-file,go-template,go-template-file,json,jsonpath,jsonpath-as-json,jsonpath-file,name,template,templatefile,wide,yaml
- run: kubectl get deploy,rs -A -l app=api -o wide
  stdout: |
    NAMESPACE   NAME                  READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES       SELECTOR
    default     deployment.apps/api   1/1     1            1           14s   nginx        nginx:1.26   app=api

    NAMESPACE   NAME                            DESIRED   CURRENT   READY   AGE   CONTAINERS   IMAGES       SELECTOR
    default     replicaset.apps/api-5ddc45c67   1         1         1       14s   nginx        nginx:1.26   app=api,pod-template-hash=5ddc45c67
- run: kubectl get all --all
  exit: 1
  stderr: |
    error: unknown flag: --all
    See 'kubectl get --help' for usage.
- run: kubectl get deploy -o
  exit: 1
  stderr: |
    error: flag needs an argument: 'o' in -o
    See 'kubectl get --help' for usage.
- run: kubectl get deploy wide
  exit: 1
  stderr: |
    Error from server (NotFound): deployments.apps "wide" not found
- run: kubectl get deploy -owide --show-labels -Lapp
  stdout: |
    NAME   READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES       SELECTOR   APP   LABELS
    api    1/1     1            1           17s   nginx        nginx:1.26   app=api    api   app=api
    web    2/2     2            2           19s   nginx        nginx:1.27   app=web    web   app=web
- run: kubectl get deploy -l app=none -o yaml
  stdout: |
    apiVersion: v1
    items: []
    kind: List
    metadata:
      resourceVersion: ""
- run: kubectl get deploy 'we*'
  exit: 1
  stderr: |
    Error from server (NotFound): deployments.apps "we*" not found
- run: kubectl get containers
  exit: 1
  stderr: |
    error: the server doesn't have a resource type "containers"
- run: kubectl get ns -n nope default; kubectl get deploy web -n nope
  exit: 1
  stdout: |
    NAME      STATUS   AGE
    default   Active   59s
  stderr: |
    Error from server (NotFound): namespaces "nope" not found
- run: kubectl list pods
  exit: 1
  stderr: |
    error: unknown command "list" for "kubectl"

    Did you mean this?
            get
            wait
recorded: v1.34.3
