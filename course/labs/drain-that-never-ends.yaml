type: repair
lesson: node-maintenance
title: {en: The drain that never ends, ja: 終わらないdrain}
summary:
  en: A node is due for a kernel patch, and one Pod will not leave it.
  ja: ノードのカーネルを更新したいのに、1つのPodがどうしても退去しません。
task:
  en: |
    `worker-2` gets a new kernel tonight, but this command only retries until it times out:

    `kubectl drain worker-2 --ignore-daemonsets --timeout=20s`

    Empty the node and leave it closed to new Pods. The pharmacy's `prescriptions` service must keep at least one Pod available through any drain, and the next drain, of whichever node, should finish without anyone's help.
  ja: |
    今夜`worker-2`のカーネルを更新しますが、次のコマンドは再試行を繰り返した末にタイムアウトします。

    `kubectl drain worker-2 --ignore-daemonsets --timeout=20s`

    このノードを空にして、新しいPodも配置されない状態にしてください。薬局の`prescriptions`は、どのdrainの最中も1つ以上のPodが利用可能でなければなりません。また、次回どのノードをdrainしても、人手をかけずに完了するようにしてください。
setup: |
  kubectl cordon worker-1 worker-3
  kubectl create deployment prescriptions --image=nginx:1.27
  kubectl create poddisruptionbudget prescriptions --selector=app=prescriptions --min-available=1
  sleep 10
  kubectl uncordon worker-1 worker-3
goals:
  - goal:
      en: "`worker-2` is empty and takes no new Pods, and `prescriptions` runs elsewhere."
      ja: "`worker-2`は空で、新しいPodを受け付けず、`prescriptions`は別のノードで動いている。"
    check:
      - run: pods-of deployment/prescriptions ready
        shows: "True"
      - run: |
          kubectl get pods -A --field-selector=spec.nodeName=worker-2,status.phase=Running -o json |
            jq -r '.items[] | select(.metadata.ownerReferences[0].kind != "DaemonSet").metadata.name'
        is: ""
      - run: kubectl cordon control-plane worker-1 worker-3 && kubectl run ordinary-check --image=nginx:1.27 && sleep 10
      - run: pods-of pod/ordinary-check node
        is: None
  - goal:
      en: The next drain, of whichever node, finishes by itself.
      ja: 次回のdrainが、どのノードでも人手をかけずに完了する。
    check:
      - run: |
          kubectl patch node worker-2 -p 'spec: {unschedulable: false, taints: null}' && sleep 300
      - run: |
          for node in worker-1 worker-3 worker-2; do
            kubectl drain $node --ignore-daemonsets --delete-emptydir-data --force --timeout=5m || exit
            kubectl uncordon $node && sleep 300
          done
  - goal:
      en: No drain can take away the last Pod of `prescriptions`.
      ja: どのdrainでも、`prescriptions`の最後のPodは退去させられない。
    check:
      - run: kubectl cordon control-plane worker-1 worker-2 worker-3
      - run: kubectl drain control-plane worker-1 worker-2 worker-3 --pod-selector=app=prescriptions --delete-emptydir-data --force --timeout=2m
        fails: true
        shows: disruption budget
      - run: pods-of deployment/prescriptions ready
        shows: "True"
moments: [1200, 1297, 1436]
hints:
  en: |
    The drain's message names what is in the way. Look at it with `kubectl get pdb`.
    The budget is right to refuse. What would make `ALLOWED DISRUPTIONS` rise to 1?
    Scale the Deployment up, and drain again.
  ja: |
    何が妨げになっているかは、drainのメッセージに書かれています。`kubectl get pdb`で確認しましょう。
    PodDisruptionBudgetが拒否するのは正しい動作です。どうすれば`ALLOWED DISRUPTIONS`が1になるでしょうか。
    Deploymentのレプリカを増やしてから、もう一度drainします。
