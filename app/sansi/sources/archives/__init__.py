"""Readers of backup files. Start from `reading.read_backups`."""
