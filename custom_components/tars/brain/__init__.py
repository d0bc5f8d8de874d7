"""A request in, sentences out."""
