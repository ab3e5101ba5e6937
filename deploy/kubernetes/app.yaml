apiVersion: apps/v1
kind: Deployment
metadata:
  name: kcna
spec:
  replicas: 2
  # A release may migrate the database, so two releases never run side by side.
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: kcna}
  template:
    metadata:
      labels: {app: kcna}
    spec:
      automountServiceAccountToken: false
      # Or the Service would set KCNA_* variables of its own.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: kcna
          image: kcna
          ports:
            - {name: http, containerPort: 8000}
          env:
            - {name: KCNA_URL, value: "https://kcna.example.org"}
            - name: KCNA_SECRET_KEY
              valueFrom:
                secretKeyRef: {name: kcna, key: secret-key}
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: {name: kcna, key: database-password}
            - {name: DATABASE_URL, value: "postgres://kcna@database/kcna"}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 90
          readinessProbe:
            httpGet: {path: /healthz, port: http}
          # /healthz needs the database, and a restart would not bring that back.
          livenessProbe:
            tcpSocket: {port: http}
          resources:
            requests: {cpu: 500m, memory: 512Mi}
            limits: {memory: 1536Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: scratch, mountPath: /data, subPath: data}
            - {name: scratch, mountPath: /tmp, subPath: tmp}
      volumes:
        - {name: scratch, emptyDir: {}}
---
apiVersion: v1
kind: Service
metadata:
  name: kcna
spec:
  selector: {app: kcna}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: kcna
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: kcna}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: kcna
  annotations:
    # The default is 1m. Above kcna's own 64 MiB, so that kcna is the one to name the limit.
    nginx.ingress.kubernetes.io/proxy-body-size: 100m
spec:
  ingressClassName: nginx
  tls:
    - {hosts: [kcna.example.org], secretName: kcna-tls}
  rules:
    - host: kcna.example.org
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: kcna, port: {name: http}}
