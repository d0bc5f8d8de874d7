"""Makes and judges wake word models."""
