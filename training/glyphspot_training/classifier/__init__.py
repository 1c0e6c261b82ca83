"""Data loading, augmentation and losses for FAS-Res2Net."""
