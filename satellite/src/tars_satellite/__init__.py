"""The ears and mouth of TARS."""
