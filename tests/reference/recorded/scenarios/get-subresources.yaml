about: A subresource is asked of one named object, of a kind that has it.
steps:
- run: kubectl create deployment web --image=nginx:1.27 --replicas=0; kubectl create configmap settings
  stdout: |
    deployment.apps/web created
    configmap/settings created
- run: kubectl get deployment web --subresource=scale -o jsonpath='{.kind}'
  stdout: |
    Scale
- run: kubectl get deployments --subresource=status
  exit: 1
  stderr: |
    error: subresource cannot be used when bulk resources are specified
- run: kubectl get deployments -l app=web --subresource=scale
  exit: 1
  stderr: |
    error: subresource cannot be used when bulk resources are specified
- run: kubectl get secrets --subresource=status
  exit: 1
  stderr: |
    error: subresource cannot be used when bulk resources are specified
- run: kubectl get configmap settings --subresource=status
  exit: 1
  stderr: |
    Error from server (NotFound): the server could not find the requested resource
- run: kubectl get configmap nope --subresource=status
  exit: 1
  stderr: |
    Error from server (NotFound): the server could not find the requested resource
- kubectl get configmap nope --subresource=status --ignore-not-found
- run: kubectl get deployment nope --subresource=scale
  exit: 1
  stderr: |
    Error from server (NotFound): deployments.apps "nope" not found
recorded: v1.34.3
