about: Copying files to and from a Pod, and reading them there.
files:
  site/index.html: |
    <h1>Shop</h1>
  site/css/main.css: |
    h1 { color: red }
steps:
- run: kubectl run box --image=busybox:1.36 -- sleep 3600; kubectl wait --for=condition=ready pod box
  stdout: |
    pod/box created
    pod/box condition met
- run: kubectl cp site default/box:/tmp/; kubectl exec box -- ls -R /tmp/site
  stdout: |
    /tmp/site:
    css
    index.html

    /tmp/site/css:
    main.css
- run: kubectl cp box:/tmp/site/index.html copy.html; cat copy.html
  stdout: |
    <h1>Shop</h1>
- run: kubectl cp box:tmp/site back; find back -type f | sort
  stdout: |
    back/css/main.css
    back/index.html
- run: kubectl cp box:/tmp/site/index.html .
  exit: 1
  stderr: |
    error: open .: is a directory
  stable: false
- run: kubectl cp site/index.html box:/nope/index.html
  exit: 1
  stderr: |
    tar: can't change directory to '/nope': No such file or directory
    command terminated with exit code 1
- run: kubectl cp site/index.html box
  exit: 1
  stderr: |
    error: one of src or dest must be a remote file specification
- run: kubectl cp pod/box:/etc/hostname name
  exit: 1
  stderr: |
    Error from server (NotFound): pods "box" not found
- run: tar cf - site | kubectl exec -i box -- tar xf - -C /root; kubectl exec box -- cat /root/site/css/main.css
  stdout: |
    h1 { color: red }
- run: kubectl exec -i box -- tee /tmp/note < site/index.html
  stdout: |
    <h1>Shop</h1>
- run: kubectl exec box -- cat /tmp/site/*.html
  exit: 1
  stderr: |
    cat: can't open '/tmp/site/*.html': No such file or directory
    command terminated with exit code 1
- run: kubectl exec box -- sh -c 'grep -rn color /tmp/site; head -c 4 /tmp/note; echo; cmp /tmp/note /tmp/site/index.html && echo same'
  stdout: |
    /tmp/site/css/main.css:1:h1 { color: red }
    <h1>
    same
- run: kubectl exec box -- sh -c 'echo hi | gzip > /tmp/a.gz; zcat /tmp/a.gz'
  stdout: |
    hi
- run: kubectl exec box -- sh -c 'echo -n hi | od -c; echo hi | xxd; echo hi | hexdump -C'
  stdout: |
    0000000   h   i
    0000002
    00000000: 6869 0a                                  hi.
    00000000  68 69 0a                                          |hi.|
    00000003
- run: kubectl exec box -- sh -c 'f=$(mktemp); echo x > $f; test -s $f && echo written; umask; uname -s'
  stdout: |
    written
    0022
    Linux
- run: kubectl exec box -- sh -c 'mkdir /www; echo ok > /www/index.html; httpd -p 8080 -h /www; wget -qO- localhost:8080; netstat -ltn | grep -c 8080'
  stdout: |
    ok
    1
- run: kubectl exec box -- sh -c 'getent hosts box; dig box; vim /tmp/note'
  exit: 127
  stderr: |
    sh: getent: not found
    sh: dig: not found
    sh: vim: not found
    command terminated with exit code 127
recorded: v1.34.3
