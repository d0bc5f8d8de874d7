"""A spoken turn from any microphone: wake, listen, draft, commit, speak, follow up."""
