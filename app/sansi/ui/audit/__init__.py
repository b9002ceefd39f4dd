"""The audit page, the fixes made from it, and the watch."""
