"""One reader per label format. `glyphspot_training.dataset.read_labeled_images` selects among them."""
