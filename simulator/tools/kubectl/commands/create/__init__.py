"""The subcommands of kubectl create, each of which builds one object from flags."""
