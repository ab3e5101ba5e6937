category: concept
lesson: containers-and-vms

cards:
  linux-namespace:
    name: {en: Linux namespace, ja: Linuxの名前空間}
    summary:
      en: A kernel feature that gives a group of processes their own view of something, such as process IDs, the network or mounts. It is unrelated to a Kubernetes Namespace.
      ja: プロセスID、ネットワーク、マウントなどについて、プロセスのグループに専用の見え方を与えるカーネルの機能です。KubernetesのNamespaceとは別物です。
    aliases: [pid namespace, network namespace, mount namespace, isolation, 分離]
    source: https://man7.org/linux/man-pages/man7/namespaces.7.html

  cgroup:
    name: cgroup
    summary:
      en: A kernel feature that measures and limits the CPU, memory and other resources that a group of processes uses. It is how a container's limits are enforced.
      ja: プロセスのグループが使うCPUやメモリなどを計測し、制限するカーネルの機能です。コンテナのlimitsはこれで実現されます。
    aliases: [cgroups, control group, コントロールグループ]
    source: https://kubernetes.io/docs/concepts/architecture/cgroups/
