"""The page on which a draft is written, checked and sent."""
