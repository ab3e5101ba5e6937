"""The subcommands of kubectl config, which read and change the kubeconfig file and need no cluster."""

from simulator.tools.kubectl.command import group

group("config", "View and change the kubeconfig file.")
