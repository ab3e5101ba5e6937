hot-fix:
  setup: |
    kubectl create deployment shop --image=nginx:1.27
    sleep 10
  run: |
    kubectl exec deploy/shop -- sh -c 'echo "<h1>Fixed by hand</h1>" > /usr/share/nginx/html/index.html'
    kubectl exec deploy/shop -- grep h1 /usr/share/nginx/html/index.html
  shows: <h1>Fixed by hand</h1>

replaced:
  run: |
    kubectl delete pod -l app=shop
    sleep 10
    kubectl exec deploy/shop -- grep h1 /usr/share/nginx/html/index.html
  shows: Welcome to nginx!
  lacks: Fixed by hand

config:
  run: |
    kubectl run staging --image=nginx:1.27 --env=DATABASE_HOST=db.staging
    kubectl run production --image=nginx:1.27 --env=DATABASE_HOST=db.production
    sleep 10
    kubectl exec staging -- printenv DATABASE_HOST
    kubectl exec production -- printenv DATABASE_HOST
  shows: [db.staging, db.production]
