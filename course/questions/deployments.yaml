deployment-rollout-bounds:
  source: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#rolling-update-deployment
  ask:
    en: What bounds does this Deployment keep during a rollout, leaving aside Pods that are terminating?
    ja: このDeploymentがロールアウト中に守る範囲はどれですか。終了処理中のPodは数えません。
  code: |
    replicas: 6
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
  options:
    - right:
        en: At most 8 Pods, at least 5 available
        ja: 最大8個、利用可能は最低5個
      why:
        en: A quarter of 6 is 1.5. The surge rounds up to 2, and the unavailability down to 1.
        ja: 6の25%は1.5です。`maxSurge`は切り上げて2、`maxUnavailable`は切り捨てて1です。
    - wrong:
        en: At most 7 Pods, at least 5 available
        ja: 最大7個、利用可能は最低5個
      why:
        en: This rounds both down, but the surge rounds up.
        ja: 両方を切り捨てた値ですが、`maxSurge`は切り上げます。
    - wrong:
        en: At most 8 Pods, at least 4 available
        ja: 最大8個、利用可能は最低4個
      why:
        en: This rounds both up, but the unavailability rounds down.
        ja: 両方を切り上げた値ですが、`maxUnavailable`は切り捨てます。
    - wrong:
        en: At most 7 Pods, at least 4 available
        ja: 最大7個、利用可能は最低4個
      why:
        en: This has the roundings reversed. Both really favour having more Pods.
        ja: 端数の扱いが逆です。実際はどちらもPodが多くなる側に丸めます。

deployment-deadline-passes:
  source: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#failed-deployment
  ask:
    en: The new Pods of a rollout never become ready, and `progressDeadlineSeconds` passes. What does the controller do?
    ja: ロールアウトで新しいPodがReadyにならないまま、`progressDeadlineSeconds`が過ぎました。コントローラーは何をしますか。
  options:
    - right:
        en: It only records the failure in a condition
        ja: Conditionに失敗を記録するのみ
      why:
        en: "`Progressing` turns false. Going back is left to you or your tools."
        ja: "`Progressing`がFalseになります。戻すかどうかは人やツールに任されます。"
    - wrong:
        en: It rolls back to the last working revision
        ja: 最後に動いていたリビジョンに戻す
      why:
        en: A Deployment has no automatic rollback.
        ja: Deploymentに自動ロールバックはありません。
    - wrong:
        en: It scales the new ReplicaSet to zero
        ja: 新しいReplicaSetを0に縮小する
      why:
        en: The new Pods stay, and the rollout goes on if they ever become ready.
        ja: 新しいPodは残り、Readyになればロールアウトは続きます。
    - wrong:
        en: It removes the old Pods to finish the rollout
        ja: 古いPodを削除して入れ替えを完了させる
      why:
        en: "`maxUnavailable` still holds after the deadline."
        ja: 期限が過ぎても`maxUnavailable`は守られます。

deployment-no-overlap:
  source: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#recreate-deployment
  ask:
    en: Two versions of an application must not run at the same time during an update. Downtime is acceptable. Which setting fits?
    ja: 更新中に新旧のバージョンが同時に動いてはいけないアプリケーションがあります。ダウンタイムは許容できます。適切な設定はどれですか。
  options:
    - right:
        en: "The strategy `type: Recreate`"
        ja: "戦略を`type: Recreate`にする"
      why:
        en: It waits until the old Pods have gone before it creates any new ones.
        ja: 古いPodが消えるのを待ってから、新しいPodを作ります。
    - wrong:
        en: "`maxSurge: 0` and `maxUnavailable: 100%`"
        ja: "`maxSurge: 0`と`maxUnavailable: 100%`"
      why:
        en: New Pods start while the old ones are still terminating.
        ja: 古いPodの終了処理中に、新しいPodが起動します。
    - wrong:
        en: "`maxSurge: 100%` and `maxUnavailable: 0`"
        ja: "`maxSurge: 100%`と`maxUnavailable: 0`"
      why:
        en: This starts a full new set beside the old one.
        ja: 古いPodの隣に、新しいPodを全数起動する設定です。
    - wrong:
        en: A `minReadySeconds` above the grace period
        ja: "`minReadySeconds`を猶予期間より長くする"
      why:
        en: That slows a rolling update, so the overlap lasts longer.
        ja: ローリングアップデートが遅くなり、重なる時間はかえって延びます。

