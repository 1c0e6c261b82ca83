"""Data loading, augmentation and losses for CA-STD."""
