"""CA-STD: scene text detection in arbitrary shape, based on conditional attention."""
