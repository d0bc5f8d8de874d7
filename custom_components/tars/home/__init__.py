"""The house: what is in it, and the one way to change it."""
