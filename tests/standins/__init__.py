"""Loopback stand-ins for the cloud services and a room, shared with the benchmarks."""
