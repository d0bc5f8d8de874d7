"""Spotting the wake word and the keywords, in two stages."""
