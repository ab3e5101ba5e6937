about: What SIGTERM does to a process that traps it, ignores it, or is PID 1 without a handler.
files:
  pods.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p01, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap '' TERM; sleep 3600 & wait"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p02, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap '' TERM; sleep 3600"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p03, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap '' TERM; exec sleep 3600"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p04, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap '' TERM INT; while true; do sleep 1; done"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p05, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap '' TERM; while true; do sleep 1 & wait $!; done"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p06, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "sleep 3600"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p07, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "sleep 3600 & wait"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p08, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "sleep 3600; echo done"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p09, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "tail -f /dev/null"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p10, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "httpd -f -p 8080"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p11, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap 'exit 0' TERM; sleep 3600"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p12, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap 'exit 0' TERM; sleep 3600 & wait"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p13, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap 'exit 0' TERM; exec sleep 3600"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p14, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap 'exit 0' INT; sleep 3600 & wait"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p15, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap 'echo bye' EXIT; sleep 3600 & wait"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p16, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap 'echo bye' TERM; sleep 3600 & wait"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p17, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap : TERM; sleep 3600 & wait"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p18, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap exit TERM; sleep 3600 & wait"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p19, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap 'echo bye' TERM; while true; do sleep 1; done"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p20, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap 'exit 3' TERM; while true; do sleep 1; done"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p21, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap 'sleep 5; exit 0' SIGTERM; sleep 3600 & wait"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p22, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap 'sleep 60; exit 0' 15; sleep 3600 & wait"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p23, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap '' TERM; trap - TERM; sleep 3600 & wait"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p24, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap '' TERM; trap 'exit 4' TERM; sleep 3600 & wait"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p25, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap 'exit 4' TERM; trap '' TERM; sleep 3600 & wait"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p26, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "sleep 3600 & trap 'kill $!; wait $!; exit $?' TERM; wait"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p27, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap '' TERM; sleep 3600 & trap 'kill $!; wait $!; exit $?' TERM; wait"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p28, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "(trap '' TERM; sleep 3600 & wait) & trap 'kill $!; wait $!; exit $?' TERM; wait"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p29, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "(trap '' TERM; exec sleep 3600) & trap 'kill $!; wait $!; exit $?' TERM; wait"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p30, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "(trap 'exit 5' TERM; sleep 3600 & wait) & trap 'kill $!; wait $!; exit $?' TERM; wait"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p31, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap '' TERM; exec sh -c 'trap \"exit 6\" TERM; sleep 3600 & wait'"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p32, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "sh -c 'trap \"exit 6\" TERM; sleep 3600 & wait'"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p33, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "sh -c 'trap \"exit 6\" TERM; sleep 3600 & wait'; echo done"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p34, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: nginx:1.27, command: [sh, -c, "exec nginx -g 'daemon off;'"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p35, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: nginx:1.27, command: [sh, -c, "nginx -g 'daemon off;'; echo done"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p36, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: nginx:1.27, command: [sh, -c, "trap '' TERM; exec nginx -g 'daemon off;'"]}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p37, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap '' TERM; sleep 3600 & wait"], lifecycle: {preStop: {exec: {command: [sh, -c, "sleep 5"]}}}}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p38, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap '' TERM; sleep 3600 & wait"], lifecycle: {preStop: {exec: {command: [sh, -c, "kill 1; sleep 5"]}}}}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p39, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap 'exit 0' TERM; sleep 3600 & wait"], lifecycle: {preStop: {exec: {command: [sh, -c, "sleep 5"]}}}}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p40, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "trap 'exit 0' TERM; sleep 3600 & wait"], lifecycle: {preStop: {exec: {command: [sh, -c, "sleep 60"]}}}}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p41, finalizers: [example.com/keep]}
    spec: {terminationGracePeriodSeconds: 40, containers: [{name: app, image: busybox:1.36, command: [sh, -c, "sleep 3600"], lifecycle: {preStop: {exec: {command: [sh, -c, "sleep 60"]}}}}]}
