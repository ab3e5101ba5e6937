about: What a ConfigMap's and a Secret's volume hold, and what a mount hides.
files:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: reader
    spec:
      terminationGracePeriodSeconds: 1
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        volumeMounts:
        - {name: config, mountPath: /etc/app}
        - {name: config, mountPath: /etc/level, subPath: level}
        - {name: creds, mountPath: /etc/creds, readOnly: true}
        - {name: extra, mountPath: /etc/extra}
      volumes:
      - name: config
        configMap: {name: app}
      - name: creds
        secret:
          secretName: db
          defaultMode: 0400
          items:
          - {key: password, path: db/password}
      - name: extra
        configMap: {name: extra, optional: true}
steps:
- run: kubectl create configmap app --from-literal=level=info --from-literal=color=blue
  stdout: |
    configmap/app created
- run: kubectl create secret generic db --from-literal=user=admin --from-literal=password=s3cret
  stdout: |
    secret/db created
- run: kubectl apply -f pod.yaml
  stdout: |
    pod/reader created
- run: kubectl wait --for=condition=Ready pod/reader --timeout=60s
  stdout: |
    pod/reader condition met
- run: kubectl exec reader -- ls /etc/app
  stdout: |
    color
    level
- run: kubectl exec reader -- ls -l /etc/app | awk '{print $1, $9, $10, $11}'
  stdout: |
    total
    lrwxrwxrwx color -> ..data/color
    lrwxrwxrwx level -> ..data/level
- run: kubectl exec reader -- ls -a /etc/app | wc -l
  stdout: |
    6
- run: kubectl exec reader -- ls -R /etc/creds/
  stdout: |
    /etc/creds/:
    db
- run: kubectl exec reader -- stat -L -c '%a %U' /etc/creds/db/password
  stdout: |
    400 root
- kubectl exec reader -- ls /etc/extra
- run: kubectl exec reader -- sh -c 'echo debug > /etc/app/level'
  exit: 1
  stderr: |
    sh: can't create /etc/app/level: Read-only file system
    command terminated with exit code 1
- run: kubectl exec reader -- sh -c 'for f in /etc/app/*; do echo "$f=$(cat $f)"; done'
  stdout: |
    /etc/app/color=blue
    /etc/app/level=info
- run: kubectl create configmap app --from-literal=level=debug --from-literal=size=big --dry-run=client -o yaml | kubectl replace -f -
  stdout: |
    configmap/app replaced
- run: kubectl create configmap extra --from-literal=motd=hello
  stdout: |
    configmap/extra created
- run: kubectl annotate pod reader refreshed=1
  stdout: |
    pod/reader annotated
- sleep 5
- run: kubectl exec reader -- ls /etc/app /etc/extra
  stdout: |
    /etc/app:
    level
    size

    /etc/extra:
    motd
- run: kubectl exec reader -- cat /etc/app/level /etc/level
  stdout: |
    debuginfo
- run: kubectl delete configmap app
  stdout: |
    configmap "app" deleted from default namespace
- run: kubectl exec reader -- cat /etc/app/size
  stdout: |
    big
- run: kubectl describe pod reader | sed -n '/^Volumes/,/kube-api/p'
  stdout: |
    Volumes:
      config:
        Type:      ConfigMap (a volume populated by a ConfigMap)
        Name:      app
        Optional:  false
      creds:
        Type:        Secret (a volume populated by a Secret)
        SecretName:  db
        Optional:    false
      extra:
        Type:      ConfigMap (a volume populated by a ConfigMap)
        Name:      extra
        Optional:  true
      kube-api-access-s65cd:
- run: kubectl exec reader -- ls -l /var/run/secrets/kubernetes.io/serviceaccount | awk '{print $9, $10, $11}'
  stdout: |2

    ca.crt -> ..data/ca.crt
    namespace -> ..data/namespace
    token -> ..data/token
recorded: v1.34.3
