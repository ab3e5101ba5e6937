first-manifest:
  files:
    web.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
      spec:
        containers:
          - name: nginx
            image: nginx:1.27
  run: kubectl apply -f web.yaml
  shows: pod/web created

read-it-back:
  run: |
    sleep 5
    kubectl get pod web -o custom-columns=UID:.metadata.uid,RESTART:.spec.restartPolicy,NODE:.spec.nodeName,PHASE:.status.phase
  shows: [Always worker-, Running]
  lacks: <none>

list-a-group:
  run: kubectl api-resources --api-group=apps
  shows: deployments deploy apps/v1 true Deployment

stale-version:
  files:
    old.yaml: |
      apiVersion: extensions/v1beta1
      kind: Deployment
      metadata:
        name: blog
      spec:
        selector:
          matchLabels: {app: blog}
        template:
          metadata:
            labels: {app: blog}
          spec:
            containers:
              - name: nginx
                image: nginx:1.27
  run: kubectl apply -f old.yaml
  fails: [no matches for kind "Deployment" in version "extensions/v1beta1", CRDs]

misplaced-field:
  files:
    slip.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: slip
      spec:
        containers:
          - name: nginx
        image: nginx:1.27
  run: kubectl apply -f slip.yaml
  fails: unknown field "spec.image"

scopes:
  run: kubectl api-resources | grep -E '^(NAME|nodes|persistentvolumes|resourcequotas|serviceaccounts|networkpolicies|roles) '
  shows: [false Node, false PersistentVolume, true ResourceQuota, true ServiceAccount, true NetworkPolicy, true Role]
