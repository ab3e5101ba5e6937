type: build
lesson: taints-and-tolerations
title: {en: A node of their own, ja: 専用のノード}
summary:
  en: Keep other Pods off a node, and keep one team's Pods on it.
  ja: ほかのPodをノードから遠ざけ、特定のチームのPodだけをそこに置きます。
task:
  en: |
    The genetics laboratory paid for `worker-3`, and wants it to itself.

    - No new ordinary Pod may be scheduled there.
    - The laboratory's Deployment `sequencer`, in `sequencer.yaml`, must run its two Pods there and never anywhere else.

    The names of any labels and taints are up to you.
  ja: |
    `worker-3`は遺伝学研究室の予算で購入したもので、研究室はこれを専有したいと考えています。

    - 通常のPodが、新たにこのノードへ配置されないようにしてください。
    - 研究室のDeployment `sequencer`（`sequencer.yaml`）の2つのPodは、必ずこのノードで動かしてください。

    ラベルやTaintの名前は自由です。
files:
  sequencer.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: sequencer
    spec:
      replicas: 2
      selector:
        matchLabels:
          app: sequencer
      template:
        metadata:
          labels:
            app: sequencer
        spec:
          containers:
            - name: app
              image: nginx:1.27
setup: |
  kubectl apply -f sequencer.yaml
  sleep 10
goals:
  - goal:
      en: An ordinary Pod is kept off `worker-3`, even when the other workers are closed.
      ja: ほかのワーカーが使えないときでも、通常のPodは`worker-3`に配置されない。
    check:
      - run: kubectl cordon control-plane worker-1 worker-2 && kubectl run ordinary-check --image=nginx:1.27 && sleep 10
      - run: pods-of pod/ordinary-check node
        is: None
  - goal:
      en: The two Pods of `sequencer` run on `worker-3`, and would never run anywhere else.
      ja: "`sequencer`の2つのPodが`worker-3`で動き、ほかのノードには決して配置されない。"
    check:
      - run: pods-of deployment/sequencer node ready
        is: worker-3 True worker-3 True
      - run: kubectl delete pod $(pods-of deployment/sequencer) && sleep 300
      - run: pods-of deployment/sequencer node ready
        is: worker-3 True worker-3 True
      # With their own node closed and the other workers open, they must wait.
      - run: |
          kubectl patch node worker-1 worker-2 -p 'spec: {unschedulable: false, taints: null}'
      - run: kubectl cordon worker-3 && kubectl delete pod $(pods-of deployment/sequencer)
      - run: kubectl scale deployment sequencer --replicas=8 && sleep 10
      - run: pods-of deployment/sequencer node
        lacks: [control-plane, worker-1, worker-2]
moments: [1200, 1297, 1436]
hints:
  en: |
    Keeping others out and keeping `sequencer` in are two jobs, done by different things.
    `kubectl taint node worker-3 KEY=VALUE:NoSchedule` keeps out every Pod without a matching toleration.
    A toleration only permits. Add a `nodeSelector` for a label that only `worker-3` has.
  ja: |
    「ほかのPodを入れない」と「`sequencer`をそこに置く」は別の仕事で、使う仕組みも違います。
    `kubectl taint node worker-3 KEY=VALUE:NoSchedule`で、対応するTolerationのないPodは配置されなくなります。
    Tolerationは配置を許可するだけです。`worker-3`だけが持つラベルを`nodeSelector`で指定しましょう。
solution: |
  kubectl taint node worker-3 dedicated=genetics:NoSchedule
  kubectl label node worker-3 dedicated=genetics
  cat > sequencer.yaml <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: sequencer
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: sequencer
    template:
      metadata:
        labels:
          app: sequencer
      spec:
        nodeSelector:
          dedicated: genetics
        tolerations:
          - key: dedicated
            value: genetics
            effect: NoSchedule
        containers:
          - name: app
            image: nginx:1.27
  EOF
  kubectl apply -f sequencer.yaml
