"""Where accounts come from: Weibo itself, and backup files."""
