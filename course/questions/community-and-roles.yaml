community-new-field:
  source: https://github.com/kubernetes/enhancements/blob/master/keps/README.md
  ask:
    en: You would like a new field in the Pod API. What is the accepted way to get it?
    ja: Pod APIに新しいフィールドを追加したいと考えています。正しい進め方はどれですか。
  options:
    - right:
        en: Talk to the owning SIG, and write a KEP
        ja: 担当のSIGに相談してKEPを書く
      why:
        en: An API change is agreed in a proposal before its code is merged.
        ja: APIの変更は、コードのマージ前に提案文書で合意します。
    - wrong:
        en: Send finished code, and have one approver merge it
        ja: 完成したコードを送り、承認者にマージしてもらう
      why:
        en: That is enough for a bug fix, but not for a feature.
        ja: バグの修正なら十分ですが、新機能では足りません。
    - wrong:
        en: Ask the CNCF's TOC to put it to a vote
        ja: CNCFのTOCに投票を求める
      why:
        en: The TOC does not decide a project's features.
        ja: TOCは個々の機能を決めません。
    - wrong:
        en: Petition the Steering Committee
        ja: Steering Committeeに要望書を出す
      why:
        en: It handles governance, and leaves design to SIGs.
        ja: 担当はガバナンスで、設計はSIGに委ねています。

community-cross-cutting:
  source: https://github.com/kubernetes/community/blob/master/committee-steering/governance/wg-governance.md
  ask:
    en: A problem touches three Kubernetes SIGs. People want a public forum that will disband once they have agreed a way forward. What do they form?
    ja: Kubernetesの3つのSIGにまたがる課題があり、方針がまとまったら解散する公開の場を設けます。何を作りますか。
  options:
    - right:
        en: A working group
        ja: ワーキンググループ
      why:
        en: It is temporary and spans SIGs, which own any code that results.
        ja: SIGをまたぐ一時的な集まりで、成果のコードは各SIGが所有します。
    - wrong:
        en: A subproject
        ja: サブプロジェクト
      why:
        en: It is lasting work within one SIG.
        ja: 1つのSIGの中で継続する活動です。
    - wrong:
        en: A committee
        ja: 専門の委員会
      why:
        en: Committees have closed membership, for sensitive matters.
        ja: 委員会はメンバーを限定し、機微な事柄を扱います。
    - wrong:
        en: A Technical Advisory Group
        ja: テクニカルアドバイザリーグループ
      why:
        en: TAGs are standing groups of the CNCF, not of Kubernetes.
        ja: TAGはKubernetesではなくCNCFの常設組織です。

community-vulnerability:
  source: https://kubernetes.io/docs/reference/issues-security/security/
  ask:
    en: You discover an unknown flaw that lets a Pod take over its node. Where should you report it?
    ja: Podからノードを乗っ取れる未知の欠陥を見つけました。どこに報告すべきですか。
  options:
    - right:
        en: To the Security Response Committee, in private
        ja: Security Response Committeeに非公開で伝える
      why:
        en: It coordinates a fix before the flaw is announced.
        ja: 公表の前に修正を取りまとめてくれます。
    - wrong:
        en: In a GitHub issue, with the steps to repeat it
        ja: 再現手順を添えてGitHubのIssueに書く
      why:
        en: That tells attackers before there is a fix.
        ja: 修正より先に攻撃者へ知らせることになります。
    - wrong:
        en: In the Slack channel of SIG Security
        ja: SIG SecurityのSlackチャンネルに書く
      why:
        en: The channel is public, and that SIG does not take such reports.
        ja: チャンネルは公開されており、報告の窓口でもありません。
    - wrong:
        en: To the Code of Conduct Committee, by email
        ja: Code of Conduct Committeeにメールする
      why:
        en: It deals with people's behaviour.
        ja: 扱うのは人の行動に関する問題です。

community-ladder:
  type: order
  source: https://github.com/kubernetes/community/blob/master/community-membership.md
  ask:
    en: Put these roles in the Kubernetes project in order, from least responsibility to most.
    ja: Kubernetesプロジェクトでの役割を、責任の小さい順に並べてください。
  options:
    - item:
        en: First-time contributor
        ja: 初めての貢献者
      why:
        en: Anyone can start, after signing the CLA.
        ja: CLAに署名すれば、誰でも始められます。
    - item:
        en: Member
        ja: メンバー
      why:
        en: An active contributor, sponsored by two reviewers.
        ja: 2人のレビュアーに推薦された、活動中の貢献者です。
    - item:
        en: Reviewer
        ja: レビュアー
      why:
        en: Checks the quality of changes in an area.
        ja: 担当領域の変更の品質を確認します。
    - item:
        en: Approver
        ja: アプルーバー
      why:
        en: Accepts changes for merging.
        ja: 変更のマージを承認します。

roles-toil:
  source: https://sre.google/sre-book/eliminating-toil/
  ask:
    en: Which of these would an SRE call toil?
    ja: SREがトイルと呼ぶのはどれですか。
  options:
    - right:
        en: Clearing a full disk by hand each week
        ja: 満杯のディスクを毎週手作業で空ける
      why:
        en: It is manual, repetitive and automatable, and leaves nothing better.
        ja: 自動化できる手作業の繰り返しで、何も改善しません。
    - wrong:
        en: Writing a controller that renews certificates
        ja: 証明書を更新するコントローラーを書く
      why:
        en: That is engineering, which removes toil.
        ja: トイルをなくすためのエンジニアリングです。
    - wrong:
        en: Investigating a failure never seen before
        ja: 前例のない障害の原因を時間をかけて調べる
      why:
        en: New problems need judgement, and teach something lasting.
        ja: 判断を要する新しい問題で、得た知見は後に残ります。
    - wrong:
        en: Agreeing an SLO with the product's owners
        ja: プロダクトの責任者とSLOについて合意する
      why:
        en: It has lasting value, and a machine could not do it.
        ja: 長く役立ち、機械には任せられない仕事です。

