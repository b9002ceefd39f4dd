"""Shows a verdict, wherever it comes from."""
