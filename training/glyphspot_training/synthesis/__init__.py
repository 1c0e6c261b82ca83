"""Synthetic training data: scenes for the detector and word crops for the script classifier."""
