"""What a real cluster has only once somebody installs it. `Cluster(addons=False)` has none of these."""