explanation:
  en: |
    A dedicated node takes three things: a taint to repel the others, a toleration to let your Pods past it, and a selector or affinity to send them there. With the toleration alone they may land on any node. `NoSchedule` leaves alone the Pods that are already on the node; `NoExecute` would evict them.
  ja: |
    専用ノードには3つの設定が必要です。ほかのPodを遠ざけるTaint、それを通過するためのToleration、そしてPodをそのノードへ向かわせるセレクターかアフィニティです。Tolerationだけでは、Podはどのノードにも配置されえます。`NoSchedule`はすでに動いているPodには影響しません。退去もさせたい場合は`NoExecute`を使います。
alternatives:
  a required affinity and a taint that evicts: |
    kubectl taint node worker-3 owner=genetics:NoExecute
    cat >> sequencer.yaml <<EOF
          tolerations: [{key: owner, value: genetics}]
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                  - matchFields: [{key: metadata.name, operator: In, values: [worker-3]}]
    EOF
    kubectl apply -f sequencer.yaml
  the node by name: |
    kubectl taint node worker-3 reserved:NoSchedule
    kubectl patch deployment sequencer -p 'spec: {template: {spec: {nodeName: worker-3}}}'
  by its zone with every toleration: |
    kubectl taint node worker-3 lab=genetics:NoSchedule
    kubectl patch deployment sequencer -p 'spec: {template: {spec: {nodeSelector: {topology.kubernetes.io/zone: zone-b}, tolerations: [{operator: Exists}]}}}'
shortcuts:
  a toleration alone: |
    kubectl taint node worker-3 dedicated=genetics:NoSchedule
    kubectl patch deployment sequencer -p '{"spec": {"template": {"spec": {"tolerations": [{"key": "dedicated", "operator": "Exists"}]}}}}'
  a selector alone: |
    kubectl patch deployment sequencer -p '{"spec": {"template": {"spec": {"nodeSelector": {"kubernetes.io/hostname": "worker-3"}}}}}'
  a preferred affinity: |
    kubectl taint node worker-3 lab=genetics:NoSchedule
    cat >> sequencer.yaml <<EOF
          tolerations: [{key: lab, operator: Exists}]
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - weight: 100
                  preference:
                    matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [worker-3]}]
    EOF
    kubectl apply -f sequencer.yaml
  a toleration and two cordons: |
    kubectl taint node worker-3 lab=genetics:NoSchedule
    kubectl cordon worker-1 worker-2
    kubectl patch deployment sequencer -p 'spec: {template: {spec: {tolerations: [{key: lab, operator: Exists}]}}}'
  a taint that only prefers: |
    kubectl taint node worker-3 lab=genetics:PreferNoSchedule
    cat >> sequencer.yaml <<EOF
          tolerations: [{key: lab, operator: Exists}]
          nodeSelector: {kubernetes.io/hostname: worker-3}
    EOF
    kubectl apply -f sequencer.yaml
  a toleration and taints on the other workers: |
    kubectl taint node worker-3 lab=genetics:NoSchedule
    kubectl taint nodes worker-1 worker-2 others=only:NoSchedule
    kubectl patch deployment sequencer -p 'spec: {template: {spec: {tolerations: [{key: lab, operator: Exists}]}}}'
  one pod only: |
    kubectl taint node worker-3 lab=genetics:NoSchedule
    cat >> sequencer.yaml <<EOF
          tolerations: [{key: lab, operator: Exists}]
          nodeSelector: {kubernetes.io/hostname: worker-3}
    EOF
    sed 's/replicas: 2/replicas: 1/' sequencer.yaml | kubectl apply -f -
  a cordon after the pods are placed: |
    kubectl patch deployment sequencer -p 'spec: {template: {spec: {nodeSelector: {kubernetes.io/hostname: worker-3}}}}'
    sleep 30
    kubectl cordon worker-3
  a label that two nodes have: |
    kubectl taint node worker-3 lab=genetics:NoSchedule
    kubectl label node worker-2 worker-3 lab=genetics
    kubectl patch deployment sequencer -p 'spec: {template: {spec: {nodeSelector: {lab: genetics}, tolerations: [{operator: Exists}]}}}'
