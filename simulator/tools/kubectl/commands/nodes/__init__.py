"""The commands that keep Pods off nodes: taint, cordon, uncordon and drain."""
