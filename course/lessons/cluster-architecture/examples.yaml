the-parts:
  run: kubectl get pods -n kube-system | grep -E 'NAME|control-plane'
  shows: [etcd-control-plane, kube-apiserver-control-plane, kube-controller-manager-control-plane, kube-scheduler-control-plane]

who-did-it:
  run: |
    kubectl create deployment shop --image=nginx:1.27
    sleep 5
    kubectl get events --sort-by=.metadata.resourceVersion -o custom-columns=WHO:.source.component,DID:.reason,TO:.involvedObject.kind
  shows:
    - deployment-controller ScalingReplicaSet
    - replicaset-controller SuccessfulCreate
    - default-scheduler Scheduled
    - kubelet Started

no-scheduler:
  run: |
    kubectl run stray --image=nginx:1.27 --overrides='{"spec": {"schedulerName": "nobody"}}'
    sleep 60
    kubectl get pods -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,NODE:.spec.nodeName
  shows: [pod/stray created, Running worker-, stray Pending <none>]
