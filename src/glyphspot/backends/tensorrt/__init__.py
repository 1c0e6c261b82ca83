"""The production GPU backend: TensorRT plans, which Triton executes."""
