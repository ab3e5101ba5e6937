green-but-broken:
  setup: |
    kubectl create namespace staging
    kubectl create namespace production
    kubectl create deployment shop -n staging --image=nginx:1.27
    kubectl create deployment shop -n production --image=nginx:1.27
    sleep 20
  run: |
    kubectl set image deployment/shop nginx=nginx:1.288 -n staging
    echo "exit code $?"
    sleep 30
    kubectl get pods -n staging
  shows: [exit code 0, ImagePull]

wait-for-the-result:
  run: |
    kubectl rollout status deployment/shop -n staging --timeout=60s
    kubectl rollout undo deployment/shop -n staging
  fails: timed out waiting for the condition
  shows: rolled back

promote:
  run: |
    for stage in staging production; do
      kubectl set image deployment/shop nginx=nginx:1.28 -n $stage
      kubectl rollout status deployment/shop -n $stage --timeout=60s || break
    done
  shows: successfully rolled out
