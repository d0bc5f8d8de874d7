"""Who is who: voices, trust and phones."""
