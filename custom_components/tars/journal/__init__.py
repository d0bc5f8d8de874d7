"""What happened in each turn, and the database that keeps it."""
