"""What the admin pages for every kind of content share."""
