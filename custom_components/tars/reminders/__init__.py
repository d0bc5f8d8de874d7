"""Timers, alarms, reminders and messages, and their one scheduler."""
