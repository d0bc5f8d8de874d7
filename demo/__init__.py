"""A whole TARS household on one computer, on loopback."""
