about: Objects are printed in the formats that scripts use.
steps:
- run: kubectl get ns -o jsonpath='{.items[*].metadata.name}' | tr ' ' '\n' | sort -r
  stdout: |
    kube-system
    kube-public
    kube-node-lease
    default
- run: kubectl get ns -o jsonpath='{.items[-1:].metadata.name}'
  stdout: |
    kube-system
- run: kubectl get ns -o jsonpath='{.items[9].metadata.name}'
  exit: 1
  stderr: |+
    error: error executing jsonpath "{.items[9].metadata.name}": Error executing template: array index out of bounds: index 9, length 4. Printing more information for debugging the template:
            template was:
                    {.items[9].metadata.name}
            object given to jsonpath engine was:
                    map[string]interface {}{"apiVersion":"v1", "items":[]interface {}{map[string]interface {}{"apiVersion":"v1", "kind":"Namespace", "metadata":map[string]interface {}{"creationTimestamp":"2027-01-02T06:45:43Z", "labels":map[string]interface {}{"kubernetes.io/metadata.name":"default"}, "managedFields":[]interface {}{map[string]interface {}{"apiVersion":"v1", "fieldsType":"FieldsV1", "fieldsV1":map[string]interface {}{"f:metadata":map[string]interface {}{"f:labels":map[string]interface {}{".":map[string]interface {}{}, "f:kubernetes.io/metadata.name":map[string]interface {}{}}}}, "manager":"kube-apiserver", "operation":"Update", "time":"2027-01-02T06:45:43Z"}}, "name":"default", "resourceVersion":"15", "uid":"afc9303f-b889-4e22-a4a8-a81fe78b1ec6"}, "spec":map[string]interface {}{"finalizers":[]interface {}{"kubernetes"}}, "status":map[string]interface {}{"phase":"Active"}}, map[string]interface {}{"apiVersion":"v1", "kind":"Namespace", "metadata":map[string]interface {}{"creationTimestamp":"2027-01-02T06:45:44Z", "labels":map[string]interface {}{"kubernetes.io/metadata.name":"kube-node-lease"}, "managedFields":[]interface {}{map[string]interface {}{"apiVersion":"v1", "fieldsType":"FieldsV1", "fieldsV1":map[string]interface {}{"f:metadata":map[string]interface {}{"f:labels":map[string]interface {}{".":map[string]interface {}{}, "f:kubernetes.io/metadata.name":map[string]interface {}{}}}}, "manager":"kube-apiserver", "operation":"Update", "time":"2027-01-02T06:45:44Z"}}, "name":"kube-node-lease", "resourceVersion":"25", "uid":"ca16ec4e-aac9-45fe-a62d-0e2f68aee86a"}, "spec":map[string]interface {}{"finalizers":[]interface {}{"kubernetes"}}, "status":map[string]interface {}{"phase":"Active"}}, map[string]interface {}{"apiVersion":"v1", "kind":"Namespace", "metadata":map[string]interface {}{"creationTimestamp":"2027-01-02T06:45:43Z", "labels":map[string]interface {}{"kubernetes.io/metadata.name":"kube-public"}, "managedFields":[]interface {}{map[string]interface {}{"apiVersion":"v1", "fieldsType":"FieldsV1", "fieldsV1":map[string]interface {}{"f:metadata":map[string]interface {}{"f:labels":map[string]interface {}{".":map[string]interface {}{}, "f:kubernetes.io/metadata.name":map[string]interface {}{}}}}, "manager":"kube-apiserver", "operation":"Update", "time":"2027-01-02T06:45:43Z"}}, "name":"kube-public", "resourceVersion":"7", "uid":"e7a49328-942f-4766-876d-5d0a1d0d07de"}, "spec":map[string]interface {}{"finalizers":[]interface {}{"kubernetes"}}, "status":map[string]interface {}{"phase":"Active"}}, map[string]interface {}{"apiVersion":"v1", "kind":"Namespace", "metadata":map[string]interface {}{"creationTimestamp":"2027-01-02T06:45:43Z", "labels":map[string]interface {}{"kubernetes.io/metadata.name":"kube-system"}, "managedFields":[]interface {}{map[string]interface {}{"apiVersion":"v1", "fieldsType":"FieldsV1", "fieldsV1":map[string]interface {}{"f:metadata":map[string]interface {}{"f:labels":map[string]interface {}{".":map[string]interface {}{}, "f:kubernetes.io/metadata.name":map[string]interface {}{}}}}, "manager":"kube-apiserver", "operation":"Update", "time":"2027-01-02T06:45:43Z"}}, "name":"kube-system", "resourceVersion":"5", "uid":"8cc53714-fa85-4b7e-92ed-e63a42219dbd"}, "spec":map[string]interface {}{"finalizers":[]interface {}{"kubernetes"}}, "status":map[string]interface {}{"phase":"Active"}}}, "kind":"List", "metadata":map[string]interface {}{"resourceVersion":""}}


- run: kubectl get ns -o jsonpath='{.items[*].metadata.name'
  exit: 1
  stderr: |
    error: error parsing jsonpath {.items[*].metadata.name, unclosed action
- run: kubectl get ns -o yml
  exit: 1
  stderr: |
    error: unable to match a printer suitable for the output format "yml", allowed formats are: custom-columns,custom-columns-file,go-template,go-template-file,json,jsonpath,jsonpath-as-json,jsonpath-file,name,template,templatefile,wide,yaml
- run: kubectl get ns -o custom-columns=NAME
  exit: 1
  stderr: |
    error: unexpected custom-columns spec: NAME, expected <header>:<json-path-expr>
- run: kubectl get ns default -o jsonpath-as-json='{.spec.finalizers}'
  stdout: |
    [
        [
            "kubernetes"
        ]
    ]
- run: kubectl get ns -o go-template='{{len .items}}'
  stdout: |
    4
- run: kubectl get svc kubernetes -o jsonpath='{.spec.ports[?(@.port>400)].name}'
  stdout: |
    https
- run: kubectl get ns --no-headers | awk '/kube/ {n++} END {print n}'
  stdout: |
    3
- run: kubectl get ns --sort-by=.metadata.nmae
  stderr: |
    No resources found
- run: kubectl get ns default -o name --show-labels
  exit: 1
  stderr: |
    error: --show-labels option cannot be used with name printer
recorded: v1.34.3
