images-command-alone:
  syntax: dockerfile
  source: https://kubernetes.io/docs/tasks/inject-data-application/define-command-argument-container/
  ask:
    en: "An image is built with these lines. Its Pod sets `command: [\"/bin/check\"]` and no `args`. What runs?"
    ja: "次の行を含むイメージがあります。Podでは`command: [\"/bin/check\"]`を指定し、`args`は指定していません。実行されるのはどれですか。"
  code: |
    ENTRYPOINT ["/bin/server"]
    CMD ["--verbose"]
  options:
    - right: "`/bin/check`"
      why:
        en: "`command` replaces the entry point, and the image's `CMD` is dropped with it."
        ja: "`command`は`ENTRYPOINT`を置き換え、イメージの`CMD`も使われなくなります。"
    - wrong: "`/bin/check --verbose`"
      why:
        en: The image's `CMD` is used only with the image's own entry point.
        ja: イメージの`CMD`が使われるのは、イメージの`ENTRYPOINT`を使う場合です。
    - wrong: "`/bin/server /bin/check`"
      why:
        en: Despite the names, it is `args` that replaces `CMD`.
        ja: 名前は似ていますが、`CMD`を置き換えるのは`args`です。
    - wrong: "`/bin/server --verbose`"
      why:
        en: That runs when the Pod sets neither field.
        ja: これはPodでどちらも指定しなかった場合です。

images-tag-pushed-again:
  source: https://kubernetes.io/docs/concepts/containers/images/
  ask:
    en: A node has `app:2.0` cached. You push a different build under that tag. A new Pod with no `imagePullPolicy` then lands on the node. What does it run?
    ja: ノードに`app:2.0`がキャッシュされています。同じタグで別のビルドをプッシュした後、`imagePullPolicy`の指定がない新しいPodがそのノードに配置されました。動くのはどれですか。
  options:
    - right:
        en: The old build, as the kubelet never asks the registry
        ja: レジストリには一切問い合わせないので、古いビルド
      why:
        en: A tag other than `latest` defaults to `IfNotPresent`.
        ja: "`latest`以外のタグでは、デフォルトは`IfNotPresent`です。"
    - wrong:
        en: The new build, as a new Pod always pulls
        ja: 新しいPodは必ず取得するので、新しいビルド
      why:
        en: That needs the policy `Always`.
        ja: それはポリシーが`Always`の場合です。
    - wrong:
        en: The new build, as the registry notifies nodes
        ja: レジストリがノードに通知するので、新しいビルド
      why:
        en: Nodes pull. Registries tell them nothing.
        ja: イメージはノードが取りに行くもので、通知はありません。
    - wrong:
        en: Neither, as the two digests conflict
        ja: ダイジェストが食い違い、どちらも動かない
      why:
        en: No comparison is made, since the cached image is simply used.
        ja: キャッシュがそのまま使われ、比較は行われません。

images-deleted-key:
  syntax: dockerfile
  source: https://docs.docker.com/engine/storage/drivers/
  ask:
    en: Can somebody who pulls this image obtain `deploy.key`?
    ja: このイメージを取得した人は、`deploy.key`を手に入れられますか。
  code: |
    FROM alpine:3.20
    COPY deploy.key fetch.sh /tmp/
    RUN sh /tmp/fetch.sh
    RUN rm /tmp/deploy.key
  options:
    - right:
        en: Yes, from the layer that `COPY` made
        ja: はい。`COPY`が作ったレイヤーに残っている
      why:
        en: The last layer hides the file, but the earlier layer is pulled whole.
        ja: 最後のレイヤーはファイルを隠すだけで、前のレイヤーは丸ごと配布されます。
    - wrong:
        en: Yes, from `/tmp` in a running container
        ja: はい。実行中のコンテナの`/tmp`に見えている
      why:
        en: In the merged view the file is gone. It has to be read from the layer.
        ja: 重ねた結果ではファイルは見えません。レイヤーから取り出す必要があります。
    - wrong:
        en: No, since `rm` rewrites the earlier layer
        ja: いいえ。`rm`が前のレイヤーを書き換える
      why:
        en: A layer does not change once it is made.
        ja: 一度作られたレイヤーは変更されません。
    - wrong:
        en: No, since only the last layer is pushed
        ja: いいえ。最後のレイヤーのみがプッシュされる
      why:
        en: An image consists of all its layers.
        ja: イメージは、すべてのレイヤーで構成されます。

