"""Ribbons, polygon overlaps and tiles."""
