awake:
  setup: |
    kubectl create deployment thumbnails --image=nginx:1.27
    kubectl expose deployment thumbnails --port=80
    kubectl run client --image=busybox:1.36 -- sleep 3600
    sleep 10
  run: kubectl exec client -- wget -qO- http://thumbnails | grep title
  shows: Welcome to nginx!

asleep:
  run: |
    kubectl scale deployment thumbnails --replicas=0
    sleep 10
    kubectl exec client -- wget -qO- http://thumbnails
    kubectl get deployment thumbnails
  fails: Connection refused
  shows: thumbnails 0/0

woken:
  run: |
    kubectl scale deployment thumbnails --replicas=1
    kubectl rollout status deployment thumbnails
    kubectl exec client -- wget -qO- http://thumbnails | grep title
  shows: Welcome to nginx!
