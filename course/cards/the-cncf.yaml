lesson: the-cncf

cards:
  cncf:
    name: CNCF
    category: concept
    summary:
      en: 'The Cloud Native Computing Foundation: the part of the Linux Foundation that gives Kubernetes and other projects a vendor-neutral home, at the sandbox, incubating or graduated level.'
      ja: Cloud Native Computing Foundationの略です。Linux Foundationの一部で、Kubernetesなどのプロジェクトをベンダー中立な立場でホストします。成熟度にはSandbox、Incubating、Graduatedがあります。
    aliases:
      - toc
      - tag
      - graduated
      - incubating
      - cloud native computing foundation
    source: https://www.cncf.io/about/who-we-are/
