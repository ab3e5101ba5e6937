category: project
lesson: kustomize

cards:
  kustomize:
    name: Kustomize
    summary:
      en: A tool that adapts plain manifests for each environment, by laying overlays of changes over a shared base. It uses no templates, and is built into kubectl as `apply -k`.
      ja: 共通のベースにオーバーレイで変更を重ね、素のマニフェストを環境ごとに調整するツールです。テンプレートは使わず、`apply -k`としてkubectlに組み込まれています。
    aliases: [kustomization, overlay, オーバーレイ]
    source: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/
