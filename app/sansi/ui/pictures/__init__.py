"""The draft's pictures: attaching, the preview with its boxes, and covering."""
