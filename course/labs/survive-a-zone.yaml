type: build
lesson: affinity-and-spread
title: {en: Survive the loss of a zone, ja: ゾーン障害に耐える}
summary:
  en: Tell the scheduler to share four replicas evenly between two zones.
  ja: 4つのレプリカを2つのゾーンに均等に置くよう、スケジューラーに指示します。
task:
  en: |
    The ambulance service's `dispatch` Deployment has four Pods, and all of them happen to be in `zone-a`. One power cut would stop them all.

    Change the Deployment, which is in `dispatch.yaml`, so that its Pods are always shared evenly between `zone-a` and `zone-b`, at any number of replicas. A Pod should wait, Pending, rather than make the difference greater than one. Finish with two Pods in each zone.
  ja: |
    救急の配車システムのDeployment `dispatch`には4つのPodがありますが、たまたますべて`zone-a`に置かれています。停電が1回起きれば全滅です。

    Deployment（`dispatch.yaml`）を変更し、レプリカ数にかかわらず、Podが`zone-a`と`zone-b`に均等に配置されるようにしてください。差が1を超えるくらいなら、PodをPendingのまま待たせます。最終的に、各ゾーンに2つずつある状態にしてください。
files:
  dispatch.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: dispatch
    spec:
      replicas: 4
      selector:
        matchLabels:
          app: dispatch
      template:
        metadata:
          labels:
            app: dispatch
        spec:
          containers:
            - name: web
              image: nginx:1.27
setup: |
  kubectl cordon worker-3
  kubectl apply -f dispatch.yaml
  sleep 10
  kubectl uncordon worker-3
goals:
  - goal:
      en: Two Pods are running in each zone.
      ja: 各ゾーンでPodが2つずつ動いている。
    check:
      # worker-1 and worker-2 are in zone-a, and worker-3 is in zone-b.
      - run: pods-of deployment/dispatch node ready | sed 's/worker-[12]/a/; s/worker-3/b/' | sort
        is: a True a True b True b True
  - goal:
      en: Ten replicas would be shared five and five.
      ja: レプリカを10にすると、5つずつに分かれる。
    check:
      - run: kubectl scale deployment dispatch --replicas=10 && sleep 60
      - run: pods-of deployment/dispatch node | sed 's/worker-[12]/a/; s/worker-3/b/' | sort | uniq -c
        is: 5 a 5 b
  - goal:
      en: If either zone is closed, new Pods wait rather than make the difference greater than one.
      ja: どちらかのゾーンに配置できないとき、新しいPodは差を2以上に広げずに待機する。
    check:
      - run: kubectl cordon worker-3 && kubectl scale deployment dispatch --replicas=8 && sleep 60
      - run: pods-of deployment/dispatch node | grep -c 'worker-[12]' | grep -x '[23]'
      - run: kubectl uncordon worker-3 && sleep 360
      - run: kubectl cordon worker-1 worker-2 && kubectl scale deployment dispatch --replicas=12 && sleep 60
      - run: pods-of deployment/dispatch node | grep -c worker-3 | grep -x '[45]'
moments: [1200, 1297, 1436]
hints:
  en: |
    `kubectl get nodes -L topology.kubernetes.io/zone` shows the zones. Then read `kubectl explain pod.spec.topologySpreadConstraints`.
    A constraint needs `maxSkew`, `topologyKey`, `whenUnsatisfiable`, and a `labelSelector` for the Pods to count.
    If the rollout ends uneven, the old Pods were counted too. Add `matchLabelKeys: [pod-template-hash]`, or delete a Pod in the fuller zone.
  ja: |
    ゾーンは`kubectl get nodes -L topology.kubernetes.io/zone`で確認できます。次に`kubectl explain pod.spec.topologySpreadConstraints`を読みましょう。
    制約には、`maxSkew`、`topologyKey`、`whenUnsatisfiable`と、数える対象を決める`labelSelector`が必要です。
    ロールアウト後に偏りが残るのは、古いPodも数えられたためです。`matchLabelKeys: [pod-template-hash]`を加えるか、多いほうのゾーンのPodを1つ削除します。
