"""Training, synthesis, evaluation and export for Glyphspot."""
