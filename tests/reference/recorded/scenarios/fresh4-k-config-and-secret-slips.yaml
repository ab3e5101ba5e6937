about: ConfigMaps and Secrets made from the command line, as in a first lab.
files:
  app.env: |
    # settings
    MODE=dev
    export LEVEL=3
  conf/game.properties: |
    lives=3
    enemies=aliens
  conf/ui.properties: |
    color=purple
steps:
- run: kubectl create configmap game --from-file conf/ -o jsonpath='{.data.ui\.properties}'
  stdout: |
    color=purple
- run: kubectl get cm game -o "jsonpath={.data['game\.properties']}"
  stdout: |
    lives=3
    enemies=aliens
- run: kubectl get cm game -o go-template='{{index .data "ui.properties"}}'
  stdout: |
    color=purple
- run: kubectl create configmap settings --from-env-file=app.env
  exit: 1
  stderr: |
    error: "export LEVEL" is not a valid key name: a valid environment variable name must consist of alphabetic characters, digits, '_', '-', or '.', and must not start with a digit (e.g. 'my.env-name',  or 'MY_ENV.NAME',  or 'MyEnvName1', regex used for validation is '[-._a-zA-Z][-._a-zA-Z0-9]*')
- run: kubectl create configmap settings --from-literal=a=1,b=2 --dry-run=client -o json | jq -c .data
  stdout: |
    {"a":"1,b=2"}
- run: kubectl create configmap settings --from-literal a=1 b=2
  exit: 1
  stderr: |
    error: exactly one NAME is required, got 2
    See 'kubectl create configmap -h' for help and examples
- run: 'kubectl create configmap settings --from-literal MODE: dev'
  exit: 1
  stderr: |
    error: exactly one NAME is required, got 2
    See 'kubectl create configmap -h' for help and examples
- run: kubectl create configmap generic settings --from-literal=a=1
  exit: 1
  stderr: |
    error: exactly one NAME is required, got 2
    See 'kubectl create configmap -h' for help and examples
- run: kubectl create config-map settings
  exit: 1
  stderr: |
    error: Unexpected args: [config-map settings]
    See 'kubectl create -h' for help and examples
- run: kubectl create secret generic db --from-literal=password=pa$$word --from-literal=user=me --dry-run=client -o name
  stdout: |
    secret/db
- run: kubectl create secret generic DB_PASS --from-literal=a=b
  exit: 1
  stderr: |
    error: failed to create secret Secret "DB_PASS" is invalid: metadata.name: Invalid value: "DB_PASS": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
- run: kubectl create secret opaque db
  exit: 1
  stderr: |
    error: unknown command "opaque db"
    See 'kubectl create secret -h' for help and examples
- run: kubectl create secret generic db --from-file=ssh-key=~/.ssh/id_rsa
  exit: 1
  stderr: |
    error: error reading ~/.ssh/id_rsa: no such file or directory
- run: kubectl create secret generic db --from-literal=user=admin; kubectl patch secret db -p '{"stringData":{"user":"root"}}'; kubectl get secret db --template='{{.data.user | base64decode}}'
  stdout: |
    secret/db created
    secret/db patched
    root
- run: kubectl patch secret db -p '{"data":{"user":"not base64!"}}' 2>&1 | grep -o 'illegal base64.*'
  stdout: |
    illegal base64 data at input byte 3
- run: kubectl patch cm game --type json -p '[{"op":"remove","path":"/data/ui.properties"}]'; kubectl get cm game
  stdout: |
    configmap/game patched
    NAME   DATA   AGE
    game   1      5s
- run: kubectl get secrets --field-selector type=Opaque -o wide
  stdout: |
    NAME   TYPE     DATA   AGE
    db     Opaque   1      2s
recorded: v1.34.3
