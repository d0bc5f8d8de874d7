"""An Android TV, worked as with its remote."""