roles-postmortem:
  source: https://sre.google/sre-book/postmortem-culture/
  ask:
    en: An engineer caused an outage by running a command against the wrong cluster. What would a blameless postmortem produce?
    ja: エンジニアがクラスターを取り違えてコマンドを実行し、障害が起きました。非難のないポストモーテムの成果はどれですか。
  options:
    - right:
        en: Safeguards that make such a slip harder
        ja: 同じ誤りを起こしにくくする仕組み
      why:
        en: It looks for what in the system allowed the mistake.
        ja: 仕組みのどこが誤りを許したかを探ります。
    - wrong:
        en: A formal warning for the engineer
        ja: 本人への正式な注意処分
      why:
        en: Punishment teaches people to hide what happened.
        ja: 罰すると、人は事実を隠すようになります。
    - wrong:
        en: An agreement not to record the cause
        ja: 原因を記録しないという合意
      why:
        en: 'Blameless does not mean silent: the facts are written in full.'
        ja: 責めないことと、書かないことは違います。
    - wrong:
        en: A reminder to all to be more careful
        ja: 全員への注意の呼びかけ
      why:
        en: It changes nothing that led to the mistake.
        ja: 誤りを招いた条件は何も変わりません。

roles-self-service:
  source: https://tag-app-delivery.cncf.io/whitepapers/platforms/
  exam: true
  ask:
    en: A team builds templates and self-service tools with which developers ship services without filing tickets. What is this discipline called?
    ja: 開発者がチケットを切らずにサービスをリリースできるよう、テンプレートやセルフサービスのツールを整備するチームがあります。この分野を何と呼びますか。
  options:
    - right:
        en: Platform engineering
        ja: プラットフォームエンジニアリング
      why:
        en: It runs an internal platform as a product for developers.
        ja: 社内のプラットフォームを、開発者向けの製品として運営します。
    - wrong:
        en: Site reliability engineering
        ja: サイトリライアビリティエンジニアリング
      why:
        en: Its focus is the reliability of running services.
        ja: 中心となるのは、稼働中のサービスの信頼性です。
    - wrong:
        en: Chaos engineering
        ja: カオスエンジニアリング
      why:
        en: It injects failures to test resilience.
        ja: 障害を注入して回復力を試す手法です。
    - wrong:
        en: Cloud architecture
        ja: クラウドアーキテクチャ設計
      why:
        en: It chooses a system's overall design.
        ja: システム全体の構成を決める仕事です。

roles-error-budget-owner:
  source: https://sre.google/sre-book/introduction/
  exam: true
  ask:
    en: A job advertisement lists defining SLOs, being on call and leading incident reviews. Which role is it for?
    ja: 求人票に、SLOの策定、オンコール、障害の振り返りの主導とあります。どの職種の募集ですか。
  options:
    - right:
        en: Site reliability engineer
        ja: サイト信頼性エンジニア
      why:
        en: SREs measure and defend the reliability of services.
        ja: SREはサービスの信頼性を測り、守ります。
    - wrong:
        en: FinOps practitioner
        ja: FinOpsの担当者
      why:
        en: That role allocates and forecasts spending.
        ja: 支出の配分や予測を行う役割です。
    - wrong:
        en: Cloud solutions architect
        ja: クラウドアーキテクト
      why:
        en: An architect designs systems, and seldom runs them day to day.
        ja: 設計が中心で、日々の運用は通常担当しません。
    - wrong:
        en: Application security engineer
        ja: セキュリティエンジニア
      why:
        en: That role deals with threats and vulnerabilities.
        ja: 脅威や脆弱性に対応する役割です。

community-who-owns-code:
  source: https://github.com/kubernetes/community/blob/master/governance.md
  exam: true
  ask:
    en: What is a Special Interest Group in the Kubernetes project?
    ja: KubernetesプロジェクトのSIGとは何ですか。
  options:
    - right:
        en: An open, lasting team that owns one area's code
        ja: ある領域のコードを持つ参加自由の常設チーム
      why:
        en: Each part of Kubernetes belongs to a SIG, and anyone may join.
        ja: Kubernetesの各部分はいずれかのSIGに属し、誰でも参加できます。
    - wrong:
        en: An elected body that sets the rules of governance
        ja: ガバナンスの規則を定める、選挙で選ばれた組織
      why:
        en: That is the Steering Committee.
        ja: それはSteering Committeeです。
    - wrong:
        en: A set of vendors that jointly pay for a feature
        ja: ある機能に共同で出資するベンダーの集まり
      why:
        en: SIGs are made of individual contributors, and have no fees.
        ja: SIGは個人の貢献者の集まりで、会費もありません。
    - wrong:
        en: A panel that advises the CNCF on one technical field
        ja: ある技術分野についてCNCFに助言する会議
      why:
        en: That is a TAG.
        ja: それはTAGです。
