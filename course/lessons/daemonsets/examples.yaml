agent:
  files:
    agent.yaml: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata:
        name: agent
      spec:
        selector:
          matchLabels: {app: agent}
        template:
          metadata:
            labels: {app: agent}
          spec:
            containers:
              - name: agent
                image: busybox:1.36
                command: [sh, -c, "trap exit TERM; sleep 86400 & wait"]
  run: |
    kubectl apply -f agent.yaml
    sleep 5
    kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName --sort-by=.spec.nodeName
  shows: [worker-1, worker-2, worker-3]
  lacks: control-plane

tolerate:
  files:
    toleration.yaml: |
      spec:
        template:
          spec:
            tolerations:
              - key: node-role.kubernetes.io/control-plane
                operator: Exists
                effect: NoSchedule
  run: |
    kubectl patch daemonset agent --patch-file toleration.yaml
    sleep 30
    kubectl get daemonset agent
  shows: agent 4 4 4 4 4

built-in:
  run: kubectl get daemonsets -n kube-system
  shows: kube-proxy 4 4 4

selected:
  files:
    driver.yaml: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata:
        name: driver
      spec:
        selector:
          matchLabels: {app: driver}
        template:
          metadata:
            labels: {app: driver}
          spec:
            nodeSelector: {gpu: "true"}
            containers:
              - name: driver
                image: busybox:1.36
                command: [sleep, "86400"]
  run: |
    kubectl apply -f driver.yaml
    kubectl get daemonset driver
    kubectl label node worker-2 gpu=true
    kubectl get daemonset driver
    kubectl label node worker-2 gpu-
    kubectl get daemonset driver
  shows: [driver 0 0, driver 1 1]

update:
  files:
    surge.yaml: |
      spec:
        updateStrategy:
          rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  run: |
    kubectl patch daemonset agent --patch-file surge.yaml
    kubectl set image daemonset/agent agent=busybox:1.37
    kubectl get pods -l app=agent -o custom-columns='NODE:.spec.nodeName,IMAGE:.spec.containers[0].image' --sort-by=.spec.nodeName
    kubectl get controllerrevisions -l app=agent
  shows: [busybox:1.37, daemonset.apps/agent 3]