deployment-empty-replicasets:
  syntax: console
  source: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#clean-up-policy
  ask:
    en: Why does the `shop` Deployment keep two ReplicaSets that have no Pods?
    ja: Deployment `shop`が、Podのない2つのReplicaSetを残しているのはなぜですか。
  code: |
    $ kubectl get replicasets
    NAME              DESIRED   CURRENT   READY   AGE
    shop-5d8f7b9c6d   0         0         0       9d
    shop-6c47d5f8b9   0         0         0       2d
    shop-7f9b6c5d48   3         3         3       1h
  options:
    - right:
        en: They hold the earlier templates that a rollback would need
        ja: ロールバックに使う過去のテンプレートを保持するため
      why:
        en: They are the revision history, kept up to `revisionHistoryLimit`.
        ja: これがリビジョンの履歴で、`revisionHistoryLimit`の数まで残ります。
    - wrong:
        en: They take over if the active one's Pods fail
        ja: 現行のPodが故障したときに引き継ぐため
      why:
        en: The current ReplicaSet replaces its own Pods. Nothing fails over.
        ja: Podの補充は現行のReplicaSetが行い、切り替えは起きません。
    - wrong:
        en: They are left from rollouts that did not complete
        ja: 完了しなかったロールアウトの残骸があるため
      why:
        en: Successful rollouts leave them too.
        ja: 成功したロールアウトでも残ります。
    - wrong:
        en: They record each time that the replica count changed
        ja: レプリカ数を変更した履歴を記録するため
      why:
        en: Scaling resizes the current ReplicaSet and makes no new one.
        ja: スケールは現行のReplicaSetの数を変えるだけで、新しくは作りません。

deployment-crashes-after-ready:
  source: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#min-ready-seconds
  ask:
    en: A faulty version passes its readiness probe and then crashes after 20 seconds. By then it has replaced every old Pod. Which setting would have held the rollout back?
    ja: 不具合のあるバージョンがReadiness Probeに成功し、20秒後にクラッシュしました。その時点で古いPodはすべて置き換わっていました。進行を食い止められた設定はどれですか。
  options:
    - right: "`minReadySeconds: 60`"
      why:
        en: A new Pod would have had to stay ready for a minute before it counted as available.
        ja: 新しいPodは、1分間Readyを保たないと利用可能と数えられません。
    - wrong: "`progressDeadlineSeconds: 60`"
      why:
        en: That reports a rollout that has stalled, and does not slow one that is moving.
        ja: 止まったロールアウトを報告する設定で、進行を遅くはしません。
    - wrong: "`revisionHistoryLimit: 60`"
      why:
        en: That keeps more revisions to return to afterwards.
        ja: 後で戻れるリビジョンが増えるだけです。
    - wrong: "`terminationGracePeriodSeconds: 60`"
      why:
        en: The old Pods would have more time to exit, but be deleted just as early.
        ja: 古いPodの終了の猶予が延びるだけで、削除される時期は同じです。

deployment-what-starts-a-rollout:
  type: multiple
  source: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#updating-a-deployment
  ask:
    en: Which of these changes to a running Deployment create a new revision?
    ja: 稼働中のDeploymentへの変更のうち、新しいリビジョンが作られるものはどれですか。
  options:
    - right:
        en: Adding an environment variable to a container
        ja: コンテナに環境変数を追加する
      why:
        en: Containers are part of the Pod template.
        ja: コンテナの設定はPodテンプレートの一部です。
    - right:
        en: Running `kubectl rollout restart`
        ja: "`kubectl rollout restart`を実行する"
      why:
        en: It writes a timestamp annotation into the template.
        ja: テンプレートに時刻のアノテーションを書き込みます。
    - wrong:
        en: Raising `replicas` from 3 to 5
        ja: "`replicas`を3から5に増やす"
      why:
        en: The template is unchanged, so the current ReplicaSet just grows.
        ja: テンプレートは同じなので、現行のReplicaSetが大きくなるだけです。
    - wrong:
        en: Adding a label to the Deployment's own metadata
        ja: Deployment自身のmetadataにラベルを足す
      why:
        en: That label is outside the template, and does not reach the Pods.
        ja: テンプレートの外なので、Podには影響しません。

