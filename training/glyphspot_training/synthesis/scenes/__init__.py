"""Synthetic scenes for the detector. `kinds.py` lists the generators."""
