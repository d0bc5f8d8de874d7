"""Learning the household's wake word, and keeping its data."""
