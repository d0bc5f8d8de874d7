"""Benchmarks. Figures that come from stand-ins are labelled so."""
