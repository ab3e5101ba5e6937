"""How much one user, or one address, may ask of the server. docs/operations.md lists the limits.

`buckets` is the rate limiter, and `cpu` and `guesses` say what it limits. `quotas` caps new rows per day.
"""
