about: A NetworkPolicy is written, read back and mistyped.
files:
  np.yaml: |
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata:
      name: db
    spec:
      podSelector:
        matchLabels: {app: db}
      ingress:
      - from:
        - ipBlock: {cidr: 172.17.0.0/16, except: [172.17.1.0/24]}
        - namespaceSelector: {}
          podSelector:
            matchLabels: {app: api}
        ports:
        - {port: 5432, endPort: 5440}
steps:
- run: kubectl get netpol
  stderr: |
    No resources found in default namespace.
- run: kubectl apply -f np.yaml; kubectl get networkpolicies
  stdout: |
    networkpolicy.networking.k8s.io/db created
    NAME   POD-SELECTOR   AGE
    db     app=db         0s
- run: kubectl describe netpol db
  stdout: |
    Name:         db
    Namespace:    default
    Created on:   2027-01-02 06:45:51 +0000 UTC
    Labels:       <none>
    Annotations:  <none>
    Spec:
      PodSelector:     app=db
      Allowing ingress traffic:
        To Port Range: 5432-5440/TCP
        From:
          IPBlock:
            CIDR: 172.17.0.0/16
            Except: 172.17.1.0/24
        From:
          NamespaceSelector: <none>
          PodSelector: app=api
      Not affecting egress traffic
      Policy Types: Ingress
- run: kubectl get netpol db -o jsonpath='{.spec.policyTypes}'
  stdout: |
    ["Ingress"]
- run: sed 's/5440/5000/' np.yaml | kubectl apply -f - --dry-run=server
  exit: 1
  stderr: |
    The NetworkPolicy "db" is invalid: spec.ingress[0].ports[0].endPort: Invalid value: 5432: must be greater than or equal to `port`
- run: sed 's#172.17.1.0#172.18.1.0#' np.yaml | kubectl apply -f - --dry-run=server
  exit: 1
  stderr: |
    The NetworkPolicy "db" is invalid: spec.ingress[0].from[0].ipBlock.except[0]: Invalid value: "172.18.1.0/24": must be a strict subset of `cidr`
- run: sed 's#networking.k8s.io/v1#v1#' np.yaml | kubectl apply -f -
  exit: 1
  stderr: |
    error: resource mapping not found for name: "db" namespace: "" from "STDIN": no matches for kind "NetworkPolicy" in version "v1"
    ensure CRDs are installed first
- run: kubectl patch netpol db --type=merge -p '{"spec":{"policyTypes":["Ingress","Egress"]}}'; kubectl describe netpol db | tail -5
  stdout: |
    networkpolicy.networking.k8s.io/db patched
          NamespaceSelector: <none>
          PodSelector: app=api
      Allowing egress traffic:
        <none> (Selected pods are isolated for egress connectivity)
      Policy Types: Ingress, Egress
- run: kubectl patch netpol db --type=merge -p '{"spec":{"policyTypes":["ingress"]}}'
  exit: 1
  stderr: |
    The NetworkPolicy "db" is invalid: spec.policyTypes[0]: Unsupported value: "ingress": supported values: "Ingress", "Egress"
- run: kubectl create networkpolicy deny
  exit: 1
  stderr: |
    error: Unexpected args: [networkpolicy deny]
    See 'kubectl create -h' for help and examples
- run: kubectl apply view-last-applied netpol db
  stdout: |
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata:
      annotations: {}
      name: db
      namespace: default
    spec:
      ingress:
      - from:
        - ipBlock:
            cidr: 172.17.0.0/16
            except:
            - 172.17.1.0/24
        - namespaceSelector: {}
          podSelector:
            matchLabels:
              app: api
        ports:
        - endPort: 5440
          port: 5432
      podSelector:
        matchLabels:
          app: db
- run: kubectl delete -f np.yaml -o name
  stdout: |
    networkpolicy.networking.k8s.io/db
recorded: v1.34.3
