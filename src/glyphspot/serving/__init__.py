"""Serving on Triton: the wire tensors, the steps, the model repository and the launcher."""
