"""The abilities that a household adds: scripts, LLM APIs, and functions of its own."""
