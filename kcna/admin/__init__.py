"""Our own admin site. Each app registers its models with it."""
