about: A parallel Job is slowed, suspended, resumed and widened while it runs.
files:
  job.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: render
    spec:
      completions: 6
      parallelism: 2
      template:
        spec:
          restartPolicy: OnFailure
          terminationGracePeriodSeconds: 1
          containers:
          - name: render
            image: busybox:1.36
            command: [sh, -c, 'echo rendering; sleep $SECONDS_EACH']
            envFrom:
            - configMapRef: {name: pace}
steps:
- run: kubectl create cm pace --from-literal=SECONDS_EACH=600
  stdout: |
    configmap/pace created
- run: kubectl apply -f job.yaml
  stdout: |
    job.batch/render created
- sleep 7
- run: kubectl get job render -o wide
  stdout: |
    NAME     STATUS    COMPLETIONS   DURATION   AGE   CONTAINERS   IMAGES         SELECTOR
    render   Running   0/6           7s         7s    render       busybox:1.36   batch.kubernetes.io/controller-uid=eaabe019-7f32-43d3-a375-8434d320f856
- run: kubectl scale job render --replicas=4
  exit: 1
  stderr: |
    Error from server (NotFound): the server could not find the requested resource
- run: kubectl patch job render -p '{"spec":{"parallelism":4}}'
  stdout: |
    job.batch/render patched
- sleep 7
- run: kubectl get job render -o jsonpath='{.status.active} {.status.ready}'
  stdout: |
    4 4
- run: kubectl patch job render -p '{"spec":{"parallelism":1}}'
  stdout: |
    job.batch/render patched
- sleep 7
- run: kubectl get pods
  stdout: |
    NAME           READY   STATUS    RESTARTS   AGE
    render-569rl   1/1     Running   0          22s
- run: kubectl describe job render | grep 'Pods Statuses'
  stdout: |
    Pods Statuses:    1 Active (1 Ready) / 0 Succeeded / 0 Failed
- run: kubectl patch job render -p '{"spec":{"suspend":true}}'
  stdout: |
    job.batch/render patched
- sleep 7
- run: kubectl get jobs,pods
  stdout: |
    NAME               STATUS      COMPLETIONS   DURATION   AGE
    job.batch/render   Suspended   0/6           30s        30s
- run: kubectl get job render -o jsonpath='{.status}'
  stdout: |
    {"conditions":[{"lastProbeTime":"2027-01-01T08:40:05Z","lastTransitionTime":"2027-01-01T08:40:05Z","message":"Job suspended","reason":"JobSuspended","status":"True","type":"Suspended"}],"ready":0,"startTime":"2027-01-01T08:39:43Z","terminating":0,"uncountedTerminatedPods":{}}
- run: kubectl patch job render -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/os":"linux"}}}}}' 2>&1 | grep -o 'field is immutable\|patched'
  stdout: |
    field is immutable
- run: kubectl patch cm pace -p '{"data":{"SECONDS_EACH":"1"}}'
  stdout: |
    configmap/pace patched
- run: kubectl patch job render -p '{"spec":{"suspend":false,"parallelism":3}}'
  stdout: |
    job.batch/render patched
- run: kubectl wait --for=condition=Complete job/render --timeout=90s
  stdout: |
    job.batch/render condition met
- run: kubectl get jobs,pods
  stdout: |
    NAME               STATUS     COMPLETIONS   DURATION   AGE
    job.batch/render   Complete   6/6           8s         38s

    NAME               READY   STATUS      RESTARTS   AGE
    pod/render-82jjn   0/1     Completed   0          4s
    pod/render-8shph   0/1     Completed   0          8s
    pod/render-d8mst   0/1     Completed   0          8s
    pod/render-hbnln   0/1     Completed   0          4s
    pod/render-kt9jg   0/1     Completed   0          4s
    pod/render-lr6fm   0/1     Completed   0          8s
- run: kubectl get job render -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}{"\n"}{end}'
  stdout: |
    Suspended=False JobResumed
    SuccessCriteriaMet=True CompletionsReached
    Complete=True CompletionsReached
- run: kubectl describe job render | sed -n '/^Events/,$p'
  stdout: |
    Events:
      Type    Reason            Age   From            Message
      ----    ------            ----  ----            -------
      Normal  SuccessfulCreate  38s   job-controller  Created pod: render-569rl
      Normal  SuccessfulCreate  38s   job-controller  Created pod: render-jl7zn
      Normal  SuccessfulCreate  31s   job-controller  Created pod: render-69w27
      Normal  SuccessfulCreate  31s   job-controller  Created pod: render-hnrm5
      Normal  SuccessfulDelete  24s   job-controller  Deleted pod: render-hnrm5
      Normal  SuccessfulDelete  23s   job-controller  Deleted pod: render-jl7zn
      Normal  SuccessfulDelete  23s   job-controller  Deleted pod: render-69w27
      Normal  SuccessfulDelete  16s   job-controller  Deleted pod: render-569rl
      Normal  Suspended         16s   job-controller  Job suspended
      Normal  SuccessfulCreate  8s    job-controller  Created pod: render-d8mst
      Normal  SuccessfulCreate  8s    job-controller  Created pod: render-lr6fm
      Normal  SuccessfulCreate  8s    job-controller  Created pod: render-8shph
      Normal  Resumed           8s    job-controller  Job resumed
      Normal  SuccessfulCreate  4s    job-controller  Created pod: render-hbnln
      Normal  SuccessfulCreate  4s    job-controller  Created pod: render-82jjn
      Normal  SuccessfulCreate  4s    job-controller  (combined from similar events): Created pod: render-kt9jg
      Normal  Completed         0s    job-controller  Job completed
- run: kubectl logs -l job-name=render
  stdout: |
    rendering
    rendering
    rendering
    rendering
    rendering
    rendering
- run: kubectl patch job render -p '{"spec":{"ttlSecondsAfterFinished":0}}'
  stdout: |
    job.batch/render patched
- sleep 4
- run: kubectl get jobs,pods
  stderr: |
    No resources found in default namespace.
recorded: v1.34.3
