about: Small scripts that a tutorial puts round kubectl.
files:
  setup.sh: |
    #!/usr/bin/env bash
    set -euo pipefail
    usage() { echo "usage: $0 [-n namespace] name" >&2; exit 2; }
    namespace=default
    while getopts "n:" option; do
      case $option in
        n) namespace=$OPTARG ;;
        *) usage ;;
      esac
    done
    shift $((OPTIND - 1))
    [[ $# -eq 1 ]] || usage
    kubectl -n "$namespace" create configmap "$1" --from-literal=by="$(basename "$0")" -o name
  cm.tmpl: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: ${NAME}
    data:
      colour: $COLOUR
steps:
- run: for ns in team-{a,b}; do kubectl create ns $ns -o name; done; kubectl get ns -o name | grep team
  stdout: |
    namespace/team-a
    namespace/team-b
    namespace/team-a
    namespace/team-b
- run: bash setup.sh -n team-a first; kubectl get cm first -n team-a -o jsonpath='{.data.by}'
  stdout: |
    configmap/first
    setup.sh
- run: bash setup.sh; echo $?
  stdout: |
    2
  stderr: |
    usage: setup.sh [-n namespace] name
- run: sed -e 's/${NAME}/paint/' -e "s/\$COLOUR/red/" cm.tmpl | tee out.yaml | kubectl apply -f - -o jsonpath='{.data}'
  stdout: |
    {"colour":"red"}
- run: kubectl get ns --no-headers | while read -r name status _; do printf '%-16s %s\n' "$name" "$status"; done
  stdout: |
    default          Active
    kube-node-lease  Active
    kube-public      Active
    kube-system      Active
    team-a           Active
    team-b           Active
- run: nodes=($(kubectl get nodes -o jsonpath='{.items[*].metadata.name}')); echo "${#nodes[@]} nodes, first ${nodes[0]}"
  stdout: |
    4 nodes, first control-plane
- run: mapfile -t names < <(kubectl get ns -o name); echo "${names[@]:0:2}"
  stdout: |
    namespace/default namespace/kube-node-lease
- run: declare -A size=([small]=1 [big]=3); echo "${size[big]}"
  stdout: |
    3
- run: kubectl get ns -o name | xargs -n1 basename | paste -sd,
  stdout: |
    default,kube-node-lease,kube-public,kube-system,team-a,team-b
- run: kubectl get cm -A --no-headers | awk '$1 ~ /^team/ {count[$1]++} END {for (ns in count) print ns, count[ns]}' | sort
  stdout: |
    team-a 2
    team-b 1
- run: kubectl get ns team-a -o yaml | grep -vE 'uid|resourceVersion|creationTimestamp' | sed '/^status:/,$d' | cat -n
  stdout: |2
         1  apiVersion: v1
         2  kind: Namespace
         3  metadata:
         4    labels:
         5      kubernetes.io/metadata.name: team-a
         6    name: team-a
         7  spec:
         8    finalizers:
         9    - kubernetes
- run: kubectl get ns | tail -n +2 | tac | head -2 | tr -s ' ' | cut -d ' ' -f 1-2
  stdout: |
    team-b Active
    team-a Active
- run: kubectl get ns team-c &> /dev/null || { echo "creating"; kubectl create ns team-c; }
  stdout: |
    creating
    namespace/team-c created
- run: comm -13 <(echo namespace/default) <(kubectl get ns -o name | sort) | wc -l
  stdout: |
    6
- run: 'sed -i ''/^data:/a\  size: large'' out.yaml; kubectl diff -f out.yaml | grep ''^[+-] ''; echo "${PIPESTATUS[0]}"'
  stdout: |
    +  size: large
    1
- run: k() { kubectl "$@"; }; k get cm paint -o json | jq -e '.data | has("size")'; echo $?
  stdout: |
    false
    1
recorded: v1.34.3
