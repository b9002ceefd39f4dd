"""The window. Work is plain Python in `service`; this package only shows it, and runs it through `tasks`."""