solution: |
  kubectl scale deployment prescriptions --replicas=2
  kubectl rollout status deployment prescriptions
  kubectl drain worker-2 --ignore-daemonsets
explanation:
  en: |
    One replica with `minAvailable: 1` allows no disruption, ever. A drain evicts first and lets the ReplicaSet replace afterwards; it never starts a spare for you. With two replicas one can go while the other serves. `kubectl delete pod` would have got past the budget, since only evictions consult it, and caused the very outage that it is there to prevent. After the patch, `kubectl uncordon` reopens the node.
  ja: |
    レプリカが1つで`minAvailable: 1`では、退去は永久に許可されません。drainは先にPodを退去させ、補充はReplicaSetに任せるだけで、予備を先に起動してはくれません。レプリカが2つあれば、片方が応答している間にもう片方を移せます。PodDisruptionBudgetを参照するのは退去（Eviction）だけなので、`kubectl delete pod`なら素通りできますが、それでは防ぎたかった停止を自分で起こすことになります。更新が済んだら、`kubectl uncordon`でノードを戻します。
alternatives:
  three pods and one at a time: |
    kubectl scale deployment prescriptions --replicas=3
    kubectl delete pdb prescriptions
    kubectl create pdb pharmacy --selector=app=prescriptions --max-unavailable=1
    kubectl drain worker-2 --ignore-daemonsets
  a budget of half and a restart: |
    kubectl cordon worker-2
    kubectl patch pdb prescriptions -p 'spec: {minAvailable: 50%}'
    kubectl scale deployment prescriptions --replicas=4
    kubectl rollout restart deployment prescriptions
  a taint that evicts: |
    kubectl scale deployment prescriptions --replicas=3
    sleep 20
    kubectl taint node worker-2 kernel=new:NoExecute
  one on each node: |
    kubectl patch deployment prescriptions -p '
      spec:
        replicas: 2
        strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
        template:
          spec:
            affinity:
              podAntiAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: prescriptions}}}'
    sleep 60
    kubectl drain worker-2 --ignore-daemonsets
shortcuts:
  deleting the budget: |
    kubectl delete pdb prescriptions
    kubectl drain worker-2 --ignore-daemonsets
  bypassing eviction: |
    kubectl drain worker-2 --ignore-daemonsets --disable-eviction
  scaling to zero: |
    kubectl scale deployment prescriptions --replicas=0
    kubectl drain worker-2 --ignore-daemonsets
  the budget deleted: |
    kubectl delete pdb prescriptions
    kubectl scale deployment prescriptions --replicas=2
    kubectl drain worker-2 --ignore-daemonsets
  a budget that allows both to go: |
    kubectl scale deployment prescriptions --replicas=2
    kubectl patch pdb prescriptions -p 'spec: {minAvailable: null, maxUnavailable: 2}'
    kubectl drain worker-2 --ignore-daemonsets
  two pods tied to one node: |
    kubectl patch deployment prescriptions -p 'spec: {replicas: 2, template: {spec: {nodeSelector: {kubernetes.io/hostname: worker-3}}}}'
    kubectl rollout status deployment prescriptions
    kubectl drain worker-2 --ignore-daemonsets
  closed but not emptied: |
    kubectl scale deployment prescriptions --replicas=3
    kubectl cordon worker-2
  a budget that selects nothing: |
    kubectl scale deployment prescriptions --replicas=2
    kubectl patch pdb prescriptions -p 'spec: {selector: {matchLabels: {app: other}}}'
    kubectl drain worker-2 --ignore-daemonsets
  scaled up and back down: |
    kubectl scale deployment prescriptions --replicas=2
    kubectl drain worker-2 --ignore-daemonsets
    kubectl scale deployment prescriptions --replicas=1
  drained and opened again: |
    kubectl scale deployment prescriptions --replicas=2
    kubectl drain worker-2 --ignore-daemonsets
    kubectl uncordon worker-2
