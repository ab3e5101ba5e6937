about: Manifests are drafted with dry runs.
steps:
- run: kubectl run api --image=nginx:1.27 --port=80 --expose --dry-run=client -o yaml
  stdout: |
    apiVersion: v1
    kind: Service
    metadata:
      name: api
    spec:
      ports:
      - port: 80
        protocol: TCP
        targetPort: 80
      selector:
        run: api
    status:
      loadBalancer: {}
    ---
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      labels:
        run: api
      name: api
    spec:
      containers:
      - image: nginx:1.27
        name: api
        ports:
        - containerPort: 80
        resources: {}
      dnsPolicy: ClusterFirst
      restartPolicy: Always
    status: {}
- run: kubectl run once --image=busybox:1.36 --restart=Never --command --dry-run=client -o yaml -- echo hi
  stdout: |
    apiVersion: v1
    kind: Pod
    metadata:
      labels:
        run: once
      name: once
    spec:
      containers:
      - command:
        - echo
        - hi
        image: busybox:1.36
        name: once
        resources: {}
      dnsPolicy: ClusterFirst
      restartPolicy: Never
    status: {}
- run: kubectl run once --image=busybox:1.36 --restart=never
  exit: 1
  stderr: |
    error: invalid restart policy: never
    See 'kubectl run -h' for help and examples
- run: kubectl run My_Pod --image=nginx:1.27
  exit: 1
  stderr: |
    The Pod "My_Pod" is invalid:
    * metadata.name: Invalid value: "My_Pod": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
    * spec.containers[0].name: Invalid value: "My_Pod": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
- run: kubectl run web --image=nginx:1.27 --replicas=2
  exit: 1
  stderr: |
    error: unknown flag: --replicas
    See 'kubectl run --help' for usage.
- run: kubectl create job pi --image=perl:5.34 --dry-run -o yaml -- perl -v
  stdout: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: pi
    spec:
      template:
        metadata: {}
        spec:
          containers:
          - command:
            - perl
            - -v
            image: perl:5.34
            name: pi
            resources: {}
          restartPolicy: Never
    status: {}
  stderr: |
    W0102 06:45:23.951848    9998 helpers.go:731] --dry-run is deprecated and can be replaced with --dry-run=client.
- run: kubectl create svc loadbalancer web --tcp=80:http --dry-run=client -o json
  stdout: |
    {
        "kind": "Service",
        "apiVersion": "v1",
        "metadata": {
            "name": "web",
            "labels": {
                "app": "web"
            }
        },
        "spec": {
            "ports": [
                {
                    "name": "80-http",
                    "protocol": "TCP",
                    "port": 80,
                    "targetPort": "http"
                }
            ],
            "selector": {
                "app": "web"
            },
            "type": "LoadBalancer"
        },
        "status": {
            "loadBalancer": {}
        }
    }
- run: kubectl create clusterrole reader --verb=get --non-resource-url=/metrics --dry-run=client -o yaml
  stdout: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata:
      name: reader
    rules:
    - nonResourceURLs:
      - /metrics
      verbs:
      - get
- run: kubectl create ingress web --rule='a.example.com/=web:80,tls=cert' --dry-run=client -o yaml
  stdout: |
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
    spec:
      rules:
      - host: a.example.com
        http:
          paths:
          - backend:
              service:
                name: web
                port:
                  number: 80
            path: /
            pathType: Exact
      tls:
      - hosts:
        - a.example.com
        secretName: cert
    status:
      loadBalancer: {}
- run: kubectl create deploy web
  exit: 1
  stderr: |
    error: required flag(s) "image" not set
- run: kubectl create pod web --image=nginx:1.27
  exit: 1
  stderr: |
    error: unknown flag: --image
    See 'kubectl create --help' for usage.
- run: kubectl create ns test --dry-run=server -o name
  stdout: |
    namespace/test
recorded: v1.34.3
