"""Normalising with a map back to the original offsets, Weibo markup and segmentation."""
