one-pod:
  run: |
    kubectl run web --image=nginx:1.27
    sleep 5
    kubectl get pod web -o wide
  shows: [web 1/1 Running 0, "10.244.", worker-]

three-endings:
  run: |
    kubectl run report-always --image=busybox:1.36 -- echo 42 orders
    kubectl run report-once --image=busybox:1.36 --restart=OnFailure -- echo 42 orders
    kubectl run broken --image=busybox:1.36 --restart=Never -- sh -c 'exit 1'
    sleep 120
    kubectl get pods report-always report-once broken
  shows: [report-always 0/1 CrashLoopBackOff, report-once 0/1 Completed 0, broken 0/1 Error 0]

the-phases:
  run: kubectl get pods report-always report-once broken -o custom-columns=NAME:.metadata.name,PHASE:.status.phase
  shows: [report-always Running, report-once Succeeded, broken Failed]

delete-bare-pod:
  run: |
    kubectl delete pod web
    sleep 60
    kubectl get pod web
  fails: pods "web" not found
