about: A file is applied, compared, replaced and deleted.
steps:
- run: kubectl create deploy app --image=nginx:1.26 --replicas=0 --dry-run=client -o yaml > app.yaml; kubectl apply -f app.yaml
  stdout: |
    deployment.apps/app created
- run: kubectl create -f app.yaml
  exit: 1
  stderr: |
    Error from server (AlreadyExists): error when creating "app.yaml": deployments.apps "app" already exists
- run: kubectl apply app.yaml
  exit: 1
  stderr: |
    error: Unexpected args: [app.yaml]
    See 'kubectl apply -h' for help and examples
- run: kubectl apply -f app.yml
  exit: 1
  stderr: |
    error: the path "app.yml" does not exist
- run: sed -i 's/1.26/1.27/' app.yaml; kubectl diff -f app.yaml | grep '^[+-] '
  stdout: |
    -  generation: 1
    +  generation: 2
    -      - image: nginx:1.26
    +      - image: nginx:1.27
- run: kubectl replace -f app.yaml; kubectl get -f app.yaml -o wide
  stdout: |
    deployment.apps/app replaced
    NAME   READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES       SELECTOR
    app    0/0     0            0           1s    nginx        nginx:1.27   app=app
- run: kubectl annotate deploy app kubernetes.io/change-cause='to 1.27'; sleep 1; kubectl rollout history deploy/app
  stdout: |+
    deployment.apps/app annotated
    deployment.apps/app
    REVISION  CHANGE-CAUSE
    1         <none>
    2         to 1.27

- run: 'sed ''s/app: app/app: new/'' app.yaml | kubectl replace -f -'
  exit: 1
  stderr: |
    The Deployment "app" is invalid: spec.selector: Invalid value: {"matchLabels":{"app":"new"}}: field is immutable
- run: 'sed ''s/app: app/app: new/'' app.yaml | kubectl replace --force -f -'
  stdout: |
    deployment.apps "app" deleted from default namespace
    deployment.apps/app replaced
- run: touch empty.yaml; kubectl apply -f empty.yaml
  exit: 1
  stderr: |
    error: no objects passed to apply
- run: kubectl delete -f app.yaml; kubectl delete -f app.yaml
  exit: 1
  stdout: |
    deployment.apps "app" deleted from default namespace
  stderr: |
    Error from server (NotFound): error when deleting "app.yaml": deployments.apps "app" not found
- run: kubectl replace -f app.yaml
  exit: 1
  stderr: |
    Error from server (NotFound): error when replacing "app.yaml": deployments.apps "app" not found
recorded: v1.34.3
