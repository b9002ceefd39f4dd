"""Rebuilds the shipped models: `python -m models.training`."""
