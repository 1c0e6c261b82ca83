"""The `fast` preset's decoder, whose queries already have a score and a box. The paper's is in `transformer`."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from glyphspot.networks.ca_std import boxes as box_ops
from glyphspot.networks.ca_std.attention import ConditionalCrossAttention, attend, split_heads
from glyphspot.networks.ca_std.config import DetectorConfig
from glyphspot.networks.ca_std.position_encoding import PIXEL_WAVELENGTHS, get_cell_centers, sinusoidal
from glyphspot.networks.layers import mlp


class Proposals(NamedTuple):
    logits: Tensor  # [B, Q]
    boxes: Tensor  # [B, Q, 4]


class SelfAttention(nn.Module):
    """Self-attention biased by box GIoU and key score, so that duplicate queries suppress each other."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads, self.scale = heads, (width // heads) ** -0.5
        self.project = nn.Linear(width, 3 * width)
        self.overlap_gain = nn.Parameter(torch.linspace(2, 8, heads).view(heads, 1, 1))
        self.output = nn.Linear(width, width)

    def forward(self, content: Tensor, proposals: Proposals, key_padding_bias: Tensor) -> Tensor:
        queries, keys, values = (split_heads(part, self.heads) for part in self.project(content).chunk(3, -1))
        _, overlap = box_ops.iou_and_giou(proposals.boxes.unsqueeze(2), proposals.boxes.unsqueeze(1))
        # Low-score keys get little weight, so the output barely depends on their count.
        key_bias = proposals.logits.sigmoid().clamp(min=1e-4).log() + key_padding_bias
        bias = overlap.unsqueeze(1) * self.overlap_gain + key_bias[:, None, None, :]
        return self.output(attend(queries * self.scale, keys, values, bias))


class FocusedCrossAttention(ConditionalCrossAttention):
    """Adds a Gaussian prior around the reference box to the attention logits, which speeds up convergence."""

    def __init__(self, width: int, heads: int, stride: int) -> None:
        super().__init__(width, heads)
        self.stride = stride
        self.focus = nn.Parameter(torch.linspace(-0.5, 1.5, heads).view(heads, 1, 1))

    def compute_prior(self, boxes: Tensor, token_centers: Tensor) -> Tensor:
        """The `[B, heads, Q, T]` bias from `[B, Q, 4]` boxes and `[T, 2]` token centers."""
        radius = boxes[..., 2:] / 2 + self.stride
        x_distance = (token_centers[:, 0] - boxes[..., 0:1]) / radius[..., 0:1]
        y_distance = (token_centers[:, 1] - boxes[..., 1:2]) / radius[..., 1:2]
        prior = (x_distance * x_distance + y_distance * y_distance).clamp(max=30).unsqueeze(1) * -self.focus.exp()
        # The floor keeps the softmax clear of denormal numbers, which are very slow on a CPU.
        return prior.clamp(min=-30)


class DecoderLayer(nn.Module):
    def __init__(self, config: DetectorConfig) -> None:
        super().__init__()
        self.width = width = config.width
        self.describe = mlp(3, width, width)
        self.self_attention = SelfAttention(width, config.heads)
        self.cross_attention = FocusedCrossAttention(width, config.heads, config.token_stride)
        self.feed_forward = mlp(width, config.feed_forward_width, width)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(3))
        self.head = mlp(width, width, 5, zero_init=True)

    def forward(
        self,
        content: Tensor,
        proposals: Proposals,
        tokens: Tensor,
        token_centers: Tensor,
        origin: Tensor,
        key_padding_bias: Tensor,
    ) -> tuple[Tensor, Proposals]:
        logits, boxes = proposals
        content = content + self.describe(torch.cat([(boxes[..., 2:] / 48).log(), logits.unsqueeze(-1)], -1))
        content = self.norms[0](content + self.self_attention(content, proposals, key_padding_bias))
        references = sinusoidal(boxes[..., :2] + origin, self.width, PIXEL_WAVELENGTHS)
        positions = sinusoidal(token_centers + origin, self.width, PIXEL_WAVELENGTHS)
        prior = self.cross_attention.compute_prior(boxes, token_centers)
        content = self.norms[1](content + self.cross_attention(content, content, references, tokens, positions, prior))
        content = self.norms[2](content + self.feed_forward(content))
        residuals = self.head(content)
        return content, Proposals(logits + residuals[..., 0], box_ops.apply_deltas(boxes, residuals[..., 1:] * 0.25))


class ConditionalDecoder(nn.Module):
    def __init__(self, config: DetectorConfig) -> None:
        super().__init__()
        self.stride = config.token_stride
        self.layers = nn.ModuleList(DecoderLayer(config) for _ in range(config.decoder_layers))

    def forward(self, content: Tensor, proposals: Proposals, memory: Tensor, is_valid: Tensor) -> list[Proposals]:
        """Each layer's proposals, from `[B, Q, C]` queries and a `[B, C, H, W]` map of tokens.

        Queries where `is_valid` is False are padding, and are masked out of self-attention.
        """
        key_padding_bias = (is_valid.float() - 1) * 1e4
        tokens, token_centers = memory.flatten(2).transpose(1, 2), get_cell_centers(memory, self.stride)
        # Training crops are small. A random origin covers the position range of a full tile.
        origin = tokens.new_zeros(tokens.shape[0], 1, 2, dtype=torch.float32)
        if self.training:
            origin = origin.uniform_(0, 1024)
        outputs = []
        for layer in self.layers:
            reference = Proposals(proposals.logits.detach(), proposals.boxes.detach())
            content, proposals = layer(content, reference, tokens, token_centers, origin, key_padding_bias)
            outputs.append(proposals)
        return outputs
