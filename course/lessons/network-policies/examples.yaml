open-by-default:
  setup: |
    kubectl run db --image=redis:7 --labels=app=db --port=6379 --expose
    kubectl run api --image=busybox:1.36 --labels=app=api -- sleep 3600
    kubectl run blog --image=busybox:1.36 --labels=app=blog -- sleep 3600
    sleep 10
  run: |
    kubectl exec api -- sh -c 'nc -z -w 2 db 6379 && echo api connected || echo api failed'
    kubectl exec blog -- sh -c 'nc -z -w 2 db 6379 && echo blog connected || echo blog failed'
  shows: [api connected, blog connected]

deny-all:
  files:
    deny.yaml: |
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata:
        name: default-deny
      spec:
        podSelector: {}
        policyTypes: [Ingress]
  run: |
    kubectl apply -f deny.yaml
    kubectl exec api -- sh -c 'nc -z -w 2 db 6379 && echo api connected || echo api failed'
  shows: api failed

allow-api:
  files:
    db-from-api.yaml: |
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata:
        name: db-from-api
      spec:
        podSelector:
          matchLabels: {app: db}
        policyTypes: [Ingress]
        ingress:
          - from:
              - podSelector:
                  matchLabels: {app: api}
            ports:
              - port: 6379
  run: |
    kubectl apply -f db-from-api.yaml
    kubectl exec api -- sh -c 'nc -z -w 2 db 6379 && echo api connected || echo api failed'
    kubectl exec blog -- sh -c 'nc -z -w 2 db 6379 && echo blog connected || echo blog failed'
  shows: [api connected, blog failed]

egress:
  files:
    api-to-db.yaml: |
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata:
        name: api-to-db
      spec:
        podSelector:
          matchLabels: {app: api}
        policyTypes: [Egress]
        egress:
          - to:
              - podSelector:
                  matchLabels: {app: db}
  run: |
    kubectl apply -f api-to-db.yaml
    kubectl exec api -- sh -c 'nc -z -w 2 db 6379 && echo api connected || echo api failed'
  shows: [bad address 'db', api failed]

allow-dns:
  files:
    api-to-dns.yaml: |
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata:
        name: api-to-dns
      spec:
        podSelector:
          matchLabels: {app: api}
        policyTypes: [Egress]
        egress:
          - to:
              - namespaceSelector:
                  matchLabels: {kubernetes.io/metadata.name: kube-system}
            ports:
              - {port: 53, protocol: UDP}
              - {port: 53, protocol: TCP}
  run: |
    kubectl apply -f api-to-dns.yaml
    kubectl exec api -- sh -c 'nc -z -w 2 db 6379 && echo api connected || echo api failed'
  shows: api connected
