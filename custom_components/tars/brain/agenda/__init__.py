"""Requests about timers, alarms, reminders, messages and commands for later."""
