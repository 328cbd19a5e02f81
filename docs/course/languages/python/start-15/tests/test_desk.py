"""Tests of the rules. They call `lending.core`, and do not run the program."""
