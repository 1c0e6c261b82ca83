"""Tracking words across video frames."""

from glyphspot.tracking.tracker import Tracked, Tracker

__all__ = ["Tracked", "Tracker"]
