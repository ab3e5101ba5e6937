about: Labels and annotations select and describe objects.
steps:
- run: for e in dev qa prod; do kubectl create cm $e; kubectl label cm $e env=$e app=shop; done; kubectl get cm -l app -L env
  stdout: |
    configmap/dev created
    configmap/dev labeled
    configmap/qa created
    configmap/qa labeled
    configmap/prod created
    configmap/prod labeled
    NAME   DATA   AGE   ENV
    dev    0      0s    dev
    prod   0      0s    prod
    qa     0      0s    qa
- run: kubectl get cm -l 'env notin (dev),app=shop' -o name
  stdout: |
    configmap/prod
    configmap/qa
- run: kubectl get cm -l 'env in dev'
  exit: 1
  stderr: |
    Error from server (BadRequest): Unable to find "/v1, Resource=configmaps" that match label selector "env in dev", field selector "": unable to parse requirement: found 'dev' expected: '('
- run: kubectl get cm -l '!env'
  stdout: |
    NAME               DATA   AGE
    kube-root-ca.crt   1      3s
- run: kubectl label cm dev owner='Jane Doe'
  exit: 1
  stderr: |
    error: invalid label value: "owner=Jane Doe": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
- run: kubectl annotate cm dev owner='Jane Doe'; kubectl annotate cm dev --list
  stdout: |
    configmap/dev annotated
    owner=Jane Doe
- run: kubectl annotate cm dev owner=Joe
  exit: 1
  stderr: |
    error: --overwrite is false but found the following declared annotation(s): 'owner' already has a value (Jane Doe)
- run: kubectl label cm dev tier-
  stdout: |
    label "tier" not found.
    configmap/dev not labeled
- run: kubectl label cm dev env
  exit: 1
  stderr: |
    error: at least one label update is required
- run: kubectl get cm dev -l app=shop
  exit: 1
  stderr: |
    error: name cannot be provided when a selector is specified
- run: kubectl get cm --field-selector data.env=dev
  exit: 1
  stderr: |
    Error from server (BadRequest): Unable to find "/v1, Resource=configmaps" that match label selector "", field selector "data.env=dev": "data.env" is not a known field selector: only "metadata.name", "metadata.namespace"
- run: kubectl delete cm -l env!=prod,app --dry-run=client
  stdout: |
    configmap "dev" deleted from default namespace (dry run)
    configmap "qa" deleted from default namespace (dry run)
recorded: v1.34.3