steps:
- kubectl apply -f pods.yaml >/dev/null; kubectl wait --for=condition=Ready pod --all --timeout=200s >/dev/null; sleep 5
- kubectl delete pods --all --wait=false >/dev/null; sleep 25
- run: kubectl get pods -o custom-columns='EXIT:..state.terminated.exitCode,SCRIPT:.spec.containers[0].command[2]'
  stdout: |
    EXIT     SCRIPT
    <none>   trap '' TERM; sleep 3600 & wait
    <none>   trap '' TERM; sleep 3600
    <none>   trap '' TERM; exec sleep 3600
    <none>   trap '' TERM INT; while true; do sleep 1; done
    <none>   trap '' TERM; while true; do sleep 1 & wait $!; done
    <none>   sleep 3600
    <none>   sleep 3600 & wait
    <none>   sleep 3600; echo done
    <none>   tail -f /dev/null
    <none>   httpd -f -p 8080
    <none>   trap 'exit 0' TERM; sleep 3600
    0        trap 'exit 0' TERM; sleep 3600 & wait
    <none>   trap 'exit 0' TERM; exec sleep 3600
    <none>   trap 'exit 0' INT; sleep 3600 & wait
    <none>   trap 'echo bye' EXIT; sleep 3600 & wait
    143      trap 'echo bye' TERM; sleep 3600 & wait
    143      trap : TERM; sleep 3600 & wait
    143      trap exit TERM; sleep 3600 & wait
    <none>   trap 'echo bye' TERM; while true; do sleep 1; done
    3        trap 'exit 3' TERM; while true; do sleep 1; done
    0        trap 'sleep 5; exit 0' SIGTERM; sleep 3600 & wait
    <none>   trap 'sleep 60; exit 0' 15; sleep 3600 & wait
    <none>   trap '' TERM; trap - TERM; sleep 3600 & wait
    4        trap '' TERM; trap 'exit 4' TERM; sleep 3600 & wait
    <none>   trap 'exit 4' TERM; trap '' TERM; sleep 3600 & wait
    143      sleep 3600 & trap 'kill $!; wait $!; exit $?' TERM; wait
    <none>   trap '' TERM; sleep 3600 & trap 'kill $!; wait $!; exit $?' TERM; wait
    <none>   (trap '' TERM; sleep 3600 & wait) & trap 'kill $!; wait $!; exit $?' TERM; wait
    <none>   (trap '' TERM; exec sleep 3600) & trap 'kill $!; wait $!; exit $?' TERM; wait
    5        (trap 'exit 5' TERM; sleep 3600 & wait) & trap 'kill $!; wait $!; exit $?' TERM; wait
    <none>   trap '' TERM; exec sh -c 'trap "exit 6" TERM; sleep 3600 & wait'
    6        sh -c 'trap "exit 6" TERM; sleep 3600 & wait'
    <none>   sh -c 'trap "exit 6" TERM; sleep 3600 & wait'; echo done
    0        exec nginx -g 'daemon off;'
    <none>   nginx -g 'daemon off;'; echo done
    0        trap '' TERM; exec nginx -g 'daemon off;'
    <none>   trap '' TERM; sleep 3600 & wait
    <none>   trap '' TERM; sleep 3600 & wait
    0        trap 'exit 0' TERM; sleep 3600 & wait
    <none>   trap 'exit 0' TERM; sleep 3600 & wait
    <none>   sleep 3600
- sleep 35
- run: kubectl get pods -o custom-columns='EXIT:..state.terminated.exitCode,SCRIPT:.spec.containers[0].command[2]'
  stdout: |
    EXIT   SCRIPT
    137    trap '' TERM; sleep 3600 & wait
    137    trap '' TERM; sleep 3600
    137    trap '' TERM; exec sleep 3600
    137    trap '' TERM INT; while true; do sleep 1; done
    137    trap '' TERM; while true; do sleep 1 & wait $!; done
    137    sleep 3600
    137    sleep 3600 & wait
    137    sleep 3600; echo done
    137    tail -f /dev/null
    137    httpd -f -p 8080
    137    trap 'exit 0' TERM; sleep 3600
    0      trap 'exit 0' TERM; sleep 3600 & wait
    137    trap 'exit 0' TERM; exec sleep 3600
    137    trap 'exit 0' INT; sleep 3600 & wait
    137    trap 'echo bye' EXIT; sleep 3600 & wait
    143    trap 'echo bye' TERM; sleep 3600 & wait
    143    trap : TERM; sleep 3600 & wait
    143    trap exit TERM; sleep 3600 & wait
    137    trap 'echo bye' TERM; while true; do sleep 1; done
    3      trap 'exit 3' TERM; while true; do sleep 1; done
    0      trap 'sleep 5; exit 0' SIGTERM; sleep 3600 & wait
    137    trap 'sleep 60; exit 0' 15; sleep 3600 & wait
    137    trap '' TERM; trap - TERM; sleep 3600 & wait
    4      trap '' TERM; trap 'exit 4' TERM; sleep 3600 & wait
    137    trap 'exit 4' TERM; trap '' TERM; sleep 3600 & wait
    143    sleep 3600 & trap 'kill $!; wait $!; exit $?' TERM; wait
    137    trap '' TERM; sleep 3600 & trap 'kill $!; wait $!; exit $?' TERM; wait
    137    (trap '' TERM; sleep 3600 & wait) & trap 'kill $!; wait $!; exit $?' TERM; wait
    137    (trap '' TERM; exec sleep 3600) & trap 'kill $!; wait $!; exit $?' TERM; wait
    5      (trap 'exit 5' TERM; sleep 3600 & wait) & trap 'kill $!; wait $!; exit $?' TERM; wait
    137    trap '' TERM; exec sh -c 'trap "exit 6" TERM; sleep 3600 & wait'
    6      sh -c 'trap "exit 6" TERM; sleep 3600 & wait'
    137    sh -c 'trap "exit 6" TERM; sleep 3600 & wait'; echo done
    0      exec nginx -g 'daemon off;'
    137    nginx -g 'daemon off;'; echo done
    0      trap '' TERM; exec nginx -g 'daemon off;'
    137    trap '' TERM; sleep 3600 & wait
    137    trap '' TERM; sleep 3600 & wait
    0      trap 'exit 0' TERM; sleep 3600 & wait
    0      trap 'exit 0' TERM; sleep 3600 & wait
    137    sleep 3600
- run: bash -c "trap '' TERM; kill \$\$; echo alive"
  stdout: |
    alive
- run: bash -c "trap '' TERM; sleep 3 & sleep 1; kill \$!; wait \$!; echo \$?"
  stdout: |
    0
- run: bash -c "trap '' TERM; trap - TERM; sleep 3 & sleep 1; kill \$!; wait \$!; echo \$?"
  stdout: |
    143
- run: bash -c "trap 'echo caught' TERM; sleep 3 & sleep 1; kill \$!; wait \$!; echo \$?"
  stdout: |
    143
- run: bash -c "trap '' TERM; (sleep 1; kill \$\$) & wait \$!; echo \$?"
  stdout: |
    0
recorded: v1.34.3
