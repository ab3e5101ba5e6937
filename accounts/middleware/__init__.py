"""What every request goes through, once it is known whose it is."""
