"""The gRPC transport under `Client` and `AsyncClient`: channels, retries, TLS and messages."""
