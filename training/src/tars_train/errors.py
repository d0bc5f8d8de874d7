"""The failure that ends the trainer with a message instead of a traceback."""


class TrainingError(Exception):
    """Something the user can mend; the text names the cause and the fix."""
