"""A club's lending desk."""
