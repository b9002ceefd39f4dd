"""The check: screen, identifiers, MF-CNN, exposures, grader, channels and rewording."""