images-slow-rebuild:
  syntax: dockerfile
  source: https://docs.docker.com/build/cache/optimize/
  ask:
    en: With this Dockerfile, each small edit to the source reinstalls every dependency. What is the fix?
    ja: このDockerfileでは、ソースを少し編集するたびに依存パッケージがすべて再インストールされます。どう直しますか。
  code: |
    FROM node:22
    WORKDIR /app
    COPY . .
    RUN npm ci
    CMD ["node", "server.js"]
  options:
    - right:
        en: Copy the package files and install, then copy the rest
        ja: パッケージ定義をコピーして導入し、残りは後でコピーする
      why:
        en: The install step then stays cached until the package files change.
        ja: パッケージ定義が変わらない限り、インストールのキャッシュが使われます。
    - wrong:
        en: Pin the base image by its digest instead of by its tag
        ja: ベースイメージをタグではなくダイジェストで固定する
      why:
        en: The cache is broken by `COPY`, and not by the base.
        ja: キャッシュを無効にしているのは`COPY`で、ベースではありません。
    - wrong:
        en: Move the `CMD` line above the line that installs
        ja: "`CMD`の行をインストールの行より前に移す"
      why:
        en: "`CMD` just records a setting. The install would still follow the changed files."
        ja: "`CMD`は設定の記録です。インストールが変更されたファイルの後にある点は変わりません。"
    - wrong:
        en: "Set `imagePullPolicy: IfNotPresent` on the Pods that use it"
        ja: "このイメージを使うPodに`imagePullPolicy: IfNotPresent`を指定する"
      why:
        en: That governs pulling on nodes, and has no part in building.
        ja: ノードでの取得の設定で、ビルドには関係しません。

images-file-after-restart:
  source: https://kubernetes.io/docs/concepts/storage/volumes/
  ask:
    en: A container writes a file to `/var/cache`, where no volume is mounted. It crashes, and the kubelet restarts it. What becomes of the file?
    ja: コンテナが、ボリュームのない`/var/cache`にファイルを書きました。その後クラッシュし、kubeletが再起動しました。ファイルはどうなりますか。
  options:
    - right:
        en: Lost, along with the old container's writable layer
        ja: 古いコンテナの書き込みレイヤーとともに失われる
      why:
        en: A restart makes a new container from the image, with an empty writable layer.
        ja: 再起動ではイメージから新しいコンテナが作られ、書き込みレイヤーは空です。
    - wrong:
        en: Still there, since it is the same Pod as before
        ja: Podは同じなので、同じ場所に残っている
      why:
        en: Volumes belong to the Pod, but the writable layer belongs to one container.
        ja: ボリュームはPodのものですが、書き込みレイヤーは個々のコンテナのものです。
    - wrong:
        en: Lost, as each restart replaces the Pod with a new one
        ja: 再起動のたびにPodごと作り直されるので、失われる
      why:
        en: The Pod stays, with its name, address and volumes. It is the container that is new.
        ja: Podは名前もアドレスもボリュームもそのままです。新しくなるのはコンテナです。
    - wrong:
        en: Still there, unless the pull policy is set to `Always`
        ja: 取得ポリシーが`Always`でなければ、残っている
      why:
        en: The policy concerns the image. The file is lost under any of them.
        ja: ポリシーはイメージの話です。どの値でもファイルは失われます。

images-latest-is-newest:
  type: true-false
  source: https://kubernetes.io/docs/concepts/containers/images/
  ask:
    en: The tag `latest` is guaranteed to point to the image most recently pushed to a repository.
    ja: "`latest`タグは、リポジトリに最後にプッシュされたイメージを指すことが保証されている。"
  options:
    - wrong: true
      why:
        en: Pushing `v2` does not move `latest`. Somebody has to push that tag too.
        ja: "`v2`をプッシュしても`latest`は動きません。そのタグでもプッシュする必要があります。"
    - right: false
      why:
        en: It is an ordinary tag, which happens to be used when you name none.
        ja: タグを省略したときに使われるというだけの、普通のタグです。