solution: |
  cat > dispatch.yaml <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: dispatch
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: dispatch
    template:
      metadata:
        labels:
          app: dispatch
      spec:
        topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels:
                app: dispatch
            matchLabelKeys: [pod-template-hash]
        containers:
          - name: web
            image: nginx:1.27
  EOF
  kubectl apply -f dispatch.yaml
  kubectl rollout status deployment dispatch
explanation:
  en: |
    The constraint counts matching Pods in each zone, and refuses a placement that would put one zone more than `maxSkew` ahead. Required anti-affinity could not do this: it allows one Pod for each zone. Spread is judged only when a Pod is scheduled, and nothing moves later, which is why `matchLabelKeys` matters: it keeps a rollout from counting the old Pods that are about to go.
  ja: |
    この制約は、条件に合うPodをゾーンごとに数え、差が`maxSkew`を超える配置を拒否します。必須のPodアンチアフィニティでは各ゾーンに1つしか置けないため、同じことはできません。分散が判定されるのはスケジューリングの時点だけで、あとからPodが移動することはありません。`matchLabelKeys`を指定すると、まもなく消える古いPodをロールアウト中に数えずに済みます。
alternatives:
  counted by version: |
    cat >> dispatch.yaml <<EOF
          topologySpreadConstraints:
            - maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: DoNotSchedule
              labelSelector: {matchLabels: {app: dispatch}}
              matchLabelKeys: [pod-template-hash]
    EOF
    kubectl apply -f dispatch.yaml
  two domains at least: |
    cat >> dispatch.yaml <<EOF
          topologySpreadConstraints:
            - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: dispatch}},
               maxSkew: 1, whenUnsatisfiable: DoNotSchedule, nodeTaintsPolicy: Honor, minDomains: 2}
    EOF
    kubectl replace --force -f dispatch.yaml
  by node as well: |
    cat >> dispatch.yaml <<EOF
          topologySpreadConstraints:
            - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: dispatch}}, maxSkew: 1, whenUnsatisfiable: DoNotSchedule}
            - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: dispatch}}, maxSkew: 1, whenUnsatisfiable: ScheduleAnyway}
    EOF
    kubectl replace --force -f dispatch.yaml
shortcuts:
  moving everything to the other zone: |
    kubectl patch deployment dispatch -p '{"spec": {"template": {"spec": {"nodeSelector": {"topology.kubernetes.io/zone": "zone-b"}}}}}'
  a preference instead of a rule: |
    kubectl patch deployment dispatch -p '{"spec": {"template": {"spec": {"topologySpreadConstraints": [{"maxSkew": 1, "topologyKey": "topology.kubernetes.io/zone", "whenUnsatisfiable": "ScheduleAnyway", "labelSelector": {"matchLabels": {"app": "dispatch"}}}]}}}}'
  only a preference: |
    cat >> dispatch.yaml <<EOF
          topologySpreadConstraints:
            - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: dispatch}},
               maxSkew: 1, whenUnsatisfiable: ScheduleAnyway}
    EOF
    kubectl replace --force -f dispatch.yaml
  a skew of two: |
    cat >> dispatch.yaml <<EOF
          topologySpreadConstraints:
            - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: dispatch}},
               maxSkew: 2, whenUnsatisfiable: DoNotSchedule}
    EOF
    kubectl replace --force -f dispatch.yaml
  closed nodes not counted: |
    cat >> dispatch.yaml <<EOF
          topologySpreadConstraints:
            - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: dispatch}},
               maxSkew: 1, whenUnsatisfiable: DoNotSchedule, nodeTaintsPolicy: Honor}
    EOF
    kubectl replace --force -f dispatch.yaml
  two pods in all: |
    sed -i 's/replicas: 4/replicas: 2/' dispatch.yaml
    cat >> dispatch.yaml <<EOF
          topologySpreadConstraints:
            - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: dispatch}},
               maxSkew: 1, whenUnsatisfiable: DoNotSchedule}
    EOF
    kubectl replace --force -f dispatch.yaml
  spread by node: |
    cat >> dispatch.yaml <<EOF
          topologySpreadConstraints:
            - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: dispatch}}, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, nodeTaintsPolicy: Honor}
    EOF
    kubectl replace --force -f dispatch.yaml
