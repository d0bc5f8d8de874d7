"""What happened in each turn, and the databases."""
