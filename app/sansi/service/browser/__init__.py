"""What the window, the terminal and the native host share of the browser companion. Start from `setup`."""
