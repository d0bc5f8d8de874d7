"""The connection to a satellite: pairing, events and heartbeat."""
