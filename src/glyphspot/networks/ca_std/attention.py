"""Cross-attention in both forms of section 3.3: DETR's, and the conditional one."""

import torch
from torch import Tensor, nn

from glyphspot.networks.layers import mlp


def split_heads(values: Tensor, heads: int) -> Tensor:
    return values.reshape(values.shape[0], values.shape[1], heads, -1).transpose(1, 2)


def attend(queries: Tensor, keys: Tensor, values: Tensor, bias: Tensor | None = None) -> Tensor:
    """Prescaled `[B, heads, Q, C]` queries attend to `[B, heads, T, C]` keys and values: `[B, Q, heads * C]`."""
    logits = queries @ keys.transpose(2, 3)
    return ((logits if bias is None else logits + bias).softmax(-1) @ values).transpose(1, 2).flatten(2)


class Attention(nn.Module):
    """Plain multi-head attention. With positions added to its queries and keys, it is equation 4."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads, self.scale = heads, (width // heads) ** -0.5
        self.query, self.key, self.value, self.output = (nn.Linear(width, width) for _ in range(4))

    def forward(self, queries: Tensor, keys: Tensor, values: Tensor) -> Tensor:
        parts = (self.query(queries) * self.scale, self.key(keys), self.value(values))
        return self.output(attend(*(split_heads(part, self.heads) for part in parts)))


class ConditionalCrossAttention(nn.Module):
    """Equations 5 to 8: separate content and spatial dot products, with no cross terms."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads, self.scale = heads, (2 * width // heads) ** -0.5
        self.content_query, self.content_key, self.value, self.spatial_query, self.spatial_key, self.output = (
            nn.Linear(width, width) for _ in range(6)
        )
        self.diagonal = mlp(width, width, width)

    def _concat_per_head(self, content: Tensor, spatial: Tensor) -> Tensor:
        return torch.cat([split_heads(content, self.heads), split_heads(spatial, self.heads)], -1)

    def forward(
        self,
        content: Tensor,
        embedding: Tensor,
        references: Tensor,
        tokens: Tensor,
        positions: Tensor,
        bias: Tensor | None = None,
    ) -> Tensor:
        """In the paper's notation: c_q, f and p_s are `[B, Q, C]`; c_k and p_k are `[B, T, C]`."""
        spatial = self.diagonal(embedding) * references
        queries = self._concat_per_head(self.content_query(content), self.spatial_query(spatial))
        keys = self._concat_per_head(self.content_key(tokens), self.spatial_key(positions))
        return self.output(attend(queries * self.scale, keys, split_heads(self.value(tokens), self.heads), bias))
