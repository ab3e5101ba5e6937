four-pods:
  setup: |
    kubectl run web-prod --image=nginx:1.27 --labels=app=web,env=prod
    kubectl run web-test --image=nginx:1.27 --labels=app=web,env=test
    kubectl run cache-prod --image=redis:7 --labels=app=cache,env=prod
    kubectl run scratch --image=nginx:1.27 --labels=app=web
    sleep 10
  run: kubectl get pods --show-labels
  shows: ["app=web,env=prod", "app=web,env=test", "app=cache,env=prod", scratch]

equality:
  run: kubectl get pods -l app=web,env=prod
  shows: web-prod
  lacks: [web-test, cache-prod, scratch]

not-prod:
  run: kubectl get pods -l 'env!=prod'
  shows: [scratch, web-test]
  lacks: [web-prod, cache-prod]

relabel:
  run: |
    kubectl label pod web-test env=prod --overwrite
    kubectl label pod web-prod env-
    kubectl get pods -l app=web,env=prod
  shows: web-test 1/1
  lacks: web-prod 1/1

annotate:
  run: |
    kubectl label pod scratch contact='Mei Sato, ext. 204'
    kubectl annotate pod scratch contact='Mei Sato, ext. 204'
    kubectl get pods -l contact
  fails: invalid label value
  shows: [pod/scratch annotated, No resources found]
