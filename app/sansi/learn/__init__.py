"""Learning what is private to this user: from their own corrections, or together with a circle."""
