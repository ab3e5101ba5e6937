digest:
  run: |
    kubectl run pinned --image=nginx:1.27
    kubectl wait --for=condition=Ready pod/pinned
    kubectl get pod pinned -o jsonpath='{.status.containerStatuses[0].imageID}'
  shows: "docker.io/library/nginx@sha256:"

pull-policy:
  run: |
    kubectl run latest --image=nginx:latest
    kubectl run untagged --image=nginx
    kubectl get pods -o custom-columns='IMAGE:.spec.containers[0].image,POLICY:.spec.containers[0].imagePullPolicy'
  shows: [nginx:latest Always, nginx:1.27 IfNotPresent, nginx Always]

no-shell:
  files:
    greet.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: greet
      spec:
        restartPolicy: Never
        containers:
          - name: plain
            image: busybox:1.36
            env: [{name: WHO, value: world}]
            command: [echo]
            args: [hello, $WHO]
          - name: brackets
            image: busybox:1.36
            env: [{name: WHO, value: world}]
            command: [echo]
            args: [hello, $(WHO)]
  run: |
    kubectl apply -f greet.yaml
    sleep 10
    kubectl logs greet -c plain
    kubectl logs greet -c brackets
  shows: [hello $WHO, hello world]
