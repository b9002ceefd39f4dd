"""Bringing an account in, unlocking it and keeping it up to date."""
