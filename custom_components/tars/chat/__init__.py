"""Telegram, as a channel to the brain."""
