the-four:
  run: kubectl get namespaces
  shows: [default Active, kube-node-lease Active, kube-public Active, kube-system Active]

two-webs:
  run: |
    kubectl create namespace shop
    kubectl create namespace blog
    kubectl create deployment web --image=nginx:1.27 -n shop
    kubectl create deployment web --image=httpd:2.4 -n blog
    sleep 5
    kubectl get deployments
  shows: No resources found in default namespace

everywhere:
  run: kubectl get deployments -A -l app=web
  shows: [blog web 1/1, shop web 1/1]

call-across:
  run: |
    kubectl expose deployment web --port=80 -n shop
    kubectl run visitor --image=busybox:1.36 -n blog -- sleep 3600
    sleep 5
    kubectl exec visitor -n blog -- wget -qO- web.shop | grep title
  shows: Welcome to nginx!

delete-blog:
  run: |
    kubectl delete namespace blog
    kubectl get deployments,pods -n blog
  shows: [namespace "blog" deleted, No resources found in blog namespace]
