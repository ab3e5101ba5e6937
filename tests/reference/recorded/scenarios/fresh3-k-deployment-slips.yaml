about: Changing a Deployment with the arguments in the wrong shape.
steps:
- run: kubectl create deployment web --image=nginx:1.26 --replicas=2
  stdout: |
    deployment.apps/web created
- run: kubectl wait deploy web --for=condition=available --timeout=60s
  stdout: |
    deployment.apps/web condition met
- run: kubectl scale web --replicas=3
  exit: 1
  stderr: |
    error: the server doesn't have a resource type "web"
- run: kubectl scale deployment web 3
  exit: 1
  stderr: |
    error: required flag(s) "replicas" not set
- run: kubectl scale deployment web replicas=3
  exit: 1
  stderr: |
    error: required flag(s) "replicas" not set
- run: kubectl scale deploy --all --replicas=1 --dry-run=client -o name
  stdout: |
    deployment.apps/web
- run: kubectl set image deployment web nginx:1.27
  exit: 1
  stderr: |
    Error from server (NotFound): deployments.apps "nginx:1.27" not found
- run: kubectl set image web nginx=nginx:1.27
  exit: 1
  stderr: |
    error: the server doesn't have a resource type "web"
- run: kubectl set image deploy --all '*=nginx:1.27'
  stdout: |
    deployment.apps/web image updated
- run: kubectl rollout status web
  exit: 1
  stderr: |
    error: the server doesn't have a resource type "web"
- run: kubectl rollout undo deployment web --revision=1
  exit: 1
  stderr: |
    error: unknown flag: --revision
    See 'kubectl rollout undo --help' for usage.
- run: kubectl rollout history deployment web --revision 2
  stdout: |+
    deployment.apps/web with revision #2
    Pod Template:
      Labels:       app=web
            pod-template-hash=66d47686b4
      Containers:
       nginx:
        Image:      nginx:1.27
        Port:       <none>
        Host Port:  <none>
        Environment:        <none>
        Mounts:     <none>
      Volumes:      <none>
      Node-Selectors:       <none>
      Tolerations:  <none>

- run: kubectl rollout restart pod web
  exit: 1
  stderr: |
    Error from server (NotFound): pods "web" not found
- run: kubectl set resources deploy web --limits=cpu=200m,memory=256MB
  exit: 1
  stderr: |
    error: quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'
- run: kubectl set env deploy web LOG_LEVEL
  exit: 1
  stderr: |
    Error from server (NotFound): deployments.apps "LOG_LEVEL" not found
- run: kubectl set replicas deploy web 2
  exit: 1
  stderr: |
    error: unknown command "replicas deploy web 2"
    See 'kubectl set -h' for help and examples
- run: kubectl update deployment web
  exit: 1
  stderr: |
    error: unknown command "update" for "kubectl"
- run: kubectl edit deployment wbe
  exit: 1
  stderr: |
    Error from server (NotFound): deployments.apps "wbe" not found
- run: kubectl expose web --port=80
  exit: 1
  stderr: |
    error: the server doesn't have a resource type "web"
- run: kubectl delete deployment
  exit: 1
  stderr: |
    error: resource(s) were provided, but no name was specified
- run: kubectl delete web
  exit: 1
  stderr: |
    error: the server doesn't have a resource type "web"
recorded: v1.34.3
