"""The browser's native host: the extension's requests come in on standard input, and are answered by the service."""
