type: build
lesson: pods
title: {en: Your first Pod, ja: はじめてのPod}
summary:
  en: Start a web server in an empty cluster, and ask it for a page.
  ja: 空のクラスターでWebサーバーを起動し、ページを取得します。
task:
  en: |
    The neighbourhood library wants a website, and you have an empty cluster. Begin with the smallest thing that Kubernetes runs.

    Create a Pod named `library` from the image `nginx:1.27`, with the label `app=library`. Use a command or write a manifest, as you like. Then ask it for its page:

    `kubectl exec library -- curl -s localhost`
  ja: |
    町の図書館がWebサイトを作ることになりました。手元にあるのは空のクラスターです。まずはKubernetesが動かす最小の単位から始めましょう。

    イメージ`nginx:1.27`から、ラベル`app=library`の付いたPod `library`を作成してください。コマンドでもマニフェストでもかまいません。できたらページを取得してみましょう。

    `kubectl exec library -- curl -s localhost`
goals:
  - goal:
      en: The Pod `library` runs `nginx:1.27` and serves a page.
      ja: Pod `library`が`nginx:1.27`で動き、ページを返す。
    check:
      - run: pods-of pod/library runs=nginx:1.27
        is: "True"
      - run: visitor curl -sf -m 2 $(pods-of pod/library ip)
  - goal:
      en: A search for the label `app=library` finds it.
      ja: ラベル`app=library`で検索すると、そのPodが見つかる。
    check:
      - run: kubectl get pods -l app=library -o name | grep -x pod/library
moments: [1200, 1297, 1436]
hints:
  en: |
    `kubectl run --help` shows how to start one Pod.
    `kubectl run NAME --image=IMAGE` creates it. Add the label with `--labels`, or afterwards with `kubectl label`.
  ja: |
    Podを1つ起動する方法は、`kubectl run --help`で確認できます。
    `kubectl run NAME --image=IMAGE`で作成します。ラベルは`--labels`で付けるか、あとから`kubectl label`で付けます。
solution: |
  kubectl run library --image=nginx:1.27 --labels=app=library
  kubectl wait --for=condition=Ready pod/library
  kubectl exec library -- curl -s localhost
explanation:
  en: |
    `kubectl run` only stored a Pod object. The scheduler then chose a node, and that node's kubelet pulled the image and started the container; `kubectl describe pod library` lists those steps as events. Nothing owns this Pod, so if you delete it, it stays deleted.
  ja: |
    `kubectl run`が行ったのは、Podオブジェクトの登録だけです。そのあとスケジューラーがノードを選び、そのノードのkubeletがイメージを取得してコンテナを起動しました。この流れは`kubectl describe pod library`のイベントで確認できます。このPodには所有者がいないため、削除しても作り直されません。
alternatives:
  the full name of the image: |
    kubectl run library --image=docker.io/library/nginx:1.27
    kubectl label pod library app=library
  another pod with the label: |
    kubectl run library --image=nginx:1.27 --labels=app=library,tier=web --restart=Never
    kubectl run first-try --image=nginx:1.27 --labels=app=library
  a pinned patch version: |
    kubectl run library --image=nginx:1.27.3 --labels=app=library --port=80
shortcuts:
  leaving out the tag: |
    kubectl run library --image=nginx --labels=app=library
  keeping the label that kubectl run gives: |
    kubectl run library --image=nginx:1.27
  an annotation for a label: |
    kubectl run library --image=nginx:1.27 --annotations=app=library
  a deployment: |
    kubectl create deployment library --image=nginx:1.27
  a command in place of the server: |
    kubectl run library --image=nginx:1.27 --labels=app=library -- sleep 3600
  another namespace: |
    kubectl run library --image=nginx:1.27 --labels=app=library -n kube-public
