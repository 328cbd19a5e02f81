"""The rules. Nothing in this package reads, prints or asks the time."""
