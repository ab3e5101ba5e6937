generate:
  run: |
    kubectl create deployment web --image=nginx:1.27 --replicas=2 --dry-run=client -o yaml > web.yaml
    cat web.yaml
  shows: ["kind: Deployment", "replicas: 2", "status: {}"]

explain:
  run: kubectl explain deployment.spec.replicas
  shows: [replicas <integer>, Number of desired pods]

create-or-apply:
  run: |
    kubectl apply -f web.yaml
    kubectl apply -f web.yaml
    kubectl create -f web.yaml
  shows: deployment.apps/web created
  fails: AlreadyExists

drift:
  run: |
    kubectl scale deployment web --replicas=5
    kubectl diff -f web.yaml | grep '^[-+] *replicas'
    kubectl apply -f web.yaml
    sleep 5
    kubectl get deployment web
  shows: ["- replicas: 5", "+ replicas: 2", web 2/2]

contexts:
  run: |
    kubectl config set-context system --cluster=sandbox --user=kubernetes-admin --namespace=kube-system
    kubectl config use-context system
    kubectl config get-contexts
    kubectl get deployments
  shows: [Switched to context "system", coredns]
  lacks: web 2/2
