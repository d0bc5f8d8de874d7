"""Reaching a room or a person, unprompted."""
