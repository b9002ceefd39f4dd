"""Word lists, translations, icons and the demo account."""
