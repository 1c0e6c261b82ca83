"""Glyphspot's gRPC clients, drawing, exports, video, and the `glyphspot` command."""

from glyphspot_client.client import Client
from glyphspot_client.drawing import draw
from glyphspot_client.rpc.tls import ClientTls

__all__ = ["Client", "ClientTls", "draw"]