deployment-edit-while-paused:
  source: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
  ask:
    en: You run `kubectl rollout pause` on a healthy Deployment, and then change its image. What is the state of things until you resume?
    ja: 正常なDeploymentに`kubectl rollout pause`を実行してから、イメージを変更しました。再開するまでの状態はどれですか。
  options:
    - right:
        en: The change is stored, and the old Pods keep serving
        ja: 変更は保存され、古いPodが応答を続ける
      why:
        en: Pausing holds back rollouts. Edits collect in the template, and roll out together on resuming.
        ja: 一時停止で止まるのはロールアウトです。変更はテンプレートにたまり、再開時にまとめて反映されます。
    - wrong:
        en: The change is refused, and the old Pods keep serving
        ja: 変更は拒否され、古いPodが応答を続ける
      why:
        en: A paused Deployment can be edited, which is the point of pausing it.
        ja: 一時停止中も編集できます。そもそも、そのための一時停止です。
    - wrong:
        en: The change is stored, and the old Pods are stopped
        ja: 変更は保存され、古いPodは停止される
      why:
        en: It is the rollout that is paused, and not the application.
        ja: 一時停止されるのはロールアウトで、アプリケーションではありません。
    - wrong:
        en: One Pod with the new image runs beside the old ones
        ja: 新しいイメージのPodが1つ追加される
      why:
        en: No ReplicaSet is made for the new template until you resume.
        ja: 再開するまで、新しいテンプレートのReplicaSetは作られません。

deployment-go-back:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#rolling-back-a-deployment
  ask:
    en: A release of the `api` Deployment turns out to be faulty. Which command returns it to the previous version?
    ja: Deployment `api`のリリースに不具合が見つかりました。1つ前のバージョンに戻すコマンドはどれですか。
  options:
    - right: "`kubectl rollout undo deployment/api`"
      why:
        en: It copies the previous revision's template back, and a rollout follows.
        ja: 1つ前のリビジョンのテンプレートを書き戻し、ロールアウトを行います。
    - wrong: "`kubectl rollout restart deployment/api`"
      why:
        en: That replaces the Pods with new ones of the same faulty version.
        ja: 同じ不具合のあるバージョンでPodを作り直します。
    - wrong: "`kubectl rollout pause deployment/api`"
      why:
        en: That stops further changes from rolling out, and reverses nothing.
        ja: 以降の変更の反映を止めるだけで、元には戻しません。
    - wrong: "`kubectl rollback deployment/api`"
      why:
        en: There is no such command. Rolling back is a subcommand of `rollout`.
        ja: このコマンドはありません。ロールバックは`rollout`のサブコマンドで行います。

deployment-how-it-replaces:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#updating-a-deployment
  ask:
    en: How does a Deployment with the default strategy bring in a new container image?
    ja: デフォルトの戦略のDeploymentは、新しいコンテナイメージをどのように反映しますか。
  options:
    - right:
        en: It grows a new ReplicaSet while it shrinks the old one
        ja: 新しいReplicaSetのPodを増やしながら、古いほうを減らしていく
      why:
        en: Each version has its own ReplicaSet, and the Deployment shifts replicas between them.
        ja: バージョンごとにReplicaSetがあり、その間でレプリカ数を移していきます。
    - wrong:
        en: It patches the image of each running Pod in turn
        ja: 実行中のPodのイメージを1つずつ書き換える
      why:
        en: Pods are replaced, and not edited.
        ja: Podは編集されるのではなく、置き換えられます。
    - wrong:
        en: It deletes all the Pods and then creates new ones
        ja: すべてのPodを削除してから、新しく作る
      why:
        en: That is `Recreate`, which is not the default.
        ja: これは`Recreate`の動作で、デフォルトではありません。
    - wrong:
        en: It edits its ReplicaSet's template and restarts the Pods
        ja: ReplicaSetのテンプレートを編集してPodを再起動する
      why:
        en: The old ReplicaSet keeps its template, which makes rollback possible.
        ja: 古いReplicaSetのテンプレートは変えません。だからロールバックできます。

deployment-keep-full-capacity:
  exam: true
  source: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#max-unavailable
  ask:
    en: All five replicas of a service must stay available throughout an update. The cluster has room to spare. Which values achieve this?
    ja: 更新中も、5つのレプリカすべてを利用可能に保つ必要があります。クラスターには余裕があります。適切な値はどれですか。
  options:
    - right: "`maxSurge: 1`, `maxUnavailable: 0`"
      why:
        en: An extra Pod must become available before an old one goes.
        ja: 追加のPodが利用可能になってから、古いPodが削除されます。
    - wrong: "`maxSurge: 0`, `maxUnavailable: 1`"
      why:
        en: An old Pod is removed first, leaving four.
        ja: 先に古いPodを消すので、4つに減ります。
    - wrong: "`maxSurge: 0`, `maxUnavailable: 0`"
      why:
        en: The API server rejects this, as the rollout could not begin.
        ja: ロールアウトを始められないため、APIサーバーが拒否します。
    - wrong: "`maxSurge: 5`, `maxUnavailable: 1`"
      why:
        en: However large the surge, one old Pod may be removed straight away.
        ja: "`maxSurge`が大きくても、古いPodが1つすぐに削除されます。"
