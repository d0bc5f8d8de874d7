"""Reaching a room, unprompted."""
