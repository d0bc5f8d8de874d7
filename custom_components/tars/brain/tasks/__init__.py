"""Work of several steps, done while TARS stays free to talk."""
