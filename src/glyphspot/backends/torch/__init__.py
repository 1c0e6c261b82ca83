"""The GPU backend that needs no TensorRT."""
