about: A Deployment and a Job name a ServiceAccount that does not exist yet.
files:
  job.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: report
      namespace: ops
    spec:
      template:
        spec:
          serviceAccountName: reporter
          restartPolicy: Never
          containers:
          - name: report
            image: busybox:1.36
            command: [sh, -c, 'cat /var/run/secrets/kubernetes.io/serviceaccount/namespace']
steps:
- run: kubectl create ns ops
  stdout: |
    namespace/ops created
- run: kubectl -n ops create deployment api --image=nginx:1.27 --replicas=2
  stdout: |
    deployment.apps/api created
- run: kubectl -n ops rollout status deploy/api | tail -1
  stdout: |
    deployment "api" successfully rolled out
- run: kubectl -n ops set serviceaccount deploy/api reporter
  stdout: |
    deployment.apps/api serviceaccount updated
- run: kubectl apply -f job.yaml
  stdout: |
    job.batch/report created
- sleep 4
- run: kubectl -n ops get deploy,rs,pods
  stdout: |
    NAME                  READY   UP-TO-DATE   AVAILABLE   AGE
    deployment.apps/api   2/2     0            2           13s

    NAME                             DESIRED   CURRENT   READY   AGE
    replicaset.apps/api-656f6f6486   2         2         2       13s
    replicaset.apps/api-7b7bcf8698   1         0         0       6s

    NAME                       READY   STATUS    RESTARTS   AGE
    pod/api-656f6f6486-gm4qq   1/1     Running   0          13s
    pod/api-656f6f6486-tq5rz   1/1     Running   0          13s
- run: kubectl -n ops get jobs
  stdout: |
    NAME     STATUS    COMPLETIONS   DURATION   AGE
    report   Running   0/1           6s         6s
- run: kubectl -n ops describe deploy api | grep -A6 Conditions
  stdout: |
    Conditions:
      Type             Status  Reason
      ----             ------  ------
      Available        True    MinimumReplicasAvailable
      Progressing      True    NewReplicaSetCreated
      ReplicaFailure   True    FailedCreate
    OldReplicaSets:    api-656f6f6486 (2/2 replicas created)
- run: kubectl -n ops describe job report | tail -4
  stdout: |
    Events:
      Type     Reason        Age              From            Message
      ----     ------        ----             ----            -------
      Warning  FailedCreate  3s (x3 over 6s)  job-controller  Error creating: pods "report-" is forbidden: error looking up service account ops/reporter: serviceaccount "reporter" not found
- run: kubectl -n ops rollout status deploy/api --timeout=2s
  exit: 1
  stdout: |
    Waiting for deployment "api" rollout to finish: 0 out of 2 new replicas have been updated...
  stderr: |
    error: timed out waiting for the condition
- run: kubectl -n ops create sa reporter
  stdout: |
    serviceaccount/reporter created
- sleep 30
- run: kubectl -n ops get deploy,jobs
  stdout: |
    NAME                  READY   UP-TO-DATE   AVAILABLE   AGE
    deployment.apps/api   2/2     2            2           49s

    NAME               STATUS     COMPLETIONS   DURATION   AGE
    job.batch/report   Complete   1/1           21s        41s
- run: kubectl -n ops logs job/report
  stdout: |
    ops
- run: kubectl -n ops describe deploy api | grep -A5 Conditions
  stdout: |
    Conditions:
      Type           Status  Reason
      ----           ------  ------
      Available      True    MinimumReplicasAvailable
      Progressing    True    NewReplicaSetAvailable
    OldReplicaSets:  api-656f6f6486 (0/0 replicas created)
- run: kubectl -n ops get pods -o custom-columns=NAME:.metadata.name,SA:.spec.serviceAccountName,PHASE:.status.phase
  stdout: |
    NAME                   SA         PHASE
    api-7b7bcf8698-4t6lp   reporter   Running
    api-7b7bcf8698-qhwzg   reporter   Running
    report-9nd2n           reporter   Succeeded
- run: kubectl -n ops patch sa reporter -p '{"imagePullSecrets":[{"name":"regcred"}]}'
  stdout: |
    serviceaccount/reporter patched
- run: kubectl -n ops run probe --image=nginx:1.27 --overrides='{"spec":{"serviceAccountName":"reporter"}}'
  stdout: |
    pod/probe created
- sleep 6
- run: kubectl -n ops get pod probe -o jsonpath='{.spec.imagePullSecrets}'
  stdout: |
    [{"name":"regcred"}]
- run: kubectl -n ops describe pod probe | grep -A12 Events
  stdout: |
    Events:
      Type     Reason                           Age              From               Message
      ----     ------                           ----             ----               -------
      Normal   Scheduled                        8s               default-scheduler  Successfully assigned ops/probe to worker-1
      Normal   Pulling                          8s               kubelet            Pulling image "nginx:1.27"
      Normal   Pulled                           7s               kubelet            Successfully pulled image "nginx:1.27" in 773ms (773ms including waiting). Image size: 23419586 bytes.
      Normal   Created                          7s               kubelet            Created container: probe
      Normal   Started                          7s               kubelet            Started container probe
      Warning  FailedToRetrieveImagePullSecret  5s (x3 over 8s)  kubelet            Unable to retrieve some image pull secrets (regcred); attempting to pull the image may not succeed.
- run: kubectl -n ops describe sa reporter
  stdout: |
    Name:                reporter
    Namespace:           ops
    Labels:              <none>
    Annotations:         <none>
    Image pull secrets:  regcred (not found)
    Mountable secrets:   <none>
    Tokens:              <none>
    Events:              <none>
recorded: v1.34.3
