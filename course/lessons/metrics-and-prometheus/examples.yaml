top:
  setup: |
    kubectl create deployment shop --image=nginx:1.27 --replicas=2
    kubectl expose deployment shop --port=80
    sleep 90
  run: kubectl top pods
  shows: [CPU(cores), MEMORY(bytes)]

targets:
  run: |
    kubectl scale deployment shop --replicas=3
    sleep 10
    kubectl get endpointslices -l kubernetes.io/service-name=shop \
      -o custom-columns='ADDRESSES:.endpoints[*].addresses[0],READY:.endpoints[*].conditions.ready'
  shows: true,true,true
