category: concept
lesson: why-kubernetes

cards:
  kubernetes:
    category: project
    name: Kubernetes
    summary:
      en: An open-source system that runs containers across a cluster of machines, and keeps them in the state that you declare.
      ja: 複数のマシンからなるクラスターでコンテナを動かし、宣言された状態を保ち続けるオープンソースのシステムです。
    body:
      en: Google released it in 2014. It was the CNCF's first project, and in 2018 the first to graduate.
      ja: 2014年にGoogleが公開しました。CNCFの最初のプロジェクトで、2018年に最初のGraduatedプロジェクトになりました。
    aliases: [k8s, orchestration, クバネティス, オーケストレーション]
    source: https://kubernetes.io/docs/concepts/overview/

  reconciliation:
    name: {en: Reconciliation, ja: リコンサイル(調整)}
    summary:
      en: A controller's endless loop of comparing the actual state with the desired state, and acting to close the gap.
      ja: コントローラーが実際の状態と望ましい状態を比べ、差を埋める動作を繰り返し続けることです。
    aliases: [control loop, controller, desired state, declarative, 制御ループ, コントローラー, 望ましい状態, 宣言的]
    source: https://kubernetes.io/docs/concepts/architecture/controller/

  container:
    name: {en: Container, ja: コンテナ}
    summary:
      en: A process started from an image, with its own view of files, network and processes. It shares the kernel of the machine that it runs on.
      ja: イメージから起動され、ファイル、ネットワーク、プロセスの見え方が隔離されたプロセスです。カーネルは、動いているマシンと共有します。
    source: https://kubernetes.io/docs/concepts/containers/
