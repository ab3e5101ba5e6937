"""Can A reach B, and if not, at which hop and why: DNS, Services and NetworkPolicy."""
