type: build
lesson: ingress-and-gateway
title: {en: Three routes and one address, ja: 1つのアドレスで3つの行き先}
summary:
  en: Route requests by host name and path through the cluster's Ingress controller.
  ja: Ingressコントローラーを使い、ホスト名とパスでリクエストを振り分けます。
task:
  en: |
    The zoo has three Services and one public address, `203.0.113.1`, where an Ingress controller of the class `nginx` listens. Route requests like this:

    | Host | Path | Service |
    | --- | --- | --- |
    | `zoo.example` | `/tickets` and everything under it | `tickets` |
    | `zoo.example` | everything else | `site` |
    | `cams.zoo.example` | everything | `cameras` |

    Any other host should get a 404. Try a route with `curl -H 'Host: zoo.example' http://203.0.113.1/tickets`.
  ja: |
    動物園には3つのServiceがありますが、公開アドレスは`203.0.113.1`の1つだけです。このアドレスでは、クラス`nginx`のIngressコントローラーが待ち受けています。次のように振り分けてください。

    | ホスト | パス | Service |
    | --- | --- | --- |
    | `zoo.example` | `/tickets`とその配下 | `tickets` |
    | `zoo.example` | それ以外 | `site` |
    | `cams.zoo.example` | すべて | `cameras` |

    ほかのホスト名には404を返します。`curl -H 'Host: zoo.example' http://203.0.113.1/tickets`のようにして確認できます。
setup: |
  for name in site tickets cameras; do kubectl create deployment $name --image=gcr.io/google-samples/hello-app:1.0; done
  kubectl expose deployment site --port=80 --target-port=8080
  kubectl expose deployment tickets --port=8080
  kubectl expose deployment cameras --port=80 --target-port=8080
  sleep 10
goals:
  - goal:
      en: "`zoo.example` sends `/tickets` and what is under it to `tickets`."
      ja: "`zoo.example`の`/tickets`とその配下が、`tickets`に届く。"
    check:
      - run: |
          for path in /tickets /tickets/ /tickets/family/2; do curl -s -m 2 -H 'Host: zoo.example' http://203.0.113.1$path; done | grep -c 'Hostname: tickets-'
        is: "3"
  - goal:
      en: The rest of `zoo.example` goes to `site`.
      ja: "`zoo.example`のそれ以外のパスが、`site`に届く。"
    check:
      - run: |
          for path in / /animals/otter /ticketsale /shop/tickets; do curl -s -m 2 -H 'Host: zoo.example' http://203.0.113.1$path; done | grep -c 'Hostname: site-'
        is: "4"
  - goal:
      en: "`cams.zoo.example` goes to `cameras`, and other hosts get a 404."
      ja: "`cams.zoo.example`は`cameras`に届き、ほかのホスト名には404が返る。"
    check:
      - run: |
          for path in / /tickets /otters/live; do curl -s -m 2 -H 'Host: cams.zoo.example' http://203.0.113.1$path; done | grep -c 'Hostname: cameras-'
        is: "3"
      - run: |
          for host in farm.example www.zoo.example otters.cams.zoo.example 203.0.113.1; do
            for path in / /tickets; do curl -s -m 2 -o /dev/null -w '%{http_code}\n' -H "Host: $host" http://203.0.113.1$path; done
          done | sort -u
        is: "404"
moments: [1200, 1297, 1436]
hints:
  en: |
    An Ingress names the port of the Service, not of the container. Check each in `kubectl get services`.
    `kubectl create ingress` takes `--class`, and a `--rule='HOST/PATH=SERVICE:PORT'` for each route.
    A path matches what is under it only with `pathType: Prefix`. In a `--rule`, end the path with `*`.
  ja: |
    Ingressに書くのは、コンテナではなくServiceのポートです。`kubectl get services`でそれぞれ確認しましょう。
    `kubectl create ingress`には、`--class`と、行き先ごとの`--rule='HOST/PATH=SERVICE:PORT'`を指定します。
    配下のパスにも一致させるには`pathType: Prefix`が必要です。`--rule`では、パスの末尾に`*`を付けます。
solution: |
  kubectl create ingress zoo --class=nginx \
    --rule='zoo.example/tickets*=tickets:8080' \
    --rule='zoo.example/*=site:80' \
    --rule='cams.zoo.example/*=cameras:80'
explanation:
  en: |
    An Ingress is only a table of routes; the controller of its class reads it and does the proxying. The controller picks the host first and then the longest matching path, so the order of the rules does not matter. The three Services stay ClusterIP and share one load balancer. The path reaches the backend unchanged, so `tickets` must itself serve `/tickets`.
  ja: |
    Ingressは振り分けの表にすぎず、実際に中継するのは、そのクラスのコントローラーです。まずホスト名で絞り込み、次に最も長く一致するパスを選ぶので、ルールの順序は関係ありません。3つのServiceはClusterIPのまま、1つのロードバランサーを共有します。パスはそのまま転送されるため、`tickets`自身が`/tickets`に応答できる必要があります。
alternatives:
  an ingress for each: |
    kubectl create ingress site --class=nginx --rule='zoo.example/*=site:80'
    kubectl create ingress tickets --class=nginx --rule='zoo.example/tickets*=tickets:8080'
    kubectl create ingress cameras --class=nginx --rule='cams.zoo.example/*=cameras:80'
  the class as an annotation: |
    kubectl create ingress zoo --annotation=kubernetes.io/ingress.class=nginx --rule='zoo.example/*=site:80' --rule='zoo.example/tickets*=tickets:8080' --rule='cams.zoo.example/*=cameras:80'
  a trailing slash: |
    kubectl create ingress zoo --class=nginx --rule='zoo.example/tickets/*=tickets:8080' --rule='zoo.example/*=site:80' --rule='cams.zoo.example/*=cameras:80'
shortcuts:
  exact paths: |
    kubectl create ingress zoo --class=nginx --rule='zoo.example/tickets=tickets:8080' --rule='zoo.example/=site:80' --rule='cams.zoo.example/=cameras:80'
  rules with no host: |
    kubectl create ingress zoo --class=nginx --rule='/tickets*=tickets:8080' --rule='/*=site:80' --rule='cams.zoo.example/*=cameras:80'
  an exact path: |
    kubectl create ingress zoo --class=nginx --rule='zoo.example/tickets=tickets:8080' --rule='zoo.example/*=site:80' --rule='cams.zoo.example/*=cameras:80'
  a wildcard host: |
    kubectl create ingress zoo --class=nginx --rule='zoo.example/tickets*=tickets:8080' --rule='zoo.example/*=site:80' --rule='*.zoo.example/*=cameras:80'
  only the front page of the cameras: |
    kubectl create ingress zoo --class=nginx --rule='zoo.example/tickets*=tickets:8080' --rule='zoo.example/*=site:80' --rule='cams.zoo.example/=cameras:80'
  tickets on every host: |
    kubectl create ingress zoo --class=nginx --rule='/tickets*=tickets:8080' --rule='zoo.example/tickets*=tickets:8080' --rule='zoo.example/*=site:80' --rule='cams.zoo.example/*=cameras:80'
