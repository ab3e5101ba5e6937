about: A custom resource is defined, checked and removed.
files:
  crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: backups.ops.example.com
    spec:
      group: ops.example.com
      scope: Namespaced
      names: {kind: Backup, plural: backups, shortNames: [bk]}
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                required: [target]
                properties:
                  target: {type: string, description: What to save.}
                  keep: {type: integer, minimum: 1, default: 7}
  backup.yaml: |
    apiVersion: ops.example.com/v1
    kind: Backup
    metadata:
      name: nightly
    spec:
      target: db
steps:
- run: kubectl apply -f backup.yaml
  exit: 1
  stderr: |
    error: resource mapping not found for name: "nightly" namespace: "" from "backup.yaml": no matches for kind "Backup" in version "ops.example.com/v1"
    ensure CRDs are installed first
- run: kubectl apply -f crd.yaml; kubectl wait --for=condition=Established crd/backups.ops.example.com; sleep 1
  stdout: |
    customresourcedefinition.apiextensions.k8s.io/backups.ops.example.com created
    customresourcedefinition.apiextensions.k8s.io/backups.ops.example.com condition met
- run: kubectl api-resources --api-group ops.example.com
  stdout: |
    NAME      SHORTNAMES   APIVERSION           NAMESPACED   KIND
    backups   bk           ops.example.com/v1   true         Backup
- run: kubectl apply -f backup.yaml; kubectl get bk
  stdout: |
    backup.ops.example.com/nightly created
    NAME      AGE
    nightly   1s
- run: kubectl get backup nightly -o jsonpath='{.spec}'
  stdout: |
    {"keep":7,"target":"db"}
- run: kubectl explain backup.spec
  stdout: |+
    GROUP:      ops.example.com
    KIND:       Backup
    VERSION:    v1

    FIELD: spec <Object>


    DESCRIPTION:
        <empty>
    FIELDS:
      keep  <integer>
        <no description>

      target        <string> -required-
        What to save.


- run: kubectl patch bk nightly -p '{"spec":{"keep":3}}'
  exit: 1
  stderr: |
    error: application/strategic-merge-patch+json is not supported by ops.example.com/v1, Kind=Backup: the body of the request was in an unknown format - accepted media types include: application/json-patch+json, application/merge-patch+json, application/apply-patch+yaml
- run: kubectl patch bk nightly --type merge -p '{"spec":{"keep":0}}'
  exit: 1
  stderr: |
    The Backup "nightly" is invalid: spec.keep: Invalid value: 0: spec.keep in body should be greater than or equal to 1
- run: sed 's/target/tagret/' backup.yaml | kubectl create -f -
  exit: 1
  stderr: |
    Error from server (BadRequest): error when creating "STDIN": Backup in version "v1" cannot be handled as a Backup: strict decoding error: unknown field "spec.tagret"
- run: kubectl scale bk nightly --replicas 2
  exit: 1
  stderr: |
    Error from server (NotFound): backups.ops.example.com "nightly" not found
- run: kubectl label bk --all team=ops; kubectl get backups.ops.example.com -A --show-labels
  stdout: |
    backup.ops.example.com/nightly labeled
    NAMESPACE   NAME      AGE   LABELS
    default     nightly   2s    team=ops
- run: kubectl delete bk --all
  stdout: |
    backup.ops.example.com "nightly" deleted from default namespace
recorded: v1.34.3
