about: Several quick changes, one in mid-rollout, and rollbacks to revisions that exist and do not.
steps:
- run: kubectl create deploy web --image=nginx:1.25 --replicas=4
  stdout: |
    deployment.apps/web created
- run: kubectl annotate deploy web kubernetes.io/change-cause='first release'
  stdout: |
    deployment.apps/web annotated
- run: kubectl rollout status deploy/web | tail -1
  stdout: |
    deployment "web" successfully rolled out
- run: kubectl set image deploy/web nginx=nginx:1.277
  stdout: |
    deployment.apps/web image updated
- sleep 4
- run: kubectl get deploy,rs
  stdout: |
    NAME                  READY   UP-TO-DATE   AVAILABLE   AGE
    deployment.apps/web   3/4     2            3           7s

    NAME                             DESIRED   CURRENT   READY   AGE
    replicaset.apps/web-68d4949855   2         2         0       4s
    replicaset.apps/web-7f8f9d5f9d   3         3         3       7s
- run: kubectl set image deploy/web nginx=nginx:1.27
  stdout: |
    deployment.apps/web image updated
- run: kubectl annotate deploy web kubernetes.io/change-cause='fix the tag'
  stdout: |
    deployment.apps/web annotated
- run: kubectl rollout status deploy/web --timeout=90s | tail -1
  stdout: |
    deployment "web" successfully rolled out
- sleep 3
- run: kubectl get rs -o wide
  stdout: |
    NAME             DESIRED   CURRENT   READY   AGE   CONTAINERS   IMAGES        SELECTOR
    web-66d47686b4   4         4         4       5s    nginx        nginx:1.27    app=web,pod-template-hash=66d47686b4
    web-68d4949855   0         0         0       10s   nginx        nginx:1.277   app=web,pod-template-hash=68d4949855
    web-7f8f9d5f9d   0         0         0       13s   nginx        nginx:1.25    app=web,pod-template-hash=7f8f9d5f9d
- run: kubectl rollout history deploy/web
  stdout: |+
    deployment.apps/web
    REVISION  CHANGE-CAUSE
    1         first release
    2         first release
    3         fix the tag

- run: kubectl rollout history deploy/web --revision=2
  stdout: |+
    deployment.apps/web with revision #2
    Pod Template:
      Labels:       app=web
            pod-template-hash=68d4949855
      Annotations:  kubernetes.io/change-cause: first release
      Containers:
       nginx:
        Image:      nginx:1.277
        Port:       <none>
        Host Port:  <none>
        Environment:        <none>
        Mounts:     <none>
      Volumes:      <none>
      Node-Selectors:       <none>
      Tolerations:  <none>

- run: kubectl rollout undo deploy/web --to-revision=7
  exit: 1
  stderr: |
    error: unable to find specified revision 7 in history
- run: kubectl rollout undo deploy/web
  stdout: |
    deployment.apps/web rolled back
- sleep 5
- run: kubectl get deploy web -o wide
  stdout: |
    NAME   READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES        SELECTOR
    web    3/4     2            3           19s   nginx        nginx:1.277   app=web
- run: kubectl rollout history deploy/web
  stdout: |+
    deployment.apps/web
    REVISION  CHANGE-CAUSE
    1         first release
    3         fix the tag
    4         first release

- run: kubectl rollout undo deploy/web --to-revision=3
  stdout: |
    deployment.apps/web rolled back
- run: kubectl rollout status deploy/web --timeout=90s | tail -1
  stdout: |
    deployment "web" successfully rolled out
- run: 'kubectl get rs -o jsonpath=''{range .items[*]}{.metadata.annotations}{"\n"}{end}'' # any order'
  stdout: |
    {"deployment.kubernetes.io/desired-replicas":"4","deployment.kubernetes.io/max-replicas":"5","deployment.kubernetes.io/revision":"5","deployment.kubernetes.io/revision-history":"3","kubernetes.io/change-cause":"fix the tag"}
    {"deployment.kubernetes.io/desired-replicas":"4","deployment.kubernetes.io/max-replicas":"5","deployment.kubernetes.io/revision":"4","deployment.kubernetes.io/revision-history":"2","kubernetes.io/change-cause":"first release"}
    {"deployment.kubernetes.io/desired-replicas":"4","deployment.kubernetes.io/max-replicas":"5","deployment.kubernetes.io/revision":"1","kubernetes.io/change-cause":"first release"}
- run: kubectl scale deploy web --replicas=0
  stdout: |
    deployment.apps/web scaled
- run: kubectl set image deploy/web nginx=nginx:1.28
  stdout: |
    deployment.apps/web image updated
- run: kubectl rollout status deploy/web | tail -1
  stdout: |
    deployment "web" successfully rolled out
- sleep 4
- run: kubectl get deploy,rs
  stdout: |
    NAME                  READY   UP-TO-DATE   AVAILABLE   AGE
    deployment.apps/web   0/0     0            0           25s

    NAME                             DESIRED   CURRENT   READY   AGE
    replicaset.apps/web-66d47686b4   0         0         0       17s
    replicaset.apps/web-68d4949855   0         0         0       22s
    replicaset.apps/web-7f8f9d5f9d   0         0         0       25s
    replicaset.apps/web-fbdc6fc8c    0         0         0       4s
- run: kubectl patch deploy web -p '{"spec":{"revisionHistoryLimit":0}}'
  stdout: |
    deployment.apps/web patched
- sleep 2
- run: kubectl rollout undo deploy/web
  exit: 1
  stderr: |
    error: no rollout history found for deployment "web"
- run: kubectl scale deploy web --current-replicas=4 --replicas=2
  exit: 1
  stderr: |
    error: Expected replicas to be 4, was 0
- run: kubectl get deploy web -o jsonpath='{.metadata.annotations} {.status.conditions[*].reason}'
  stdout: |
    {"deployment.kubernetes.io/revision":"6","kubernetes.io/change-cause":"fix the tag"} MinimumReplicasAvailable NewReplicaSetAvailable
recorded: v1.34.3
