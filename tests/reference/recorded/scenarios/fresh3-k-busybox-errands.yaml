about: What a learner types inside a BusyBox container.
steps:
- run: kubectl run box --image=busybox:1.36 --env=GREETING=hello -- sleep 3600
  stdout: |
    pod/box created
- run: kubectl wait --for=condition=Ready pod/box
  stdout: |
    pod/box condition met
- run: kubectl exec box -- sh -c 'mkdir -p /data/a/b && echo one > /data/a/f.txt && echo two >> /data/a/f.txt && find /data | sort && wc /data/a/f.txt'
  stdout: |
    /data
    /data/a
    /data/a/b
    /data/a/f.txt
            2         2         8 /data/a/f.txt
- run: kubectl exec box -- sh -c 'cd /data; tar czf a.tgz a && tar tzf a.tgz | sort'
  stdout: |
    a/
    a/b/
    a/f.txt
- run: kubectl exec box -- sh -c 'ln -s /data/a/f.txt /tmp/link; cat /tmp/link; readlink /tmp/link'
  stdout: |
    one
    two
    /data/a/f.txt
- run: kubectl exec box -- sh -c 'md5sum /data/a/f.txt; sha256sum /data/a/f.txt | cut -c1-12'
  stdout: |
    2094b601daac3d68f5aed51d3c20f7cd  /data/a/f.txt
    c3f9c8c283a2
- run: kubectl exec box -- sh -c 'chmod 600 /data/a/f.txt; stat -c "%a %U %s %n" /data/a/f.txt'
  stdout: |
    600 root 8 /data/a/f.txt
- run: kubectl exec box -- sh -c 'dd if=/dev/zero of=/tmp/big bs=1k count=4 2>/dev/null; wc -c < /tmp/big'
  stdout: |
    4096
- run: kubectl exec box -- sh -c 'rm /data/a; rmdir /data/a; cp /nope /tmp; mv /nope /tmp; cd /nope'
  exit: 2
  stderr: |
    rm: '/data/a' is a directory
    rmdir: '/data/a': Directory not empty
    cp: can't stat '/nope': No such file or directory
    mv: can't rename '/nope': No such file or directory
    sh: cd: line 0: can't cd to /nope: No such file or directory
    command terminated with exit code 2
- run: kubectl exec box -- echo $GREETING; kubectl exec box -- echo '$GREETING'; kubectl exec box -- sh -c 'echo $GREETING'
  stdout: |2

    $GREETING
    hello
- run: kubectl exec box -- 'ls /data'
  exit: 1
  stderr: |
    error: Internal error occurred: Internal error occurred: error executing command in container: failed to exec in container: failed to start exec "34ab1f0097b0bb881b953e3efd6d0c092364e1c125b1c81d5e20828e56f5ca1e": OCI runtime exec failed: executable file `ls /data` not found in $PATH: No such file or directory: unknown
- run: kubectl exec box -it -- bash
  exit: 1
  stderr: |
    Unable to use a TTY - input is not a terminal or the right kind of file
    error: Internal error occurred: Internal error occurred: error executing command in container: failed to exec in container: failed to start exec "698ce27abe987658d6e2b14fbd74336349f47d76d384b4ca58a6af31307919b0": OCI runtime exec failed: executable file `bash` not found in $PATH: No such file or directory: unknown
- run: kubectl exec box -- sh -c 'apt-get update; curl localhost; sudo ls'
  exit: 127
  stderr: |
    sh: apt-get: not found
    sh: curl: not found
    sh: sudo: not found
    command terminated with exit code 127
- run: kubectl exec box -- sh -c 'cat /proc/1/cmdline | tr "\0" " "; echo; pidof sleep'
  stdout: |
    sleep 3600
    1
- run: kubectl exec box -- sh -c 'i=0; until [ $i -ge 3 ]; do i=`expr $i + 1`; printf "%02d\n" $i; done; let i=i*2; echo $i'
  stdout: |
    01
    02
    03
    6
- run: printf 'echo from stdin\nwhoami\nexit 3\n' | kubectl exec -i box -- sh
  exit: 3
  stdout: |
    from stdin
    root
  stderr: |
    command terminated with exit code 3
- run: kubectl exec box ls /data
  exit: 1
  stderr: |
    error: exec [POD] [COMMAND] is not supported anymore. Use exec [POD] -- [COMMAND] instead
    See 'kubectl exec -h' for help and examples
- run: kubectl exec box -- sh -c 'cat /var/run/secrets/kubernetes.io/serviceaccount/namespace; echo; ls /var/run/secrets/kubernetes.io/serviceaccount; hostname -i'
  stdout: |
    default
    ca.crt
    namespace
    token
    10.244.3.2
recorded: v1.34.3
