"""The failure that ends the satellite with a message instead of a traceback."""


class SatelliteError(Exception):
    """Something the user can mend; the text names the cause and the fix."""