images-same-everywhere:
  exam: true
  source: https://kubernetes.io/docs/concepts/containers/images/
  ask:
    en: Production must run exactly the image that was tested, even if somebody pushes to the repository again. How should the manifest name it?
    ja: 誰かがリポジトリに再度プッシュしても、本番ではテスト済みのイメージそのものを動かす必要があります。マニフェストではどう指定しますか。
  options:
    - right:
        en: By its `sha256` digest
        ja: "`sha256`のダイジェスト"
      why:
        en: A digest is computed from the content, so it cannot be pointed elsewhere.
        ja: ダイジェストは内容から計算されるので、別のイメージには向けられません。
    - wrong:
        en: By a full version tag
        ja: 詳細なバージョン番号のタグ
      why:
        en: However precise it looks, a tag can be overwritten.
        ja: どれほど細かい番号でも、タグは上書きできます。
    - wrong:
        en: By a tag, with the policy `Always`
        ja: タグとポリシー`Always`の組み合わせ
      why:
        en: That fetches whatever the tag has been moved to.
        ja: タグの付け替え先を、かえって確実に取得してしまいます。
    - wrong:
        en: By a tag, with the policy `IfNotPresent`
        ja: タグとポリシー`IfNotPresent`の組み合わせ
      why:
        en: A node without a copy still pulls the newly pushed image.
        ja: キャッシュのないノードは、新しくプッシュされたほうを取得します。

images-leave-the-compiler:
  exam: true
  source: https://docs.docker.com/build/building/multi-stage/
  ask:
    en: The image of a small Go service is 900 MB, most of it the compiler. Which technique shrinks it the most?
    ja: 小さなGoのサービスのイメージが900MBあり、大半はコンパイラーです。最も小さくできる方法はどれですか。
  options:
    - right:
        en: A multi-stage build that keeps only the binary
        ja: マルチステージビルドでバイナリのみを残す
      why:
        en: The final stage starts from a minimal base, without the first stage's layers.
        ja: 最後のステージは最小限のベースから始まり、前のステージのレイヤーを含みません。
    - wrong:
        en: A last `RUN` step that deletes the compiler
        ja: 最後の`RUN`でコンパイラーを削除する
      why:
        en: That hides the files, which remain in the lower layers.
        ja: ファイルが隠れるだけで、下のレイヤーには残ります。
    - wrong:
        en: A `.dockerignore` file that lists the toolchain
        ja: "`.dockerignore`にツールチェーンを書く"
      why:
        en: That filters the build context, and the compiler comes from the base image.
        ja: 除外できるのはビルドコンテキストのファイルで、コンパイラーはベースイメージにあります。
    - wrong:
        en: A single `RUN` step that joins the other steps together
        ja: 複数のステップを1つの`RUN`にまとめる
      why:
        en: There are fewer layers, but the base with its compiler is unchanged.
        ja: レイヤーは減りますが、コンパイラーを含むベースはそのままです。

images-own-registry:
  exam: true
  source: https://goharbor.io/
  ask:
    en: A company wants to store its images on its own servers, with access control and vulnerability scans. Which project is made for that?
    ja: ある企業が、アクセス制御と脆弱性スキャンを備えたイメージの保管場所を、自社のサーバーに用意しようとしています。そのためのプロジェクトはどれですか。
  options:
    - right: Harbor
      why:
        en: It is a registry that you host, with those features built in.
        ja: これらの機能を備えた、自前で運用できるレジストリです。
    - wrong: Buildpacks
      why:
        en: They build images from source, and push them to a registry.
        ja: ソースからイメージをビルドするもので、保管先は別に必要です。
    - wrong: containerd
      why:
        en: It is a runtime, which pulls images and runs containers on a node.
        ja: ノードでイメージを取得し、コンテナを動かすランタイムです。
    - wrong: Helm
      why:
        en: It packages manifests, and does not store images.
        ja: マニフェストをパッケージ化するもので、イメージは保管しません。
