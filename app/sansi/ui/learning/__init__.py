"""Correcting a verdict, and the settings for what is private to this user."""
