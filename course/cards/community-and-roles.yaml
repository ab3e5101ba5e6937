lesson: community-and-roles

cards:
  sig:
    name:
      en: Special Interest Group (SIG)
      ja: SIG(Special Interest Group)
    category: concept
    summary:
      en: A standing, open group that owns one area of Kubernetes, with its code. A working group is temporary, spans SIGs and owns no code.
      ja: Kubernetesの1つの領域とそのコードを所有する、誰でも参加できる常設のグループです。ワーキンググループはSIGをまたぐ一時的な集まりで、コードを所有しません。
    aliases:
      - working group
    source: https://github.com/kubernetes/community/blob/master/governance.md

  kep:
    name:
      en: Kubernetes Enhancement Proposal (KEP)
      ja: KEP(Kubernetes Enhancement Proposal)
    category: concept
    summary:
      en: The public design document in which a significant change to Kubernetes is agreed, and followed from alpha to stable.
      ja: Kubernetesへの大きな変更を合意し、アルファから安定版まで追跡するための、公開の設計文書です。
    source: https://github.com/kubernetes/enhancements/blob/master/keps/README.md

  sre:
    name:
      en: Site reliability engineering (SRE)
      ja: SRE(サイト信頼性エンジニアリング)
    category: concept
    summary:
      en: 'Treating operations as a software problem: set SLOs, manage error budgets, automate toil, and learn from incidents without blame.'
      ja: 運用をソフトウェアの問題として扱う手法です。SLOとエラーバジェットを管理し、トイルを自動化し、個人を責めずに障害から学びます。
    aliases:
      - toil
      - postmortem
    source: https://sre.google/sre-book/introduction/

  finops:
    name: FinOps
    category: concept
    summary:
      en: The practice in which engineering, finance and business teams share responsibility for getting value from cloud spending.
      ja: 技術、財務、事業の各チームが責任を共有し、クラウドへの支出から得られる価値を高める取り組みです。
    aliases:
      - showback
      - chargeback
    source: https://www.finops.org/introduction/what-is-finops/
