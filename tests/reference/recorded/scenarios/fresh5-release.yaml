about: A Deployment is changed with the set commands and rolled back.
steps:
- run: kubectl create deploy web --image nginx:1.26 --port 80 -r 2; kubectl wait deploy/web --for condition=available --timeout 60s
  stdout: |
    deployment.apps/web created
    deployment.apps/web condition met
- run: kubectl rollout undo deploy web
  exit: 1
  stderr: |
    error: no rollout history found for deployment "web"
- run: kubectl rollout pause deploy web; kubectl set env deploy/web TIER=front COLOR=blue; kubectl set env deploy/web --list
  stdout: |
    deployment.apps/web paused
    deployment.apps/web env updated
    # Deployment web, container nginx
    TIER=front
    COLOR=blue
- run: kubectl rollout restart deploy web
  exit: 1
  stderr: |
    error: deployments.apps "web" can't restart paused deployment (run rollout resume first)
- run: kubectl set resources deploy web --requests=cpu=200m --limits=cpu=100m
  exit: 1
  stderr: |
    error: failed to patch resources update to pod template Deployment.apps "web" is invalid: spec.template.spec.containers[0].resources.requests: Invalid value: "200m": must be less than or equal to cpu limit of 100m
- run: kubectl rollout resume deploy web; kubectl rollout status deploy web | tail -1
  stdout: |
    deployment.apps/web resumed
    deployment "web" successfully rolled out
- run: kubectl rollout history deploy web --revision 2
  stdout: |+
    deployment.apps/web with revision #2
    Pod Template:
      Labels:       app=web
            pod-template-hash=7f77f75f7
      Containers:
       nginx:
        Image:      nginx:1.26
        Port:       80/TCP
        Host Port:  0/TCP
        Environment:
          TIER:     front
          COLOR:    blue
        Mounts:     <none>
      Volumes:      <none>
      Node-Selectors:       <none>
      Tolerations:  <none>

- run: kubectl rollout undo deploy web --to-revision 7
  exit: 1
  stderr: |
    error: unable to find specified revision 7 in history
- run: kubectl scale deploy web --current-replicas 3 --replicas 1
  exit: 1
  stderr: |
    error: Expected replicas to be 3, was 2
- run: kubectl set image deploy web nginx:1.27
  exit: 1
  stderr: |
    Error from server (NotFound): deployments.apps "nginx:1.27" not found
- run: kubectl rollout status web
  exit: 1
  stderr: |
    error: the server doesn't have a resource type "web"
- run: kubectl get deploy web -o wide --show-labels
  stdout: |
    NAME   READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES       SELECTOR   LABELS
    web    2/2     2            2           5s    nginx        nginx:1.26   app=web    app=web
recorded: v1.34.3
